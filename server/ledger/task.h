/* A request whose token has the right to it, and whose body is sound. */
#ifndef SERVER_LEDGER_TASK_H
#define SERVER_LEDGER_TASK_H

#include "server/body.h"
#include "server/ledger/books.h"

/* Who sent some of a group's requests. */
typedef struct {
    TsrToken *token; /* NULL for a secret that is unknown or revoked */
    ServerGuesses *guesses;
    unsigned being_judged; /* codes that may yet turn out wrong */
} ServerCaller;

typedef struct {
    ServerRequest *request;
    ServerCaller *caller;
    const char *series; /* as the ledger spells it */
    ServerBody body;
} ServerTask;

/* False, once it has refused the request, if the caller has no guesses left. */
bool server_task_may_guess(const ServerTask *task, int64_t now);

#endif
