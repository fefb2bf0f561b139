#include "ledger/secret.h"

#include <openssl/crypto.h>

#include "internal/autoptr.h"

char *tsr_new_secret(size_t size, TsrError *error)
{
    g_autoptr(TsrRandom) random = tsr_random_new(NULL, error);
    if (!random)
        return NULL;
    g_autofree uint8_t *bytes = g_malloc(size);
    tsr_random_bytes(random, bytes, size);
    char *secret = g_malloc(2 * size + 1);
    for (size_t i = 0; i < size; i++)
        g_snprintf(secret + 2 * i, 3, "%02x", bytes[i]);
    OPENSSL_cleanse(bytes, size);
    return secret;
}
