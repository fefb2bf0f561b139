/* The two files that TLS needs. */
#ifndef SERVER_HTTP_CERTIFICATE_H
#define SERVER_HTTP_CERTIFICATE_H

#include <tessera/base.h>

#include "server/options.h"

typedef struct {
    char *chain; /* both as PEM, or both NULL for plain HTTP */
    char *key;
} ServerCertificate;

/* Catches the usual mistakes by name, and leaves the rest to the TLS library. The caller clears
 * `certificate` either way. */
bool server_certificate_read(ServerCertificate *certificate, const ServerOptions *options,
                             TsrError *error);
void server_certificate_clear(ServerCertificate *certificate);

#endif
