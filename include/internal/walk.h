/* Looking through a store's pages for what is left to play. Not promised. */
#ifndef TSR_INTERNAL_WALK_H
#define TSR_INTERNAL_WALK_H

#include <tessera/store.h>

enum {
    TSR_WALK_NEARBY = 256,
};

typedef enum {
    /* The nearest TSR_WALK_NEARBY levels, and then those that the player has never won. The others
     * are nearly always solved still, and reading them all takes seconds in the largest store. */
    TSR_WALK_QUICK,
    /* The same, and then the others. */
    TSR_WALK_WHOLE,
} TsrWalk;

/* Borrows the entry, and returns whether to go on. */
typedef bool (*TsrVisitFunc)(const TsrLevelEntry *entry, void *data);

/* Visits the levels on pages, from the one after `number`, and round from the last to the first.
 * It reads the order once, and fails if it can't. */
bool tsr_store_walk(const TsrStore *store, size_t number, TsrWalk walk, TsrVisitFunc visit,
                    void *data, TsrError *error);

#endif
