/* The arithmetic of a round on four numbers at once, which round-vaes.c shares. */
#ifndef TSR_CODES_CIPHER_ROUND_AVX2_H
#define TSR_CODES_CIPHER_ROUND_AVX2_H

#include "base/processor.h"
#include "codes/cipher/aes.h"

/* As tsr_round_add(), for blocks that have been enciphered. */
void tsr_round_add_avx2(const TsrAesBlock *words, TsrAesBlock *numbers, uint64_t size,
                        size_t count);

#if TSR_HAS_KERNELS
#include <immintrin.h>
#include <stdbool.h>

TSR_AVX2 static inline __m256i tsr_load_two_blocks(const TsrAesBlock *blocks)
{
    return _mm256_loadu_si256((const __m256i *)blocks);
}

/* The low halves of four blocks, in the order 0, 2, 1, 3. */
TSR_AVX2 static inline __m256i tsr_load_four_lows(const TsrAesBlock *blocks)
{
    return _mm256_unpacklo_epi64(tsr_load_two_blocks(blocks), tsr_load_two_blocks(blocks + 2));
}

/* tsr_scale() by long multiplication of 32-bit digits. A size that is not `wide` has one digit. The
 * middle column would overflow if the two digits added up to 2^32, but those of no group do. */
TSR_AVX2 static inline __m256i tsr_scale_four(__m256i word, __m256i size, bool wide)
{
    __m256i word_high = _mm256_srli_epi64(word, 32);
    __m256i carry = _mm256_srli_epi64(_mm256_mul_epu32(word, size), 32);
    __m256i middle = _mm256_add_epi64(_mm256_mul_epu32(word_high, size), carry);
    if (!wide)
        return _mm256_srli_epi64(middle, 32);
    __m256i size_high = _mm256_srli_epi64(size, 32);
    middle = _mm256_add_epi64(middle, _mm256_mul_epu32(word, size_high));
    return _mm256_add_epi64(_mm256_mul_epu32(word_high, size_high), _mm256_srli_epi64(middle, 32));
}

/* The words are in the order of tsr_load_four_lows(). */
TSR_AVX2 static inline void tsr_add_four_picks(__m256i words, TsrAesBlock *numbers, uint64_t size,
                                               bool wide)
{
    __m256i sizes = _mm256_set1_epi64x((long long)size);
    __m256i sums =
        _mm256_add_epi64(tsr_load_four_lows(numbers), tsr_scale_four(words, sizes, wide));
    __m256d less = _mm256_castsi256_pd(_mm256_sub_epi64(sums, sizes));
    /* The sign of the difference chooses. */
    sums = _mm256_castpd_si256(_mm256_blendv_pd(less, _mm256_castsi256_pd(sums), less));
    __m256i zero = _mm256_setzero_si256();
    _mm256_storeu_si256((__m256i *)numbers, _mm256_blend_epi32(sums, zero, 0xCC));
    _mm256_storeu_si256((__m256i *)(numbers + 2), _mm256_unpackhi_epi64(sums, zero));
}

#endif
#endif
