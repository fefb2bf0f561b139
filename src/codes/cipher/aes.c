#include "codes/cipher/aes.h"

#include "base/abort.h"

/* These fail only if libcrypto itself is broken, and going on would repeat codes. */

EVP_CIPHER_CTX *tsr_aes_new(const void *key)
{
    EVP_CIPHER_CTX *aes = EVP_CIPHER_CTX_new();
    if (!aes || EVP_EncryptInit_ex(aes, EVP_aes_128_ecb(), NULL, key, NULL) != 1)
        tsr_abort_broken_crypto();
    return aes;
}

void tsr_aes_encrypt(EVP_CIPHER_CTX *aes, const TsrAesBlock *in, TsrAesBlock *out, size_t count)
{
    if (EVP_Cipher(aes, (unsigned char *)out, (const unsigned char *)in,
                   (unsigned)(count * sizeof *in)) <= 0)
        tsr_abort_broken_crypto();
}
