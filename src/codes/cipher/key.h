/* The key that all the codes of a run or a series follow from. */
#ifndef TSR_CODES_CIPHER_KEY_H
#define TSR_CODES_CIPHER_KEY_H

#include <tessera/random.h>

enum {
    TSR_CODE_KEY_SIZE = 16,
};

/* Fails if libcrypto, as it is configured, lacks something that codes are made with. Call it before
 * making a permutation, whose functions take those things for granted. */
bool tsr_codes_check_ciphers(TsrError *error);

/* The generator whose seed is the key in hexadecimal. */
TsrRandom *tsr_keyed_random(const uint8_t key[TSR_CODE_KEY_SIZE]);

#endif
