/* What `tessera series` prints about a series or a code. */
#ifndef CLI_SERIES_REPORT_H
#define CLI_SERIES_REPORT_H

#include <glib.h>
#include <tessera/ledger.h>

#include "internal/autoptr.h"

/* These two return the exit status. A NULL ledger has no series. */
int cli_print_series(TsrSeries *series, bool as_json);
int cli_print_series_list(TsrLedger *ledger, bool as_json);

void cli_print_verdict(const TsrCodeVerdict *verdict, bool accepted, bool as_json);

#endif
