/* A round's second phase, in which each shard belongs to one thread. Entries come to it in pairs: a
 * key, and then the same position's packed tiles, each with the label. */
#ifndef TSR_SOLVER_SEARCH_ABSORB_H
#define TSR_SOLVER_SEARCH_ABSORB_H

#include "puzzle/solver/search/shard.h"

/* The cheapest position of a shard that both sides have reached. */
typedef struct {
    unsigned cost; /* G_MAXUINT if there is none */
    uint64_t packed[TSR_MAX_WORDS];
} TsrMeeting;

/* Adds the pairs, for which there must be room, and leaves in their place the packed tiles of those
 * that were new or cheaper. */
void tsr_absorb(TsrShard *shard, TsrMeeting *meeting, TsrEntries *pairs, unsigned words);

/* What counts as a meeting. */
typedef struct {
    unsigned cost;   /* of the two sides together */
    bool with_goals; /* any win that was spotted does too */
    bool only_new;   /* but nothing that its own side has at no more than its cost */
} TsrWanted;

/* Adds nothing, and leaves in place of the pairs the packed tiles of the meetings. */
void tsr_keep_meetings(const TsrShard *shard, TsrEntries *pairs, TsrWanted wanted, unsigned words);

#endif
