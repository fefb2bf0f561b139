#include "series/ledger.h"

#include <poll.h>
#include <unistd.h>

#include "frame/output.h"

const CliOption cli_ledger_options[] = {
    {"ledger", CLI_PATH, "FILE|URL", "An SQLite file, or postgresql://USER@HOST/DATABASE"},
    {NULL},
};

TsrLedger *cli_open_ledger(const CliCall *call, unsigned flags, TsrError *error)
{
    TsrLedger *ledger =
        tsr_ledger_open(cli_text(call, "ledger"), flags | TSR_LEDGER_ON_DEMAND, error);
    if (ledger && tsr_ledger_warning(ledger))
        cli_note("warning: %s", tsr_ledger_warning(ledger));
    return ledger;
}

TsrLedger *cli_open_existing_ledger(const CliCall *call)
{
    TsrError error;
    TsrLedger *ledger = cli_open_ledger(call, 0, &error);
    if (!ledger && error.code == TSR_ERROR_NOT_FOUND && !cli_given(call, "ledger"))
        cli_fail("there is no series yet; 'tessera series create NAME' starts one");
    else if (!ledger)
        cli_report(&error);
    return ledger;
}

TsrSeries *cli_open_series(const CliCall *call)
{
    g_autoptr(TsrLedger) ledger = cli_open_existing_ledger(call);
    if (!ledger)
        return NULL;
    TsrError error;
    TsrSeries *series = tsr_series_open(ledger, cli_argument(call, 0), &error);
    if (!series)
        cli_report(&error);
    return series;
}

bool cli_output_was_lost(void)
{
    struct pollfd output = {STDOUT_FILENO};
    return !cli_flush() && !(poll(&output, 1, 0) > 0 && output.revents & (POLLERR | POLLHUP));
}
