/* Checking and redeeming. */
#ifndef SERVER_LEDGER_JUDGE_H
#define SERVER_LEDGER_JUDGE_H

#include "server/ledger/task.h"

/* Answers tasks of one series: with one commit, unless a token is near its limit of wrong codes.
 * After a failure, some are left unanswered. */
bool server_judge(TsrSeries *series, ServerTask **tasks, size_t count, TsrError *error);

#endif
