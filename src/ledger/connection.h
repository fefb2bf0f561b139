/* A ledger's connection to its database: transactions, and the values that go in and come out. */
#ifndef TSR_LEDGER_CONNECTION_H
#define TSR_LEDGER_CONNECTION_H

#include <glib.h>
#include <tessera/ledger.h>

#include "internal/autoptr.h"
#include "ledger/database.h"

typedef enum {
    TSR_STAGE_OLD,    /* the tables of release 1.0, which could not be upgraded from here */
    TSR_STAGE_HIDDEN, /* upgraded, but this role has rights to only the old tables */
    TSR_STAGE_SHARED, /* upgraded, and release 1.0 may still use it */
    TSR_STAGE_CLOSED, /* to release 1.0 */
} TsrStage;

struct TsrLedger {
    const TsrDatabase *database;
    char *location;
    char *warning;       /* or NULL */
    bool on_demand;      /* see TSR_LEDGER_ON_DEMAND */
    void *connection;    /* NULL once lost */
    unsigned generation; /* of the process that connected */
    struct {
        bool known;
        bool lacked_table; /* in the last transaction */
        TsrStage stage;
        bool may_alter;
        bool has_copies;
        bool has_exclusions;
    } schema;
};

/* What messages call it. It holds no password. */
const char *tsr_ledger_title(const TsrLedger *ledger);

/* Connects, unless this process has a connection that is alive. */
bool tsr_ledger_connect(TsrLedger *ledger, bool create, TsrError *error);
void tsr_ledger_disconnect(TsrLedger *ledger);

/* Waits its turn, and returns the cells of every result as text, row by row. */
GPtrArray *tsr_ledger_transact(TsrLedger *ledger, TsrTransaction transaction, TsrError *error);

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

/* The same for a time, which is 0 if the cell is empty. */
bool tsr_ledger_time(const TsrLedger *ledger, const GPtrArray *cells, unsigned index,
                     int64_t *seconds, TsrError *error);

#endif
