/* The ledger as the service keeps it open: one that may not exist yet, and that may come and go.
 * Its failures go to the log, and are never shown to a client. */
#ifndef SERVER_LEDGER_BOOKS_H
#define SERVER_LEDGER_BOOKS_H

#include "internal/tokens.h"
#include "server/ledger/guesses.h"
#include "server/options.h"

typedef struct ServerBooks ServerBooks;

typedef struct {
    TsrSeries *series;
    TsrLease *lease;
} ServerSeries;

/* Fails only for what waiting won't mend. The caller frees the result. */
ServerBooks *server_books_open(const ServerOptions *options, TsrError *error);
void server_books_free(ServerBooks *books);

/* Whether the ledger answered when it was last asked. Having none yet is no failure. */
bool server_books_are_well(const ServerBooks *books);
void server_books_probe(ServerBooks *books);

/* As tsr_ledger_find_token(). */
bool server_books_find_token(ServerBooks *books, const char *secret, TsrToken **token);

/* The same object each time for one token. */
ServerGuesses *server_books_guesses(ServerBooks *books, const TsrToken *token);

/* A series stays open whatever fails, since only then can it tell a ledger that has gone back. */
ServerSeries *server_books_series(ServerBooks *books, const char *name, TsrError *error);

#endif
