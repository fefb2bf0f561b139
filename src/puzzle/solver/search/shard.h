/* The positions seen are hashed into shards, and this is one. A position has at most one entry for
 * each side of the search, which holds the least cost found so far. */
#ifndef TSR_SOLVER_SEARCH_SHARD_H
#define TSR_SOLVER_SEARCH_SHARD_H

#include "puzzle/solver/positions/entry.h"

/* The cheapest position that both sides have reached. */
typedef struct {
    unsigned cost; /* G_MAXUINT if there is none */
    uint64_t entry[TSR_MAX_WORDS];
} TsrMeeting;

typedef struct {
    uint64_t *slots;
    size_t capacity, count; /* in entries */
    TsrMeeting meeting;
} TsrShard;

void tsr_shard_clear(TsrShard *shard, unsigned words);

/* The capacity that the shard with this index needs in order to take `more` entries. */
size_t tsr_shard_capacity_for(const TsrShard *shard, unsigned index, size_t more);

/* False, with the shard unchanged, if there is no memory. */
bool tsr_shard_resize(TsrShard *shard, size_t capacity, unsigned words);

/* Quickly drops many of the entries that the shard already has at no more than their cost. */
void tsr_shard_sift(const TsrShard *shard, TsrEntries *entries, unsigned words);

/* Adds the entries, for which there must be capacity, and leaves in `entries` only those that were
 * new or cheaper. */
void tsr_shard_absorb(TsrShard *shard, TsrEntries *entries, unsigned words);

/* Leaves in `entries`, which belong to the shard, only those that the other side has reached so
 * that the two cost `cost` together. With `keep_goals`, wins that were spotted stay too. */
void tsr_shard_keep_meetings(const TsrShard *shard, TsrEntries *entries, unsigned cost,
                             bool keep_goals, unsigned words);

/* The cost at which a side has reached the entry's position, or G_MAXUINT. */
unsigned tsr_shards_cost(const TsrShard *shards, const uint64_t *entry, TsrSide side,
                         unsigned words);

#endif
