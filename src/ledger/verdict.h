#ifndef TSR_LEDGER_VERDICT_H
#define TSR_LEDGER_VERDICT_H

#include <tessera/ledger.h>

struct TsrCodeVerdict {
    TsrCodeStatus status;
    bool changed;
    char *message, *code, *batch, *ref;
    uint64_t serial;
    int64_t redeemed_at, expires, cancelled_at, undone_at;
};

/* What was asked for. */
typedef enum {
    TSR_DEED_CHECK,
    TSR_DEED_REDEEM,
    TSR_DEED_CANCEL,
    TSR_DEED_UNREDEEM,
} TsrDeed;

/* Gives a verdict its message, unless it has one. */
void tsr_code_verdict_word(TsrCodeVerdict *verdict, TsrDeed deed);

#endif
