/* The ledger's thread. These functions are for the HTTP thread, and none waits for the ledger. */
#ifndef SERVER_LEDGER_WORKER_H
#define SERVER_LEDGER_WORKER_H

#include <tessera/base.h>

#include "server/options.h"
#include "server/request.h"

typedef struct ServerWorker ServerWorker;

/* Opens the ledger, as server_books_open() does. The caller frees the result. */
ServerWorker *server_worker_new(const ServerOptions *options, TsrError *error);

/* A thread that is stuck in the ledger is left to end with the process. */
void server_worker_free(ServerWorker *worker);

/* Takes the requests out of the array. Each comes back once, collected or withdrawn. */
void server_worker_submit(ServerWorker *worker, GPtrArray *requests);

/* Takes a request back, unless work on it has begun. */
bool server_worker_withdraw(ServerWorker *worker, ServerRequest *request);

/* Can be read when there are answers, which server_worker_collect() adds to `requests`. */
int server_worker_fd(const ServerWorker *worker);
void server_worker_collect(ServerWorker *worker, GPtrArray *requests);

/* Whether one call to the ledger has outlasted the timeout, and is still going on. */
bool server_worker_is_stuck(const ServerWorker *worker);

/* Whether the ledger answered when it was last asked, which is about a second ago at most. */
bool server_worker_is_healthy(const ServerWorker *worker);

#endif
