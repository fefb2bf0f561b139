#ifndef TSR_SOLVER_SEARCH_ABSORB_AVX2_H
#define TSR_SOLVER_SEARCH_ABSORB_AVX2_H

#include "puzzle/solver/search/shard.h"

/* Does the common part of tsr_absorb(), for entries of one word. It adds a pair whose key is new,
 * and zeroes its first word. It zeroes both words of a repeat. It leaves alone those that are
 * cheaper or meet the other side, and the last few. False, with nothing done, if they are few. */
bool tsr_absorb_avx2(TsrShard *shard, TsrEntries *pairs);

#endif
