/* The sums of check.c for sixteen codes at once. They are reduced at each step, to fit a lane. */
#include "codes/shape/check-avx2.h"

#include "base/processor.h"

#if TSR_HAS_KERNELS
#include <immintrin.h>

/* Comparing two gives all ones in each lane where it is true. */
typedef TsrDigit Lanes __attribute__((vector_size(TSR_CHECK_LANES * sizeof(TsrDigit))));

TSR_AVX2 static inline Lanes load(const TsrDigit *digits)
{
    return (Lanes)_mm256_loadu_si256((const __m256i *)digits);
}

TSR_AVX2 static inline Lanes choose(Lanes condition, Lanes yes, Lanes no)
{
    return (Lanes)_mm256_blendv_epi8((__m256i)no, (__m256i)yes, (__m256i)condition);
}

/* For values under twice the modulus. Where subtracting wraps round, it loses the comparison. */
TSR_AVX2 static inline Lanes reduce(Lanes value, TsrDigit modulus)
{
    return (Lanes)_mm256_min_epu16((__m256i)value, (__m256i)(value - modulus));
}

TSR_AVX2 static inline Lanes check_dihedral(TsrDigit turns, unsigned slots, const TsrDigit *digits,
                                            size_t stride)
{
    Lanes flipped = {0};
    Lanes turned = {0};
    Lanes shift = {0};
    for (unsigned place = 1; place <= slots; place++) {
        Lanes digit = load(digits + (slots - place) * stride);
        Lanes flip = (Lanes)((digit & 1) == 1);
        Lanes turn = digit >> 1;
        shift = reduce(shift + 1, turns);
        Lanes twisted = reduce(choose(flip, turn + shift, place % 2 ? turns - turn : turn), turns);
        turned = reduce(turned + choose(flipped, turns - twisted, twisted), turns);
        flipped ^= flip;
    }
    return choose(flipped, 2 * turned + 1, 2 * reduce(turns - turned, turns));
}

TSR_AVX2 static inline Lanes check_commutative(TsrDigit bits, TsrDigit odd, unsigned slots,
                                               const TsrDigit *digits, size_t stride)
{
    TsrDigit mask = (TsrDigit)((1U << bits) - 1);
    Lanes low = {0};
    Lanes high = {0};
    for (unsigned slot = 0; slot < slots; slot++) {
        Lanes digit = load(digits + slot * stride);
        low = ((low ^ digit) & mask) << 1;
        low ^= (Lanes)((low & mask) != low) & 3;
        high = reduce(2 * reduce(high + (digit >> bits), odd), odd);
    }
    return reduce(odd - high, odd) << bits | (low & mask);
}

TSR_AVX2 void tsr_check_digits_avx2(unsigned elements, unsigned slots, TsrDigit *digits,
                                    size_t stride, size_t count)
{
    unsigned bits = (unsigned)__builtin_ctz(elements);
    for (size_t i = 0; i < count; i += TSR_CHECK_LANES) {
        Lanes checks = bits == 1
                           ? check_dihedral(elements / 2, slots, digits + i, stride)
                           : check_commutative(bits, elements >> bits, slots, digits + i, stride);
        _mm256_storeu_si256((__m256i *)(digits + slots * stride + i), (__m256i)checks);
    }
}

#endif
