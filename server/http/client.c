#include "server/http/client.h"

#include <netdb.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include "server/log.h"

void server_client_enter(ServerClient *client, ServerClientStage stage)
{
    client->stage = stage;
    client->since = g_get_monotonic_time();
}

int server_client_fd(const ServerClient *client)
{
    return MHD_get_connection_info(client->connection, MHD_CONNECTION_INFO_CONNECTION_FD)
        ->connect_fd;
}

const char *server_client_header(const ServerClient *client, const char *name)
{
    return MHD_lookup_connection_value(client->connection, MHD_HEADER_KIND, name);
}

void server_client_log(const ServerClient *client, const char *what)
{
    const struct sockaddr *peer =
        MHD_get_connection_info(client->connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)
            ->client_addr;
    socklen_t size =
        peer->sa_family == AF_INET6 ? sizeof(struct sockaddr_in6) : sizeof(struct sockaddr_in);
    char host[NI_MAXHOST] = "";
    getnameinfo(peer, size, host, sizeof host, NULL, 0, NI_NUMERICHOST);
    server_log_sparingly("%s: %s", host, what);
}

void server_client_drop(ServerClient *client)
{
    shutdown(server_client_fd(client), SHUT_RDWR);
    server_client_enter(client, SERVER_CLIENT_DROPPED);
}
