/* A pack that is open for importing, and whose zip is known to be whole. */
#ifndef TSR_STORE_PACK_PACK_H
#define TSR_STORE_PACK_PACK_H

#include <tessera/level.h>

#include "base/marked-zip.h"
#include "store/format/sequence.h"

#define TSR_PACK_MARKER "tessera-pack.json"
#define TSR_PACK_ORDER "sequence.json"
#define TSR_PACK_LEVELS "levels/"

enum {
    TSR_PACK_FORMAT = 1,
};

extern const TsrZipKind tsr_pack_kind;

typedef struct {
    TsrMarkedZip file;
    int64_t made;         /* in milliseconds since 1970 */
    bool is_whole;        /* it has every page of its store, so one that it lacks was dropped */
    TsrSequence *pages;   /* each name is a UUID's, and is there once */
    size_t level_count;   /* on those pages */
    GHashTable *members;  /* from the UUID of a level's file to its TsrZipMember */
    GPtrArray *strangers; /* the names of the members that are no part of it */
} TsrPack;

TsrPack *tsr_pack_open(const char *path, TsrProgressFunc progress, void *data, TsrError *error);
void tsr_pack_free(TsrPack *pack);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrPack, tsr_pack_free)

TsrLevel *tsr_pack_load(const TsrPack *pack, const TsrUuid *uuid, TsrError *error);

#endif
