/* Enciphers as many blocks as the argument says with libcrypto's AES-128-ECB, and nothing else. */
#include <glib.h>
#include <openssl/evp.h>

enum {
    BLOCK_BYTES = 16,
    BLOCKS_PER_CALL = 1024, /* the largest buffer that `openssl speed` tries, and its fastest */
};

int main(int argc, char **argv)
{
    static const unsigned char key[BLOCK_BYTES] = {1};
    static _Alignas(64) unsigned char buffer[BLOCKS_PER_CALL * BLOCK_BYTES];
    guint64 blocks = argc == 2 ? g_ascii_strtoull(argv[1], NULL, 10) : 0;
    EVP_CIPHER_CTX *aes = EVP_CIPHER_CTX_new();
    gboolean working =
        blocks > 0 && EVP_EncryptInit_ex(aes, EVP_aes_128_ecb(), NULL, key, NULL) == 1;
    for (guint64 done = 0; working && done < blocks; done += BLOCKS_PER_CALL)
        working = EVP_Cipher(aes, buffer, buffer, sizeof buffer) > 0;
    EVP_CIPHER_CTX_free(aes);
    return working ? 0 : 1;
}
