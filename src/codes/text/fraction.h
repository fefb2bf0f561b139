/* Digits without dividing. A group's number becomes a 48-bit fraction of the group's size;
 * multiplying that by the number of elements gives the next digit in the top 16 bits of the
 * product, and the fraction for the rest below them. */
#ifndef TSR_CODES_TEXT_FRACTION_H
#define TSR_CODES_TEXT_FRACTION_H

#include "codes/cipher/aes.h"

enum {
    TSR_FRACTION_BITS = 48,
};

/* The factor is 2^(64 + TSR_FRACTION_BITS) / (size << shift), rounded up. */
typedef struct {
    uint64_t factor;
    unsigned shift;
} TsrReciprocal;

static inline TsrReciprocal tsr_reciprocal_of(uint64_t size)
{
    unsigned shift = (unsigned)__builtin_clzll(size);
    __uint128_t one = (__uint128_t)1 << (64 + TSR_FRACTION_BITS);
    return (TsrReciprocal){(uint64_t)(one / (size << shift)) + 1, shift};
}

/* Just above number / size, by far less than the 2^-40 that would change a digit. */
static inline uint64_t tsr_to_fraction(const TsrAesBlock *number, TsrReciprocal reciprocal)
{
    return tsr_scale(tsr_aes_block_low(number) << reciprocal.shift, reciprocal.factor) + 1;
}

static inline size_t tsr_next_digit(uint64_t *fraction, uint64_t radix)
{
    uint64_t product = *fraction * radix;
    *fraction = product & ((UINT64_C(1) << TSR_FRACTION_BITS) - 1);
    return (size_t)(product >> TSR_FRACTION_BITS);
}

#endif
