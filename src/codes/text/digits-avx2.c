/* A digit is the difference of two quotients: n / place - radix * (n / (place * radix)). They are
 * found in doubles, and only their low 16 bits are needed. With a half added, n is further from a
 * multiple of the place than any rounding can take it, so the floor is exact. */
#include "codes/text/digits-avx2.h"

#include "base/processor.h"
#include "codes/text/spelling.h"

#if TSR_HAS_KERNELS
#include <immintrin.h>

enum {
    LANES = sizeof(__m256i) / sizeof(TsrDigit),
};

/* From 2^52 to 2^53, the low bits of a double are those of an integer. */
#define WHOLE 0x1p52

/* The four numbers that find_quotients() will put in lanes 0, 2, 8 and 10, each plus a half. */
TSR_AVX2 static inline __m256d load_four(const TsrAesBlock *numbers)
{
    const __m128i *blocks = (const __m128i *)numbers;
    __m256i four = _mm256_unpacklo_epi64(_mm256_loadu2_m128i(blocks + 8, blocks),
                                         _mm256_loadu2_m128i(blocks + 10, blocks + 2));
    return _mm256_or_pd(_mm256_castsi256_pd(four), _mm256_set1_pd(WHOLE)) - (WHOLE - 0.5);
}

TSR_AVX2 static inline __m256 divide_four(__m256d numbers, double inverse)
{
    return _mm256_castpd_ps(_mm256_floor_pd(numbers * inverse) + WHOLE);
}

/* The low 32 bits of eight quotients. */
TSR_AVX2 static inline __m256i divide_eight(const __m256d numbers[2], double inverse)
{
    return _mm256_castps_si256(_mm256_shuffle_ps(divide_four(numbers[0], inverse),
                                                 divide_four(numbers[1], inverse), 0x88));
}

TSR_AVX2 static inline __m256i find_quotients(const __m256d even[2], const __m256d odd[2],
                                              double inverse)
{
    return _mm256_blend_epi16(divide_eight(even, inverse),
                              _mm256_slli_epi32(divide_eight(odd, inverse), 16), 0xAA);
}

TSR_AVX2 void tsr_find_group_digits_avx2(TsrRack *rack, unsigned group, size_t count)
{
    const TsrShape *shape = rack->shape;
    const TsrAesBlock *numbers = tsr_rack_group(rack, group);
    const double *inverses = shape->spelling->inverse_places + shape->groups[group].first;
    TsrDigit *digits = tsr_rack_column(rack, shape->groups[group].first);
    unsigned slots = shape->groups[group].slots;
    size_t stride = rack->stride;
    __m256i radix = _mm256_set1_epi16((short)shape->elements->len);
    for (size_t i = 0; i < count; i += LANES) {
        __m256d even[2] = {load_four(numbers + i), load_four(numbers + i + 4)};
        __m256d odd[2] = {load_four(numbers + i + 1), load_four(numbers + i + 5)};
        __m256i higher = _mm256_setzero_si256();
        for (unsigned slot = 0; slot < slots; slot++) {
            __m256i quotients = find_quotients(even, odd, inverses[slot]);
            _mm256_storeu_si256((__m256i *)(digits + slot * stride + i),
                                _mm256_sub_epi16(quotients, _mm256_mullo_epi16(higher, radix)));
            higher = quotients;
        }
    }
}

#endif
