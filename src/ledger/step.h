/* The transactions that move a series' counter, and keep its batches in step. */
#ifndef TSR_LEDGER_STEP_H
#define TSR_LEDGER_STEP_H

#include "ledger/batch.h"

/* What a new batch is to be, and then the batch. */
typedef struct {
    const char *label; /* a proper one, or NULL */
    int64_t expires;
    TsrBatch *batch; /* the caller's */
} TsrBatchOrder;

/* Fails if the ledger would refuse the order, so that no time is spent on its codes. */
bool tsr_series_check_order(TsrSeries *series, const TsrBatchOrder *order, TsrError *error);

/* Adds `step` to the ledger's mark if its counter is from the one last seen to `highest`. Either
 * way, `seen` is then up to date. With no order, the codes join the loose batch. */
bool tsr_series_try_step(TsrSeries *series, TsrMark step, uint64_t highest, TsrBatchOrder *order,
                         bool *taken, TsrError *error);

/* Moves the ledger's mark on to `goal`, unless it is past that. What it passes over is a batch. */
bool tsr_series_raise_to(TsrSeries *series, TsrMark goal, TsrError *error);

#endif
