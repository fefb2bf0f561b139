#include <tessera/random.h>

#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <openssl/rand.h>
#include <string.h>

#include "base/abort.h"
#include "base/error.h"
#include "base/process.h"

enum {
    KEY_SIZE = 32,
    BUFFER_SIZE = 4096,
};

struct TsrRandom {
    EVP_CIPHER_CTX *cipher;
    bool seeded;
    unsigned generation; /* of the process that keyed it */
    size_t used;
    unsigned char buffer[BUFFER_SIZE];
};

static bool start_stream(TsrRandom *random, const char *seed)
{
    static const unsigned char first_counter[16];
    unsigned char key[KEY_SIZE];
    bool keyed = seed ? EVP_Digest(seed, strlen(seed), key, NULL, EVP_sha256(), NULL) == 1
                      : RAND_priv_bytes(key, sizeof key) == 1;
    keyed = keyed &&
            EVP_EncryptInit_ex(random->cipher, EVP_aes_256_ctr(), NULL, key, first_counter) == 1;
    OPENSSL_cleanse(key, sizeof key);
    random->generation = tsr_process_generation();
    random->used = BUFFER_SIZE;
    return keyed;
}

TsrRandom *tsr_random_new(const char *seed, TsrError *error)
{
    TsrRandom *random = g_new0(TsrRandom, 1);
    random->cipher = EVP_CIPHER_CTX_new();
    random->seeded = seed != NULL;
    if (!random->cipher || !start_stream(random, seed)) {
        tsr_error_set(error, TSR_ERROR_SYSTEM,
                      "libcrypto could not key a random generator; check the providers in "
                      "OpenSSL's configuration");
        tsr_random_free(random);
        return NULL;
    }
    return random;
}

void tsr_random_free(TsrRandom *random)
{
    if (!random)
        return;
    EVP_CIPHER_CTX_free(random->cipher);
    OPENSSL_cleanse(random, sizeof *random);
    g_free(random);
}

/* Here and in refill(), a generator that once worked has broken. Going on would repeat values. */
static void rekey_if_forked(TsrRandom *random)
{
    if (random->seeded || G_LIKELY(random->generation == tsr_process_generation()))
        return;
    if (!start_stream(random, NULL))
        tsr_abort_broken_crypto();
}

static void refill(TsrRandom *random)
{
    static const unsigned char zeros[BUFFER_SIZE];
    int size = 0;
    if (EVP_EncryptUpdate(random->cipher, random->buffer, &size, zeros, BUFFER_SIZE) != 1)
        tsr_abort_broken_crypto();
    random->used = 0;
}

void tsr_random_bytes(TsrRandom *random, void *bytes, size_t size)
{
    rekey_if_forked(random);
    for (unsigned char *out = bytes; size > 0;) {
        if (random->used == BUFFER_SIZE)
            refill(random);
        size_t take = MIN(size, BUFFER_SIZE - random->used);
        memcpy(out, random->buffer + random->used, take);
        random->used += take;
        out += take;
        size -= take;
    }
}

static uint64_t next_word(TsrRandom *random)
{
    uint64_t word;
    rekey_if_forked(random);
    if (BUFFER_SIZE - random->used >= sizeof word) {
        memcpy(&word, random->buffer + random->used, sizeof word);
        random->used += sizeof word;
    } else {
        tsr_random_bytes(random, &word, sizeof word);
    }
    return GUINT64_FROM_LE(word);
}

/* Lemire's method: the high half of word × bound, drawing again for the 2^64 mod bound words that
 * would make some results likelier than others. */
uint64_t tsr_random_below(TsrRandom *random, uint64_t bound)
{
    if (bound == 0)
        return next_word(random);
    for (;;) {
        __uint128_t product = (__uint128_t)next_word(random) * bound;
        uint64_t low = (uint64_t)product;
        if (low >= bound || low >= -bound % bound)
            return (uint64_t)(product >> 64);
    }
}

double tsr_random_fraction(TsrRandom *random)
{
    return (double)(next_word(random) >> 11) * 0x1p-53;
}
