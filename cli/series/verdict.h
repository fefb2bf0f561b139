/* What the commands that take one code have in common. */
#ifndef CLI_SERIES_VERDICT_H
#define CLI_SERIES_VERDICT_H

#include <tessera/ledger.h>

#include "frame/call.h"

typedef struct {
    TsrCodeVerdict *(*ask)(const CliCall *call, TsrSeries *series, const char *typed,
                           TsrError *error);
    bool (*is_yes)(const TsrCodeVerdict *verdict);
    bool only_reads;
} CliCodeQuestion;

/* Asks about the code in the arguments after the series' name, and prints the verdict. Returns the
 * exit status. */
int cli_judge_code(const CliCall *call, const CliCodeQuestion *question);

/* On a terminal, the sign before an answer. */
void cli_print_sign(bool yes, bool doubtful);

#endif
