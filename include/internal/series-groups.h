/* Serving many clients of a series with few transactions. Not in the browser, and not promised. */
#ifndef TSR_INTERNAL_SERIES_GROUPS_H
#define TSR_INTERNAL_SERIES_GROUPS_H

#include <glib.h>
#include <tessera/ledger.h>

/* One code to check, or to redeem. */
typedef struct {
    const char *typed;
    bool redeem;
    const char *ref;         /* NULL, or one that tsr_check_ref() has passed */
    TsrCodeVerdict *verdict; /* the answer, which the caller frees */
} TsrCodeQuestion;

/* Fails with TSR_ERROR_INVALID or TSR_ERROR_LIMIT for what tsr_series_redeem_ref() would refuse. */
bool tsr_check_ref(const char *ref, TsrError *error);

/* The same for the label and expiry of tsr_series_issue_batch(), so that a caller can tell a fault
 * of the request from one of the ledger. It does not know whether the expiry lies ahead. */
bool tsr_check_batch(const char *label, int64_t expires, TsrError *error);

/* Answers them all with one read and at most one commit. Of several that redeem one code, the first
 * wins. After a failure none has a verdict. */
bool tsr_series_judge(TsrSeries *series, TsrCodeQuestion *questions, size_t count, TsrError *error);

/* Adds `count` codes to `codes`, which frees them with g_free(). After a failure it may have added
 * some, and those are good. It makes sure that the lease's batch has not been cancelled. Unlike
 * tsr_lease_next(), it reserves ahead only as many as it has just been asked for, up to the lease's
 * size, so a quiet service leaves no code reserved that nobody was given. */
bool tsr_lease_take(TsrLease *lease, size_t count, GPtrArray *codes, TsrError *error);

/* Fails unless the ledger answers now. */
bool tsr_ledger_probe(TsrLedger *ledger, TsrError *error);

#endif
