#include "codes/cipher/round.h"

#include <stdbool.h>

void tsr_round_add_portable(TsrAesBlock *restrict half, const TsrAesBlock *restrict words,
                            uint64_t size, size_t count)
{
#pragma GCC unroll 8
    for (size_t i = 0; i < count; i++) {
        uint64_t step = tsr_scale(tsr_aes_block_low(&words[i]), size);
        tsr_aes_block_set_low(&half[i], tsr_add_modulo(tsr_aes_block_low(&half[i]), step, size));
    }
}

#if defined(__x86_64__) && defined(__GNUC__)
#include <immintrin.h>

#define AVX2 __attribute__((target("avx2")))

/* The low halves of four blocks, in the order 0, 2, 1, 3, which store_lows() undoes. */
AVX2 static inline __m256i load_lows(const TsrAesBlock *blocks)
{
    const __m256i *pairs = (const __m256i *)blocks;
    return _mm256_unpacklo_epi64(_mm256_loadu_si256(pairs), _mm256_loadu_si256(pairs + 1));
}

AVX2 static inline void store_lows(TsrAesBlock *blocks, __m256i lows)
{
    __m256i *pairs = (__m256i *)blocks;
    _mm256_storeu_si256(pairs, _mm256_blend_epi32(lows, _mm256_setzero_si256(), 0xCC));
    _mm256_storeu_si256(pairs + 1, _mm256_unpackhi_epi64(lows, _mm256_setzero_si256()));
}

/* tsr_scale() by long multiplication of 32-bit digits. A size that is not `wide` has one digit. */
AVX2 static inline __m256i scale(__m256i word, __m256i size, bool wide)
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

AVX2 static inline void add_fours(TsrAesBlock *half, const TsrAesBlock *words, uint64_t size,
                                  bool wide, size_t count)
{
    __m256i sizes = _mm256_set1_epi64x((long long)size);
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i += 4) {
        __m256i sum =
            _mm256_add_epi64(load_lows(half + i), scale(load_lows(words + i), sizes, wide));
        __m256d less = _mm256_castsi256_pd(_mm256_sub_epi64(sum, sizes));
        /* The sign of the difference chooses. */
        store_lows(half + i,
                   _mm256_castpd_si256(_mm256_blendv_pd(less, _mm256_castsi256_pd(sum), less)));
    }
}

AVX2 static void add_avx2(TsrAesBlock *half, const TsrAesBlock *words, uint64_t size, size_t count)
{
    if (size >> 32)
        add_fours(half, words, size, true, count);
    else
        add_fours(half, words, size, false, count);
}

/* Returns how many it did. The middle column of scale() overflows unless the two digits of the size
 * add up to less than 2^32. */
static size_t add_vectors(TsrAesBlock *half, const TsrAesBlock *words, uint64_t size, size_t count)
{
    if (!__builtin_cpu_supports("avx2") || (size >> 32) + (size & UINT32_MAX) > UINT32_MAX)
        return 0;
    count -= count % 4;
    add_avx2(half, words, size, count);
    return count;
}
#else
static size_t add_vectors(TsrAesBlock *half, const TsrAesBlock *words, uint64_t size, size_t count)
{
    return 0;
}
#endif

void tsr_round_add(TsrAesBlock *half, const TsrAesBlock *words, uint64_t size, size_t count)
{
    size_t done = add_vectors(half, words, size, count);
    tsr_round_add_portable(half + done, words + done, size, count - done);
}
