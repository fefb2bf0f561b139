/* The store's folder: where each file lives, and the lock that writers take. */
#ifndef TSR_STORE_STORE_H
#define TSR_STORE_STORE_H

#include <tessera/store.h>

#include "base/lock.h"
#include "internal/autoptr.h"
#include "store/format/scores.h"
#include "store/format/sequence.h"

typedef enum {
    TSR_PART_ROOT,
    TSR_PART_LEVELS,
    TSR_PART_PROGRESS,
    TSR_PART_TRASH,
    TSR_PART_DRAFTS,
    TSR_PART_COUNT,
} TsrStorePart;

struct TsrStore {
    char *folders[TSR_PART_COUNT];
    const char *watched[TSR_PART_PROGRESS + 2];
    char *sequence_path;
    int *swept; /* atomic, and apart so that a const store can set it */
};

/* The usual path of a level's file in one of the parts. */
char *tsr_store_path(const TsrStore *store, TsrStorePart part, const TsrUuid *uuid);

/* Makes the store's folder and waits for its lock. Readers need none. The first call also sweeps:
 * that lists every folder, which is too slow to do for each level of an import. */
TsrLock *tsr_store_lock(const TsrStore *store, TsrError *error);
TsrLock *tsr_store_lock_asking(const TsrStore *store, TsrWaitFunc also, void *data,
                               TsrError *error);

/* For each of these, a file that doesn't exist is empty. */
TsrSequence *tsr_store_read_sequence(const TsrStore *store, TsrError *error);
TsrScores *tsr_store_read_scores(const TsrStore *store, const TsrUuid *uuid, TsrError *error);

/* These need the lock. Merging is as tsr_scores_merge(). Scores are written only if changed. */
bool tsr_store_write_sequence(const TsrStore *store, const TsrSequence *sequence, TsrError *error);
bool tsr_store_write_scores(const TsrStore *store, const TsrUuid *uuid, const TsrScores *scores,
                            TsrError *error);
bool tsr_store_merge_scores(const TsrStore *store, const TsrUuid *uuid, const TsrScores *wins,
                            const char *fingerprint, TsrError *error);

#endif
