#include "codes/cipher/round.h"

#include <openssl/crypto.h>

#include "codes/cipher/round-avx2.h"

void tsr_round_key_init(TsrRoundKey *key, const TsrAesBlock *bytes)
{
    key->aes = NULL;
    if (TSR_CAN_RUN(TSR_KERNELS_VAES))
        tsr_aes_expand_vaes(&key->schedule, bytes);
    else
        key->aes = tsr_aes_new(bytes);
}

void tsr_round_key_clear(TsrRoundKey *key)
{
    if (key->aes)
        EVP_CIPHER_CTX_free(key->aes);
    else
        OPENSSL_cleanse(&key->schedule, sizeof key->schedule);
}

uint64_t tsr_round_pick(const TsrRoundKey *key, TsrAesBlock block, uint64_t size)
{
    if (TSR_CAN_RUN(TSR_KERNELS_VAES))
        tsr_aes_encrypt_vaes(&key->schedule, &block);
    else
        tsr_aes_encrypt(key->aes, &block, &block, 1);
    return tsr_scale(tsr_aes_block_low(&block), size);
}

static void add_scaled(const TsrAesBlock *restrict words, TsrAesBlock *restrict numbers,
                       uint64_t size, size_t count)
{
#pragma GCC unroll 8
    for (size_t i = 0; i < count; i++) {
        uint64_t step = tsr_scale(tsr_aes_block_low(&words[i]), size);
        tsr_aes_block_set_low(&numbers[i],
                              tsr_add_modulo(tsr_aes_block_low(&numbers[i]), step, size));
    }
}

void tsr_round_add(const TsrRoundKey *key, const TsrAesBlock *blocks, TsrAesBlock *numbers,
                   uint64_t size, size_t count, TsrAesBlock *scratch)
{
    if (TSR_CAN_RUN(TSR_KERNELS_VAES)) {
        tsr_round_add_vaes(&key->schedule, blocks, numbers, size, count);
        return;
    }
    tsr_aes_encrypt(key->aes, blocks, scratch, count);
    if (TSR_CAN_RUN(TSR_KERNELS_AVX2) && count >= TSR_ROUND_LANES)
        tsr_round_add_avx2(scratch, numbers, size, count);
    else
        add_scaled(scratch, numbers, size, count);
}
