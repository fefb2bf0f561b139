#include "codes/source.h"

#include <openssl/crypto.h>

#include "base/abort.h"
#include "base/error.h"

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

static char *describe_size(__uint128_t bytes)
{
    g_autofree char *size =
        g_format_size_full((uint64_t)MIN(bytes, UINT64_MAX), G_FORMAT_SIZE_IEC_UNITS);
    GString *text = g_string_new(size);
    g_string_replace(text, "\u00A0", " ", 0);
    return g_string_free(text, FALSE);
}

void *tsr_budget_allocate(__uint128_t bytes, uint64_t held, uint64_t budget, const char *method,
                          TsrError *error)
{
    bool allowed = bytes + held <= MIN(budget, SIZE_MAX);
    void *memory = allowed ? g_try_malloc0((size_t)bytes) : NULL;
    if (memory)
        return memory;
    g_autofree char *needed = describe_size(bytes + held);
    g_autofree char *limit = describe_size(budget);
    if (allowed)
        tsr_error_set(error, TSR_ERROR_LIMIT, "%s needs %s, which the system refused", method,
                      needed);
    else if (bytes > UINT64_MAX || g_str_equal(needed, limit))
        tsr_error_set(error, TSR_ERROR_LIMIT,
                      "%s needs more than the memory budget of %s; permute needs almost none",
                      method, limit);
    else
        tsr_error_set(error, TSR_ERROR_LIMIT,
                      "%s needs %s, over the memory budget of %s; permute needs almost none",
                      method, needed, limit);
    return NULL;
}
