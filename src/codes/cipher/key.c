#include "codes/cipher/key.h"

#include <openssl/crypto.h>
#include <openssl/evp.h>

#include "base/abort.h"
#include "base/error.h"
#include "internal/autoptr.h"

bool tsr_codes_check_ciphers(TsrError *error)
{
    EVP_CIPHER *aes = EVP_CIPHER_fetch(NULL, "AES-128-ECB", NULL);
    if (!aes)
        return TSR_FAIL(
            error, TSR_ERROR_SYSTEM,
            "libcrypto does not offer AES; check the providers in OpenSSL's configuration");
    EVP_CIPHER_free(aes);
    g_autoptr(TsrRandom) keyed = tsr_random_new("", error);
    return keyed != NULL;
}

TsrRandom *tsr_keyed_random(const uint8_t key[TSR_CODE_KEY_SIZE])
{
    char seed[2 * TSR_CODE_KEY_SIZE + 1];
    for (size_t i = 0; i < TSR_CODE_KEY_SIZE; i++)
        g_snprintf(seed + 2 * i, 3, "%02x", key[i]);
    TsrRandom *random = tsr_random_new(seed, NULL);
    OPENSSL_cleanse(seed, sizeof seed);
    if (!random)
        tsr_abort_broken_crypto();
    return random;
}
