/* Requests that were waiting at the same time. */
#ifndef SERVER_LEDGER_GROUP_H
#define SERVER_LEDGER_GROUP_H

#include "server/ledger/books.h"

/* Gives each ServerRequest its answer. Their tokens are looked up now, after they all arrived, so
 * none that was revoked before a request was sent lets it in. */
void server_group_answer(ServerBooks *books, const GPtrArray *requests);

#endif
