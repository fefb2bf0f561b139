/* The HTTP library's daemon, driven from the caller's thread, and the limits on connections. */
#ifndef SERVER_HTTP_DAEMON_H
#define SERVER_HTTP_DAEMON_H

#include "server/http/listener.h"
#include "server/ledger/worker.h"

typedef struct ServerDaemon ServerDaemon;

/* `site` may be NULL, and must outlive the result, which the caller frees. */
ServerDaemon *server_daemon_new(const ServerOptions *options, const ServerListener *listener,
                                const char *site, TsrError *error);
void server_daemon_free(ServerDaemon *daemon);

/* It needs a worker before its first turn, which must outlive it. */
void server_daemon_set_worker(ServerDaemon *daemon, ServerWorker *worker);

/* Waits a moment for something to do, or for a signal, and does it. */
void server_daemon_turn(ServerDaemon *daemon);

/* Further turns then see each client off, within the timeouts. */
void server_daemon_stop_accepting(ServerDaemon *daemon);
bool server_daemon_has_clients(const ServerDaemon *daemon);

#endif
