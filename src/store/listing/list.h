#ifndef TSR_STORE_LISTING_LIST_H
#define TSR_STORE_LISTING_LIST_H

#include "internal/autoptr.h"
#include "store/listing/entry.h"

struct TsrLevelList {
    GPtrArray *entries;
    TsrSequence *sequence; /* empty for the trash and for drafts */
    char *problem;
};

/* Every level in the store, even those past the end of a full page. */
TsrLevelList *tsr_store_list_everything(const TsrStore *store, TsrError *error);

/* Does the file with this name stand for a level, and which? */
typedef bool (*TsrFileFilter)(TsrLevelFiles *files, const char *name, TsrUuid *uuid);
typedef TsrLevel *(*TsrLevelLoader)(const TsrStore *store, const TsrUuid *uuid, TsrError *error);

/* The levels in the trash or the drafts, newest first. */
TsrLevelList *tsr_store_list_part(const TsrStore *store, TsrStorePart part, TsrFileFilter filter,
                                  TsrLevelLoader load, TsrError *error);

/* Calls `progress`, which may be NULL, and fails if it asks to stop. */
bool tsr_store_tick(TsrProgressFunc progress, uint64_t done, uint64_t total, void *data,
                    TsrError *error);

#endif
