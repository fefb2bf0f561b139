/* Connections that were refused in mid-request. Closing one while its client is still sending would
 * reset it, and the client would never see why. So the rest is read and thrown away, for a time. */
#ifndef SERVER_HTTP_LINGER_H
#define SERVER_HTTP_LINGER_H

#include <stddef.h>
#include <stdint.h>
#include <sys/select.h>

enum {
    SERVER_MOST_LINGERING = 32,
};

typedef struct {
    size_t count;
    struct {
        int fd;
        int64_t until;
    } sockets[SERVER_MOST_LINGERING];
} ServerLinger;

/* Keeps a copy of the descriptor, if there is room. */
void server_linger_add(ServerLinger *linger, int fd);

void server_linger_watch(const ServerLinger *linger, fd_set *reads, int *highest);

/* Reads what has come, and closes those that have ended or had their time by `now`. */
void server_linger_drain(ServerLinger *linger, int64_t now);

#endif
