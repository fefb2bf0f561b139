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

/* Adds nothing, and leaves the packed tiles of those that the other side has reached so that the
 * two cost `cost` together. With `keep_goals`, wins that were spotted stay too. */
void tsr_keep_meetings(const TsrShard *shard, TsrEntries *pairs, unsigned cost, bool keep_goals,
                       unsigned words);

#endif
