#include "server/http/linger.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <stdbool.h>
#include <sys/socket.h>
#include <unistd.h>

#define LONGEST_STAY (2 * G_TIME_SPAN_SECOND)

void server_linger_add(ServerLinger *linger, int fd)
{
    int copy = linger->count < SERVER_MOST_LINGERING ? fcntl(fd, F_DUPFD_CLOEXEC, 0) : -1;
    if (copy < 0)
        return;
    linger->sockets[linger->count].fd = copy;
    linger->sockets[linger->count++].until = g_get_monotonic_time() + LONGEST_STAY;
}

void server_linger_watch(const ServerLinger *linger, fd_set *reads, int *highest)
{
    for (size_t i = 0; i < linger->count; i++) {
        if (linger->sockets[i].fd < FD_SETSIZE) {
            FD_SET(linger->sockets[i].fd, reads);
            *highest = MAX(*highest, linger->sockets[i].fd);
        }
    }
}

static bool goes_on(int fd)
{
    char unwanted[1 << 16];
    ssize_t size = recv(fd, unwanted, sizeof unwanted, MSG_DONTWAIT);
    return size > 0 || (size < 0 && errno == EAGAIN);
}

void server_linger_drain(ServerLinger *linger, int64_t now)
{
    for (size_t i = linger->count; i-- > 0;) {
        if (now < linger->sockets[i].until && goes_on(linger->sockets[i].fd))
            continue;
        close(linger->sockets[i].fd);
        linger->sockets[i] = linger->sockets[--linger->count];
    }
}
