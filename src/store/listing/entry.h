#ifndef TSR_STORE_LISTING_ENTRY_H
#define TSR_STORE_LISTING_ENTRY_H

#include "internal/autoptr.h"
#include "store/level-files.h"

/* It holds no board, so that a list of a whole store stays small. */
struct TsrLevelEntry {
    TsrUuid uuid;
    size_t number;
    char *name;
    char *game; /* NULL for the puzzle */
    char **creators;
    char *problem;
    TsrLevelState state;
    TsrScore creator_score;
    TsrScore best;
    char *solutions[TSR_METRIC_DISTANCE + 1];
    bool hinted[TSR_METRIC_DISTANCE + 1];
    GArray *bests;          /* of TsrBest, which own their text; may be NULL */
    char *words, *sort_key; /* NULL before tsr_search_prepare() */
    int sharers;            /* atomic: its owners but one */
};

/* Each of these leaves the number at 0. */
TsrLevelEntry *tsr_level_entry_new(const TsrStore *store, const TsrLevel *level);

/* For a level whose file, called `name`, could not be read. */
TsrLevelEntry *tsr_level_entry_new_failed(const TsrUuid *uuid, const char *name,
                                          const TsrError *failure);

/* Reads the level. `name` is what the sequence calls it, or NULL. */
TsrLevelEntry *tsr_level_entry_read(TsrLevelFiles *files, const TsrUuid *uuid, const char *name);

/* The entry at a place of the sequence, with its number. */
TsrLevelEntry *tsr_level_entry_at(TsrLevelFiles *files, const TsrSequence *sequence, size_t page,
                                  size_t place);

/* Gives it one more owner, who frees it too. It must not change after this. */
TsrLevelEntry *tsr_level_entry_share(TsrLevelEntry *entry);

#endif
