/* Of the solutions that tie in the metric that was searched, finds the best in the other. */
#ifndef TSR_SOLVER_SEARCH_TIES_H
#define TSR_SOLVER_SEARCH_TIES_H

#include "puzzle/solver/positions/keys.h"
#include "puzzle/solver/search/shard.h"

typedef struct TsrTies TsrTies;

/* Called often, with the bytes that the ties take. Returns false to give up. */
typedef bool (*TsrTiesFunc)(uint64_t bytes, void *data);

/* `cost` is the proved best. It borrows the shards, which must not change. */
TsrTies *tsr_ties_new(const TsrKeys *keys, TsrMetric metric, const TsrShard *shards, unsigned cost,
                      TsrTiesFunc go_on, void *data);
void tsr_ties_free(TsrTies *ties);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrTies, tsr_ties_free)

/* Adds packed positions at which the two sides meet, and empties `meetings`. Each best solution
 * must pass through one, with exact costs in the shards from the start before it and from the goal
 * after it. False if it gave up. */
bool tsr_ties_add(TsrTies *ties, TsrEntries *meetings);

/* The keys of the best solution, from the start to a win, or NULL if it gave up. */
GArray *tsr_ties_break(TsrTies *ties);

#endif
