#ifndef TSR_LEDGER_LEDGER_H
#define TSR_LEDGER_LEDGER_H

#include <glib.h>
#include <tessera/ledger.h>

#include "internal/autoptr.h"
#include "ledger/database.h"

struct TsrLedger {
    const TsrDatabase *database;
    char *location;
    char *warning;       /* or NULL */
    bool on_demand;      /* see TSR_LEDGER_ON_DEMAND */
    void *connection;    /* NULL once lost */
    unsigned generation; /* of the process that connected */
    struct {
        bool known;
        bool has_copies;
        bool has_exclusions;
    } tables;
};

/* Another hold on a ledger, to be given up with tsr_ledger_free(). */
TsrLedger *tsr_ledger_ref(TsrLedger *ledger);

/* False for what may be a mistyped address. As a file's name, messages would show its password. */
bool tsr_location_is_file(const char *location);

/* What messages call it. It holds no password. */
const char *tsr_ledger_title(const TsrLedger *ledger);

/* Waits its turn, and returns the cells of every result as text, row by row. */
GPtrArray *tsr_ledger_transact(TsrLedger *ledger, TsrTransaction transaction, TsrError *error);

/* Runs one statement that may write, as a transaction of its own. */
GPtrArray *tsr_ledger_run(TsrLedger *ledger, const char *sql, const char *const *values,
                          TsrError *error);

/* Runs one query of the series, counters or redemptions, whose rows must come in a fixed order.
 * Where those tables have copies, it fails unless the copies give the same answer. `series` is for
 * the message, and may be NULL. */
GPtrArray *tsr_ledger_read(TsrLedger *ledger, const char *series, const char *sql,
                           const char *const *values, TsrError *error);

/* Is false. `series` may be NULL. */
bool tsr_ledger_fail_damaged(const TsrLedger *ledger, const char *series, TsrError *error);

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
