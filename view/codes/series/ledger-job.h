/* One visit to a ledger, which may be slow or far away, and so is a job. Whatever
 * else it does, it brings back the ledger's series and the state of one of them. */
#ifndef VIEW_CODES_SERIES_LEDGER_JOB_H
#define VIEW_CODES_SERIES_LEDGER_JOB_H

#include <tessera/ledger.h>

#include "view/codes/series/answer.h"
#include "view/codes/shape-spec.h"
#include "view/job.h"

typedef struct {
    ViewJob *job;
    unsigned ticket;
    char *location;      /* NULL for the usual ledger */
    char *name;          /* if it is NULL or gone, the first series stands in */
    ViewShapeSpec *spec; /* to create the series with */
    char *typed;         /* a code to judge */
    ViewCodeRequest request;
    char *ref; /* to redeem it with, or NULL */

    char **names;  /* NULL if there is no ledger yet */
    char *warning; /* or NULL */
    TsrSeries *series;
    uint64_t redeemed;
    TsrCodeVerdict *verdict;
} ViewLedgerJob;

/* For a ViewJobKind. */
bool view_ledger_job_run(void *data, ViewJob *running, TsrError *error);
void view_ledger_job_free(void *data);

#endif
