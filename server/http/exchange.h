/* One request, from its headers to its answer. Its faults are found in this order, so that nothing
 * about a series shows without a token: size (413), route (404, 405), and then on the ledger's
 * thread token (401), rights (403), wrong codes (429) and body (400, or 413 for too many codes). */
#ifndef SERVER_HTTP_EXCHANGE_H
#define SERVER_HTTP_EXCHANGE_H

#include "server/http/client.h"
#include "server/ledger/worker.h"

/* What all exchanges share. */
typedef struct {
    const char *site; /* or NULL */
    ServerWorker *worker;
    GPtrArray *for_ledger; /* requests that are still to be submitted */
    size_t body_bytes;
    bool last_answers; /* each closes its connection */
} ServerFront;

/* The HTTP library's calls for one request: the first with its headers, one for each piece of its
 * body, one with none at its end, and another when the connection is resumed. */
enum MHD_Result server_exchange_step(ServerFront *front, ServerClient *client, const char *method,
                                     const char *path, const char *piece, size_t *size);
void server_exchange_end(ServerFront *front, ServerClient *client);

#endif
