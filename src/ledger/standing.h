/* How codes stand in a ledger: issued or not, redeemed, cancelled or expired. */
#ifndef TSR_LEDGER_STANDING_H
#define TSR_LEDGER_STANDING_H

#include "ledger/series.h"
#include "ledger/verdict.h"

/* A code that fits the shape, and its verdict so far. */
typedef struct {
    TsrCodeVerdict *verdict;
    const char *ref; /* that it is to be redeemed with, or NULL */
    uint64_t serial; /* that it has if it was issued, or 0 if it never can be */
    TsrDigits digits;
    const char *key[3];      /* the series and the serial number, as a statement's values */
    const char *with_ref[4]; /* and the ref */
} TsrCase;

/* Starts a verdict, which the caller frees, without asking the ledger. A malformed code's is final.
 * The case must not move afterwards. */
void tsr_case_open(TsrCase *self, const TsrSeries *series, const char *typed, const char *ref);

/* Makes the changes of `exchange`, and in the same transaction brings the verdicts up to date. One
 * that is redeemed is left as TSR_CODE_STATUS_ALREADY_REDEEMED. */
bool tsr_cases_settle(TsrSeries *series, TsrCase *const *cases, size_t count, TsrExchange exchange,
                      TsrError *error);

#endif
