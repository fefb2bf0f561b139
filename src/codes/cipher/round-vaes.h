/* The kernel for round.c that does its own AES. */
#ifndef TSR_CODES_CIPHER_ROUND_VAES_H
#define TSR_CODES_CIPHER_ROUND_VAES_H

#include "codes/cipher/aes.h"

enum {
    TSR_AES_STEPS = 10, /* its own rounds */
    TSR_VAES_LANES = 16,
};

typedef struct {
    TsrAesBlock keys[TSR_AES_STEPS + 1];
} TsrAesSchedule;

void tsr_aes_expand_vaes(TsrAesSchedule *schedule, const TsrAesBlock *key);
void tsr_aes_encrypt_vaes(const TsrAesSchedule *schedule, TsrAesBlock *block);

/* As tsr_round_add(). */
void tsr_round_add_vaes(const TsrAesSchedule *schedule, const TsrAesBlock *blocks,
                        TsrAesBlock *numbers, uint64_t size, size_t count);

#endif
