/* A round adds pick(key, block, size) of docs/permute.md to a number, modulo the size. */
#ifndef TSR_CODES_CIPHER_ROUND_H
#define TSR_CODES_CIPHER_ROUND_H

#include "codes/cipher/round-vaes.h"

enum {
    TSR_ROUND_LANES = TSR_VAES_LANES, /* the most numbers that a kernel takes at a time */
};

/* One belongs to one thread. */
typedef struct {
    EVP_CIPHER_CTX *aes; /* NULL where there is VAES, which uses the schedule instead */
    TsrAesSchedule schedule;
} TsrRoundKey;

void tsr_round_key_init(TsrRoundKey *key, const TsrAesBlock *bytes);
void tsr_round_key_clear(TsrRoundKey *key);

uint64_t tsr_round_pick(const TsrRoundKey *key, TsrAesBlock block, uint64_t size);

/* Adds the pick of blocks[i] to numbers[i], whose high half is zero and stays so. The size is that
 * of a group. `scratch` may be `blocks`. All three have room for `count`, at least 1, rounded up to
 * TSR_ROUND_LANES, and the extra numbers may change. */
void tsr_round_add(const TsrRoundKey *key, const TsrAesBlock *blocks, TsrAesBlock *numbers,
                   uint64_t size, size_t count, TsrAesBlock *scratch);

static inline uint64_t tsr_add_modulo(uint64_t a, uint64_t b, uint64_t modulus)
{
    uint64_t sum = a + b;
    return sum >= modulus ? sum - modulus : sum;
}

#endif
