#include "puzzle/solver/search/sift-avx2.h"

#if TSR_HAS_KERNELS
#include <immintrin.h>

TSR_AVX2 size_t tsr_sift_repeats_avx2(const uint64_t *const *lines, const uint64_t *entries,
                                      size_t count, uint32_t *kept)
{
    /* Flipping the top bit of both sides makes a signed comparison unsigned. */
    const __m256i top = _mm256_set1_epi64x(INT64_MIN);
    size_t left = 0;
#pragma GCC unroll 2
    for (size_t i = 0; i < count; i++) {
        __m256i entry = _mm256_set1_epi64x((long long)entries[i]);
        __m256i cost = (entry & TSR_COST_MASK) ^ top;
        const __m256i *line = (const __m256i *)lines[i];
        __m256i repeats =
            _mm256_cmpgt_epi64(cost, _mm256_sub_epi64(entry ^ top, _mm256_loadu_si256(line))) |
            _mm256_cmpgt_epi64(cost, _mm256_sub_epi64(entry ^ top, _mm256_loadu_si256(line + 1)));
        kept[left] = (uint32_t)i;
        left += _mm256_movemask_epi8(repeats) == 0;
    }
    return left;
}

#endif
