/* AES-128 on many blocks at once. */
#ifndef TSR_CODES_CIPHER_AES_H
#define TSR_CODES_CIPHER_AES_H

#include <glib.h>
#include <openssl/evp.h>
#include <stdint.h>

/* Two little-endian numbers. */
typedef struct {
    uint64_t low;
    uint64_t high;
} TsrAesBlock;

static inline TsrAesBlock tsr_aes_block(uint64_t low, uint64_t high)
{
    return (TsrAesBlock){GUINT64_TO_LE(low), GUINT64_TO_LE(high)};
}

static inline uint64_t tsr_aes_block_low(const TsrAesBlock *block)
{
    return GUINT64_FROM_LE(block->low);
}

static inline void tsr_aes_block_set_low(TsrAesBlock *block, uint64_t low)
{
    block->low = GUINT64_TO_LE(low);
}

/* The top half of the product: `word` as a fraction of 2^64, times `size`. */
static inline uint64_t tsr_scale(uint64_t word, uint64_t size)
{
    return (uint64_t)((__uint128_t)word * size >> 64);
}

/* The key is 16 bytes. Free the result with EVP_CIPHER_CTX_free(). */
EVP_CIPHER_CTX *tsr_aes_new(const void *key);
void tsr_aes_encrypt(EVP_CIPHER_CTX *aes, const TsrAesBlock *in, TsrAesBlock *out, size_t count);

#endif
