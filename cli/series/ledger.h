/* The ledger that a command works on. */
#ifndef CLI_SERIES_LEDGER_H
#define CLI_SERIES_LEDGER_H

#include <tessera/ledger.h>

#include "frame/call.h"
#include "internal/autoptr.h"

/* --ledger, which the functions below need. The commands under `series` have it already. */
extern const CliOption cli_ledger_options[];

/* Adds TSR_LEDGER_ON_DEMAND to `flags`, and prints the ledger's warning if it has one. */
TsrLedger *cli_open_ledger(const CliCall *call, unsigned flags, TsrError *error);

/* These two return NULL after a message. The series is the one that the first argument names. */
TsrLedger *cli_open_existing_ledger(const CliCall *call);
TsrSeries *cli_open_series(const CliCall *call);

/* Whether the output failed, other than by a reader who had had enough. A command that has changed
 * the ledger then says so, or its status would be taken to mean that nothing happened. */
bool cli_output_was_lost(void);

/* A command line to suggest: "tessera COMMAND NAME", then `options`, which ends in NULL, and this
 * call's ledger, all quoted for a shell. NAME is the call's first argument. The caller frees it. */
char *cli_ledger_command_line(const CliCall *call, const char *command, const char *const *options);

/* A socket would take the place of a closed standard stream, and be sent what is printed. Writes to
 * these stand-ins still fail. Opening a ledger here does it too. */
void cli_fill_closed_streams(void);

#endif
