/* The JSON body of a request to issue, check or redeem. */
#ifndef SERVER_BODY_H
#define SERVER_BODY_H

#include "server/request.h"

enum {
    SERVER_MOST_CODES = 10000,
};

typedef struct {
    json_t *json; /* which owns the text below */
    const char *code;
    const char *ref;
    size_t count;
    const char *batch;
    int64_t expires;
} ServerBody;

/* False once it has refused the request. The caller clears `body` either way. */
bool server_body_read(ServerBody *body, ServerRequest *request);
void server_body_clear(ServerBody *body);

#endif
