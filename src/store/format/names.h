/* What the name of a file says about the level in it. */
#ifndef TSR_STORE_FORMAT_NAMES_H
#define TSR_STORE_FORMAT_NAMES_H

#include <glib.h>
#include <tessera/uuid.h>

/* Does the name end in `extension`, in any case? */
bool tsr_name_has_extension(const char *name, const char *extension);

/* Does it end in .level or .blevel? */
bool tsr_name_is_level(const char *name);

/* The last part of a path, as valid UTF-8, without an extension of ours or space round it. */
char *tsr_name_stem(const char *path);

/* False unless the stem is a UUID. */
bool tsr_name_uuid(const char *path, TsrUuid *uuid);

/* "<uuid>.<start of the digest>.level", for an older version of a level; and its reading. */
char *tsr_name_for_version(const TsrUuid *uuid, const char *digest);
bool tsr_name_version_uuid(const char *path, TsrUuid *uuid);

/* "<uuid><extension>"; and its reading, of that very spelling. */
char *tsr_name_for(const TsrUuid *uuid, const char *extension);
bool tsr_name_is_for(const char *name, const char *extension, TsrUuid *uuid);

/* The version 5 UUID of "<first>\n<second>" in the namespace of levels. */
TsrUuid tsr_name_derive_uuid(const char *first, const char *second);

/* For hash tables keyed by TsrUuid. */
guint tsr_uuid_hash(const void *uuid);
gboolean tsr_uuid_equal(const void *a, const void *b);

/* A set of UUIDs that owns its keys. Adding is false if the UUID was there already. */
GHashTable *tsr_uuid_set_new(void);
bool tsr_uuid_set_add(GHashTable *set, const TsrUuid *uuid);

#endif
