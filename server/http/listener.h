/* The socket that the service listens on. */
#ifndef SERVER_HTTP_LISTENER_H
#define SERVER_HTTP_LISTENER_H

#include <tessera/base.h>

typedef struct {
    int fd;
    char *name; /* as "127.0.0.1:8080" or "[::1]:8080"; NULL unless it is open */
    bool is_loopback;
} ServerListener;

/* `address` is HOST:PORT. Of a host's several addresses, it takes an IPv4 one first. */
bool server_listener_open(ServerListener *listener, const char *address, TsrError *error);
void server_listener_close(ServerListener *listener);

#endif
