/* A request, as it goes from the HTTP thread to the ledger's and comes back with its answer. */
#ifndef SERVER_REQUEST_H
#define SERVER_REQUEST_H

#include "server/answer.h"

typedef enum {
    SERVER_ROUTE_ISSUE,
    SERVER_ROUTE_CHECK,
    SERVER_ROUTE_REDEEM,
    SERVER_ROUTE_TOKEN,
    SERVER_ROUTE_HEALTH,
    SERVER_ROUTE_OPENAPI,
    SERVER_ROUTE_SITE,
    SERVER_ROUTE_UNKNOWN,
} ServerRoute;

typedef struct {
    ServerRoute route;
    char *series;  /* any bytes; "" for a name that is not properly escaped */
    char *secret;  /* the bearer token */
    GString *body; /* NULL if there was none */
    ServerAnswer answer;
    char *token_name;       /* for the log, once a known token is refused */
    _Atomic(void *) client; /* the HTTP thread's, which sets it to NULL when it stops waiting */
} ServerRequest;

/* `path` is still percent-encoded. The caller frees the result. */
ServerRequest *server_request_new(const char *path);
void server_request_free(ServerRequest *request);

/* For the log, and for the three routes of a series the last part of the path. */
const char *server_route_name(ServerRoute route);
bool server_route_is_of_series(ServerRoute route);

#endif
