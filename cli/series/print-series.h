/* What `tessera series` prints about a series. */
#ifndef CLI_SERIES_PRINT_SERIES_H
#define CLI_SERIES_PRINT_SERIES_H

#include <glib.h>
#include <tessera/ledger.h>

#include "internal/autoptr.h"

/* These two return the exit status. A NULL ledger has no series. */
int cli_print_series(TsrSeries *series, bool as_json);
int cli_print_series_list(TsrLedger *ledger, bool as_json);

#endif
