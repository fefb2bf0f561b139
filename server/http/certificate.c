#include "server/http/certificate.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "server/log.h"

enum {
    LARGEST_FILE = 1 << 20,
};

/* Reads only so much, since the path may lead to a pipe or a device. */
static bool read_pem(const char *path, const char *what, const char *mark, char **text,
                     TsrError *error)
{
    g_autofree char *name = g_filename_display_name(path);
    FILE *file = fopen(path, "re");
    if (!file)
        return server_fail(error, "cannot read the %s %s: %s", what, name, g_strerror(errno));
    *text = g_malloc0(LARGEST_FILE + 1);
    bool failed = fread(*text, 1, LARGEST_FILE, file) == 0 && ferror(file);
    int failure = errno;
    fclose(file);
    if (failed)
        return server_fail(error, "cannot read the %s %s: %s", what, name, g_strerror(failure));
    return strstr(*text, mark) || server_fail(error, "%s holds no %s in PEM form", name, what);
}

bool server_certificate_read(ServerCertificate *certificate, const ServerOptions *options,
                             TsrError *error)
{
    if (!options->certificate && !options->key)
        return true;
    if (!options->certificate || !options->key)
        return server_fail(error, "TLS needs both --cert and --key");
    if (!read_pem(options->certificate, "certificate", "END CERTIFICATE-----", &certificate->chain,
                  error) ||
        !read_pem(options->key, "private key", "PRIVATE KEY-----", &certificate->key, error))
        return false;
    if (strstr(certificate->key, "BEGIN ENCRYPTED") || strstr(certificate->key, ",ENCRYPTED"))
        return server_fail(error, "the private key has a passphrase; 'openssl pkey' removes it");
    return true;
}

void server_certificate_clear(ServerCertificate *certificate)
{
    g_clear_pointer(&certificate->chain, g_free);
    g_clear_pointer(&certificate->key, g_free);
}
