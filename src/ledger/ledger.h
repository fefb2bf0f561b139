#ifndef TSR_LEDGER_LEDGER_H
#define TSR_LEDGER_LEDGER_H

#include <glib.h>
#include <tessera/ledger.h>

#include "autoptr.h"

/* Another hold on a ledger, to be given up with tsr_ledger_free(). */
TsrLedger *tsr_ledger_ref(TsrLedger *ledger);

/* What messages call it. It holds no password. */
const char *tsr_ledger_title(const TsrLedger *ledger);

/* Runs one statement as a transaction of its own, with `values` for $1, $2 and so on. Returns the
 * cells of the result as text, row by row. */
GPtrArray *tsr_ledger_run(TsrLedger *ledger, const char *sql, const char *const *values,
                          TsrError *error);

#define TSR_VALUES(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    char text[24];
} TsrDigits;

/* A number as one of those values: tsr_digits(n).text lasts to the end of the statement. */
TsrDigits tsr_digits(uint64_t number);

/* Reads a cell that must hold a number from 0 to 2^63 - 1. */
bool tsr_ledger_number(const TsrLedger *ledger, const GPtrArray *cells, unsigned index,
                       uint64_t *number, TsrError *error);

#endif
