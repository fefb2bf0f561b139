#include "codes/methods/feistel.h"

#include <openssl/crypto.h>
#include <string.h>

#include "codes/cipher/round.h"

enum {
    ROUNDS = 10,
    SMALL_SPACE_ROUNDS = 20,
};

#define SMALL_SPACE (UINT64_C(1) << 40)

struct TsrFeistel {
    uint64_t sizes[2];
    unsigned rounds;
    /* One for each round, and then one for the groups after the halves. */
    TsrRoundKey keys[SMALL_SPACE_ROUNDS + 1];
};

TsrFeistel *tsr_feistel_new(const TsrShape *shape, const uint8_t key[TSR_CODE_KEY_SIZE])
{
    TsrFeistel *feistel = g_new(TsrFeistel, 1);
    feistel->sizes[0] = shape->groups[0].size;
    feistel->sizes[1] = shape->groups[1].size;
    feistel->rounds = shape->size < SMALL_SPACE ? SMALL_SPACE_ROUNDS : ROUNDS;
    EVP_CIPHER_CTX *master = tsr_aes_new(key);
    for (unsigned i = 0; i <= feistel->rounds; i++) {
        TsrAesBlock subkey = tsr_aes_block(i, (uint64_t)shape->slots << 32 | shape->elements->len);
        tsr_aes_encrypt(master, &subkey, &subkey, 1);
        tsr_round_key_init(&feistel->keys[i], &subkey);
        OPENSSL_cleanse(&subkey, sizeof subkey);
    }
    EVP_CIPHER_CTX_free(master);
    return feistel;
}

void tsr_feistel_free(TsrFeistel *feistel)
{
    if (!feistel)
        return;
    for (unsigned i = 0; i <= feistel->rounds; i++)
        tsr_round_key_clear(&feistel->keys[i]);
    g_free(feistel);
}

/* Even rounds add to the second half, and odd rounds to the first. */
static unsigned changed_half(unsigned round)
{
    return 1 - round % 2;
}

static uint64_t round_function(TsrFeistel *feistel, unsigned round, uint64_t other_half)
{
    return tsr_round_pick(&feistel->keys[round], tsr_aes_block(other_half, 0),
                          feistel->sizes[changed_half(round)]);
}

static void derive_group(TsrFeistel *feistel, uint64_t first, size_t count, TsrRack *rack,
                         unsigned group)
{
    TsrAesBlock *numbers = tsr_rack_group(rack, group);
    TsrAesBlock *blocks = rack->spare;
    memset(numbers, 0, count * sizeof *numbers);
    for (size_t i = 0; i < count; i++)
        blocks[i] = tsr_aes_block(first + i, group);
    tsr_round_add(&feistel->keys[feistel->rounds], blocks, numbers, rack->shape->groups[group].size,
                  count, blocks);
}

size_t tsr_feistel_encipher(TsrFeistel *feistel, uint64_t first, size_t count, TsrRack *rack)
{
    TsrAesBlock *halves[2] = {tsr_rack_group(rack, 0), tsr_rack_group(rack, 1)};
    uint64_t size = feistel->sizes[1];
    uint64_t high = first / size;
    uint64_t low = first % size;

    /* A rack ends where the first half would change, so one block serves all of round 0. */
    count = MIN(MIN(count, rack->room), size - low);
    low = tsr_add_modulo(low, round_function(feistel, 0, high), size);
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++) {
        tsr_aes_block_set_low(&halves[0][i], high);
        tsr_aes_block_set_low(&halves[1][i], tsr_add_modulo(low, i, size));
    }
    for (unsigned round = 1; round < feistel->rounds; round++) {
        unsigned changed = changed_half(round);
        tsr_round_add(&feistel->keys[round], halves[1 - changed], halves[changed],
                      feistel->sizes[changed], count, rack->spare);
    }
    for (unsigned group = 2; group < rack->shape->group_count; group++)
        derive_group(feistel, first, count, rack, group);
    return count;
}

__uint128_t tsr_feistel_decipher(TsrFeistel *feistel, uint64_t first_half, uint64_t second_half)
{
    uint64_t halves[2] = {first_half, second_half};
    for (unsigned round = feistel->rounds; round-- > 0;) {
        unsigned changed = changed_half(round);
        uint64_t size = feistel->sizes[changed];
        uint64_t step = round_function(feistel, round, halves[1 - changed]);
        halves[changed] = tsr_add_modulo(halves[changed], size - step, size);
    }
    return (__uint128_t)halves[0] * feistel->sizes[1] + halves[1];
}
