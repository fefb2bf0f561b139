/* Opening a ledger, and running statements on it once its schema is known. */
#ifndef TSR_LEDGER_LEDGER_H
#define TSR_LEDGER_LEDGER_H

#include "ledger/connection.h"

/* Another hold on a ledger, to be given up with tsr_ledger_free(). */
TsrLedger *tsr_ledger_ref(TsrLedger *ledger);

/* False for what may be a mistyped address. As a file's name, messages would show its password. */
bool tsr_location_is_file(const char *location);

/* Runs one statement that may write, as a transaction of its own. */
GPtrArray *tsr_ledger_run(TsrLedger *ledger, const char *sql, const char *const *values,
                          TsrError *error);

/* Runs one query of the series, counters or redemptions, whose rows must come in a fixed order.
 * Where those tables have copies, it fails unless the copies give the same answer. `series` is for
 * the message, and may be NULL. */
GPtrArray *tsr_ledger_read(TsrLedger *ledger, const char *series, const char *sql,
                           const char *const *values, TsrError *error);

#endif
