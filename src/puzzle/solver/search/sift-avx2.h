#ifndef TSR_SOLVER_SEARCH_SIFT_AVX2_H
#define TSR_SOLVER_SEARCH_SIFT_AVX2_H

#include "puzzle/solver/search/shard.h"

/* tsr_sift_repeats(), for entries of one word. */
size_t tsr_sift_repeats_avx2(const uint64_t *const *lines, const uint64_t *entries, size_t count,
                             uint32_t *kept);

#endif
