/* The calls that the library makes to libcrypto, put straight on libcrypto's own primitives. Its
 * real EVP layer finds them through providers, which would add 750 kB to every module. */

#define OPENSSL_SUPPRESS_DEPRECATED

#include <openssl/aes.h>
#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <openssl/md5.h>
#include <openssl/rand.h>
#include <openssl/sha.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct evp_cipher_st {
    int key_bits;
    bool counts; /* CTR, and not ECB */
};

struct evp_cipher_ctx_st {
    const EVP_CIPHER *cipher;
    AES_KEY key;
    unsigned char counter[AES_BLOCK_SIZE];
};

typedef enum {
    DIGEST_MD5,
    DIGEST_SHA1,
    DIGEST_SHA256
} Digest;

struct evp_md_st {
    Digest digest;
    unsigned size;
};

struct evp_md_ctx_st {
    const EVP_MD *type;
    union {
        MD5_CTX md5;
        SHA_CTX sha1;
        SHA256_CTX sha256;
    };
};

static EVP_CIPHER aes_128_ecb = {128, false};
static EVP_CIPHER aes_256_ctr = {256, true};
static EVP_MD md5 = {DIGEST_MD5, MD5_DIGEST_LENGTH};
static EVP_MD sha1 = {DIGEST_SHA1, SHA_DIGEST_LENGTH};
static EVP_MD sha256 = {DIGEST_SHA256, SHA256_DIGEST_LENGTH};

static void free_secret(void *secret, size_t size)
{
    if (secret)
        OPENSSL_cleanse(secret, size);
    free(secret);
}

const EVP_CIPHER *EVP_aes_128_ecb(void)
{
    return &aes_128_ecb;
}

const EVP_CIPHER *EVP_aes_256_ctr(void)
{
    return &aes_256_ctr;
}

EVP_CIPHER *EVP_CIPHER_fetch(OSSL_LIB_CTX *library, const char *name, const char *properties)
{
    return strcmp(name, "AES-128-ECB") == 0 ? &aes_128_ecb : NULL;
}

/* Fetching allocates nothing. */
void EVP_CIPHER_free(EVP_CIPHER *cipher)
{
}

EVP_CIPHER_CTX *EVP_CIPHER_CTX_new(void)
{
    return calloc(1, sizeof(EVP_CIPHER_CTX));
}

void EVP_CIPHER_CTX_free(EVP_CIPHER_CTX *context)
{
    free_secret(context, sizeof *context);
}

int EVP_EncryptInit_ex(EVP_CIPHER_CTX *context, const EVP_CIPHER *cipher, ENGINE *engine,
                       const unsigned char *key, const unsigned char *iv)
{
    context->cipher = cipher;
    if (cipher->counts)
        memcpy(context->counter, iv, sizeof context->counter);
    return AES_set_encrypt_key(key, cipher->key_bits, &context->key) == 0;
}

static void encrypt_by_counter(EVP_CIPHER_CTX *context, const unsigned char *in, unsigned char *out)
{
    unsigned char stream[AES_BLOCK_SIZE];
    AES_encrypt(context->counter, stream, &context->key);
    for (size_t i = 0; i < AES_BLOCK_SIZE; i++)
        out[i] = in[i] ^ stream[i];
    for (size_t i = AES_BLOCK_SIZE; i > 0; i--)
        if (++context->counter[i - 1] != 0)
            break;
}

/* The library passes only whole blocks, so anything else is refused. */
int EVP_Cipher(EVP_CIPHER_CTX *context, unsigned char *out, const unsigned char *in, unsigned size)
{
    if (size % AES_BLOCK_SIZE != 0)
        return -1;
    for (unsigned at = 0; at < size; at += AES_BLOCK_SIZE) {
        if (context->cipher->counts)
            encrypt_by_counter(context, in + at, out + at);
        else
            AES_encrypt(in + at, out + at, &context->key);
    }
    return 1;
}

int EVP_EncryptUpdate(EVP_CIPHER_CTX *context, unsigned char *out, int *written,
                      const unsigned char *in, int size)
{
    bool done = size >= 0 && EVP_Cipher(context, out, in, (unsigned)size) > 0;
    *written = done ? size : 0;
    return done;
}

const EVP_MD *EVP_md5(void)
{
    return &md5;
}

const EVP_MD *EVP_sha1(void)
{
    return &sha1;
}

const EVP_MD *EVP_sha256(void)
{
    return &sha256;
}

EVP_MD *EVP_MD_fetch(OSSL_LIB_CTX *library, const char *name, const char *properties)
{
    return strcmp(name, "SHA256") == 0 ? &sha256 : NULL;
}

/* Fetching allocates nothing. */
void EVP_MD_free(EVP_MD *type)
{
}

EVP_MD_CTX *EVP_MD_CTX_new(void)
{
    return calloc(1, sizeof(EVP_MD_CTX));
}

void EVP_MD_CTX_free(EVP_MD_CTX *context)
{
    free_secret(context, sizeof *context);
}

int EVP_DigestInit_ex(EVP_MD_CTX *context, const EVP_MD *type, ENGINE *engine)
{
    context->type = type;
    switch (type->digest) {
    case DIGEST_MD5:
        return MD5_Init(&context->md5);
    case DIGEST_SHA1:
        return SHA1_Init(&context->sha1);
    case DIGEST_SHA256:
        return SHA256_Init(&context->sha256);
    }
    return 0;
}

int EVP_DigestUpdate(EVP_MD_CTX *context, const void *bytes, size_t size)
{
    switch (context->type->digest) {
    case DIGEST_MD5:
        return MD5_Update(&context->md5, bytes, size);
    case DIGEST_SHA1:
        return SHA1_Update(&context->sha1, bytes, size);
    case DIGEST_SHA256:
        return SHA256_Update(&context->sha256, bytes, size);
    }
    return 0;
}

int EVP_DigestFinal_ex(EVP_MD_CTX *context, unsigned char *digest, unsigned *size)
{
    if (size)
        *size = context->type->size;
    switch (context->type->digest) {
    case DIGEST_MD5:
        return MD5_Final(digest, &context->md5);
    case DIGEST_SHA1:
        return SHA1_Final(digest, &context->sha1);
    case DIGEST_SHA256:
        return SHA256_Final(digest, &context->sha256);
    }
    return 0;
}

int EVP_Digest(const void *bytes, size_t count, unsigned char *digest, unsigned *size,
               const EVP_MD *type, ENGINE *engine)
{
    EVP_MD_CTX context;
    bool done = EVP_DigestInit_ex(&context, type, engine) &&
                EVP_DigestUpdate(&context, bytes, count) &&
                EVP_DigestFinal_ex(&context, digest, size);
    OPENSSL_cleanse(&context, sizeof context);
    return done;
}

/* This is crypto.getRandomValues(), in a page and in a worker. */
int RAND_priv_bytes(unsigned char *bytes, int count)
{
    return count >= 0 && getentropy(bytes, (size_t)count) == 0;
}
