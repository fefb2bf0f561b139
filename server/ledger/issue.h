/* Issuing. */
#ifndef SERVER_LEDGER_ISSUE_H
#define SERVER_LEDGER_ISSUE_H

#include "server/ledger/task.h"

/* Answers tasks of one series. Those for one plain code share its lease, and each other is a batch.
 * After a failure, some are left unanswered. */
bool server_issue(const ServerSeries *open, ServerTask **tasks, size_t count, TsrError *error);

#endif
