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

/* Changes and then queries, as one transaction. Their SQL is as tsr_ledger_spell() takes it. */
typedef struct {
    TsrAccess access;
    const char *series;          /* for messages, or NULL */
    const TsrStatement *changes; /* which return no rows */
    size_t change_count;
    const TsrStatement *queries; /* whose rows come in a fixed order */
    size_t query_count;
    int64_t *now;      /* NULL, or is told the ledger's time after the changes */
    bool may_be_blind; /* it is right even for a role from which the upgrade is hidden */
} TsrExchange;

/* Returns the cells of the queries. Where the tables have copies, it fails, and changes nothing,
 * unless the copies give the same answer. */
GPtrArray *tsr_ledger_exchange(TsrLedger *ledger, const TsrExchange *exchange, TsrError *error);

/* The same for one query. */
GPtrArray *tsr_ledger_read(TsrLedger *ledger, const char *series, const char *sql,
                           const char *const *values, TsrError *error);

#endif
