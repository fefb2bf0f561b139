/* One connection, and the request that it is making. */
#ifndef SERVER_HTTP_CLIENT_H
#define SERVER_HTTP_CLIENT_H

#include <microhttpd.h>

#include "server/request.h"

/* A client has only so long for each of these. */
typedef enum {
    SERVER_CLIENT_IDLE,    /* until the first line of a request is whole */
    SERVER_CLIENT_SENDING, /* the rest of it */
    SERVER_CLIENT_WAITING, /* for the ledger, which has its request; the connection is suspended */
    SERVER_CLIENT_READING, /* an answer */
    SERVER_CLIENT_DOWNLOADING, /* a file, which may take as long as it keeps moving */
    SERVER_CLIENT_DROPPED,
} ServerClientStage;

typedef struct {
    GList link; /* among all the clients */
    struct MHD_Connection *connection;
    ServerClientStage stage;
    int64_t since;
    ServerRequest *request; /* NULL until the headers are whole */
    size_t body_size;       /* as far as it is kept */
    bool has_unread;        /* more of its request may be on the way */
} ServerClient;

void server_client_enter(ServerClient *client, ServerClientStage stage);
int server_client_fd(const ServerClient *client);
const char *server_client_header(const ServerClient *client, const char *name);

/* Logs "ADDRESS: WHAT". */
void server_client_log(const ServerClient *client, const char *what);

/* Cuts it off. The HTTP library then finds the connection closed. */
void server_client_drop(ServerClient *client);

#endif
