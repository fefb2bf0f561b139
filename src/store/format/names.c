#include "store/format/names.h"

#include <string.h>

#include "base/text.h"
#include "store/format/normal.h"
#include "uuid/fields.h"

enum {
    VERSION_DIGITS = 12,
};

/* bd0c6c5e-7f0b-4a53-9d1e-3a4c1f6e8b27. Changing it would give every Blockade level a new UUID. */
static const TsrUuid level_namespace = {
    {0xbd, 0x0c, 0x6c, 0x5e, 0x7f, 0x0b, 0x4a, 0x53, 0x9d, 0x1e, 0x3a, 0x4c, 0x1f, 0x6e, 0x8b,
     0x27},
};

bool tsr_name_has_extension(const char *name, const char *extension)
{
    const char *dot = strrchr(name, '.');
    return dot && g_ascii_strcasecmp(dot, extension) == 0;
}

bool tsr_name_is_level(const char *name)
{
    return tsr_name_has_extension(name, ".level") || tsr_name_has_extension(name, ".blevel");
}

char *tsr_name_stem(const char *path)
{
    const char *start = path + strlen(path);
    while (start > path && start[-1] != '/' && start[-1] != '\\')
        start--;
    char *stem = tsr_text_trim(g_utf8_make_valid(start, -1));
    if (tsr_name_is_level(stem) || tsr_name_has_extension(stem, ".json") ||
        tsr_name_has_extension(stem, ".progress") || tsr_name_has_extension(stem, ".draft"))
        *strrchr(stem, '.') = '\0';
    return tsr_text_trim(stem);
}

bool tsr_name_uuid(const char *path, TsrUuid *uuid)
{
    g_autofree char *stem = tsr_name_stem(path);
    return strlen(stem) == TSR_UUID_TEXT_SIZE - 1 && tsr_uuid_parse(stem, uuid, NULL);
}

char *tsr_name_for_version(const TsrUuid *uuid, const char *digest)
{
    g_autofree char *extension = g_strdup_printf(".%.*s.level", VERSION_DIGITS, digest);
    return tsr_name_for(uuid, extension);
}

bool tsr_name_version_uuid(const char *path, TsrUuid *uuid)
{
    g_autofree char *stem = tsr_name_stem(path);
    char *dot = strrchr(stem, '.');
    if (!dot || strspn(dot + 1, "0123456789abcdef") != VERSION_DIGITS || dot[1 + VERSION_DIGITS])
        return false;
    *dot = '\0';
    return tsr_name_uuid(stem, uuid);
}

char *tsr_name_for(const TsrUuid *uuid, const char *extension)
{
    char text[TSR_UUID_TEXT_SIZE];
    return g_strconcat(tsr_uuid_format(uuid, text), extension, NULL);
}

bool tsr_name_is_for(const char *name, const char *extension, TsrUuid *uuid)
{
    g_autofree char *start = g_strndup(name, TSR_UUID_TEXT_SIZE - 1);
    g_autofree char *usual =
        tsr_uuid_parse(start, uuid, NULL) ? tsr_name_for(uuid, extension) : NULL;
    return g_strcmp0(name, usual) == 0;
}

TsrUuid tsr_name_derive_uuid(const char *first, const char *second)
{
    g_autofree char *joined = g_strconcat(first, "\n", second, NULL);
    g_autofree char *valid = g_utf8_make_valid(joined, -1);
    g_autofree char *name = tsr_normalize(valid, G_NORMALIZE_NFC);
    /* Unlike tsr_uuid_from_name(), GLib's hash cannot fail, so every file has an identity. */
    g_autoptr(GChecksum) hash = g_checksum_new(G_CHECKSUM_SHA1);
    g_checksum_update(hash, level_namespace.bytes, sizeof level_namespace.bytes);
    g_checksum_update(hash, (const guchar *)name, -1);
    guint8 digest[20];
    g_checksum_get_digest(hash, digest, &(gsize){sizeof digest});
    TsrUuid uuid;
    memcpy(uuid.bytes, digest, sizeof uuid.bytes);
    tsr_uuid_stamp(&uuid, 5);
    return uuid;
}

guint tsr_uuid_hash(const void *uuid)
{
    const TsrUuid *key = uuid;
    guint hash = 0;
    for (size_t i = 0; i < sizeof key->bytes; i++)
        hash = hash * 257 + key->bytes[i];
    return hash;
}

gboolean tsr_uuid_equal(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(TsrUuid)) == 0;
}

GHashTable *tsr_uuid_set_new(void)
{
    return g_hash_table_new_full(tsr_uuid_hash, tsr_uuid_equal, g_free, NULL);
}

bool tsr_uuid_set_add(GHashTable *set, const TsrUuid *uuid)
{
    return g_hash_table_add(set, g_memdup2(uuid, sizeof *uuid));
}
