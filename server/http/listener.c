#include "server/http/listener.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include "server/log.h"

static struct addrinfo *resolve(const char *address, TsrError *error)
{
    g_autoptr(GRegex) form =
        g_regex_new("^(?|\\[([^]]+)]|([^]:[]+)):([0-9]+)\\z", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(form, address, 0, &match)) {
        server_fail(error, "--listen takes HOST:PORT, such as 127.0.0.1:8080 or [::1]:8080");
        return NULL;
    }
    g_autofree char *host = g_match_info_fetch(match, 1);
    g_autofree char *port = g_match_info_fetch(match, 2);
    if (!g_ascii_string_to_unsigned(port, 10, 0, G_MAXUINT16, NULL, NULL)) {
        server_fail(error, "--listen takes a port from 0 to 65535, not %s", port);
        return NULL;
    }
    const struct addrinfo hints = {.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
    struct addrinfo *found = NULL;
    int failure = getaddrinfo(host, port, &hints, &found);
    if (failure)
        server_fail(error, "cannot listen on %s: %s", address, gai_strerror(failure));
    return failure ? NULL : found;
}

static const struct addrinfo *prefer_ipv4(const struct addrinfo *found)
{
    for (const struct addrinfo *each = found; each; each = each->ai_next) {
        if (each->ai_family == AF_INET)
            return each;
    }
    return found;
}

/* Returns the socket, or minus an errno. */
static int listen_at(const struct addrinfo *place)
{
    int fd = socket(place->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (fd < 0)
        return -errno;
    /* So that a restart need not wait for the last run's connections to be forgotten. */
    const int on = 1;
    if (setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) == 0 &&
        bind(fd, place->ai_addr, place->ai_addrlen) == 0 && listen(fd, SOMAXCONN) == 0)
        return fd;
    int failure = errno;
    close(fd);
    return -failure;
}

static void describe(ServerListener *listener)
{
    struct sockaddr_storage bound = {0};
    socklen_t size = sizeof bound;
    char host[NI_MAXHOST] = "", port[NI_MAXSERV] = "";
    getsockname(listener->fd, (struct sockaddr *)&bound, &size);
    getnameinfo((struct sockaddr *)&bound, size, host, sizeof host, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);
    listener->name = g_strdup_printf(bound.ss_family == AF_INET6 ? "[%s]:%s" : "%s:%s", host, port);
    listener->is_loopback = g_str_has_prefix(host, "127.") || g_str_equal(host, "::1") ||
                            g_str_has_prefix(host, "::ffff:127.");
}

bool server_listener_open(ServerListener *listener, const char *address, TsrError *error)
{
    struct addrinfo *found = resolve(address, error);
    if (!found)
        return false;
    int fd = listen_at(prefer_ipv4(found));
    freeaddrinfo(found);
    if (fd < 0)
        return server_fail(error, "cannot listen on %s: %s%s", address, g_strerror(-fd),
                           fd == -EADDRINUSE ? "; --listen HOST:PORT chooses another" : "");
    listener->fd = fd;
    describe(listener);
    return true;
}

void server_listener_close(ServerListener *listener)
{
    if (listener->name)
        close(listener->fd);
    g_clear_pointer(&listener->name, g_free);
}
