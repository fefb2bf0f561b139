/* The service: issuing, checking and redeeming over HTTP, and the web app's files.
 *
 * The caller's thread speaks HTTP (http/). A second one owns the ledger (ledger/), and answers all
 * the requests that are waiting as one group, so that they share their reads and commits. */
#ifndef SERVER_SERVICE_H
#define SERVER_SERVICE_H

#include <glib.h>
#include <tessera/base.h>

#include "server/options.h"

typedef struct ServerService ServerService;

/* Starts to listen. The ledger need not exist yet, nor its database be up. The options must outlive
 * the result, which the caller frees. */
ServerService *server_service_new(const ServerOptions *options, TsrError *error);
void server_service_free(ServerService *service);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ServerService, server_service_free)

/* As "http://127.0.0.1:8080". */
const char *server_service_address(const ServerService *service);

/* Serves until `should_stop`, which is asked several times a second and after any signal. It then
 * takes no more connections, and returns when the requests in hand are answered. */
void server_service_run(ServerService *service, bool (*should_stop)(void));

#endif
