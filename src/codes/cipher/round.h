/* The arithmetic of a Feistel round, which costs almost as much as its AES. */
#ifndef TSR_CODES_CIPHER_ROUND_H
#define TSR_CODES_CIPHER_ROUND_H

#include "codes/cipher/aes.h"

static inline uint64_t tsr_add_modulo(uint64_t a, uint64_t b, uint64_t modulus)
{
    uint64_t sum = a + b;
    return sum >= modulus ? sum - modulus : sum;
}

/* Adds tsr_scale(words[i], size) to half[i], modulo a size of at most 2^40. The high halves of the
 * blocks in `half` are zero, and stay so. */
void tsr_round_add(TsrAesBlock *half, const TsrAesBlock *words, uint64_t size, size_t count);

/* The same in plain C, which tsr_round_add() falls back on. */
void tsr_round_add_portable(TsrAesBlock *half, const TsrAesBlock *words, uint64_t size,
                            size_t count);

#endif
