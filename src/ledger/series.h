#ifndef TSR_LEDGER_SERIES_H
#define TSR_LEDGER_SERIES_H

#include "codes/run.h"
#include "internal/autoptr.h"
#include "ledger/ledger.h"

/* A point in a series. A code's serial number is its counter plus one. */
typedef struct {
    uint64_t counter; /* the first that is not reserved */
    uint64_t issued;  /* how many codes the counters below it give; fewer only with filters */
} TsrMark;

struct TsrSeries {
    TsrLedger *ledger;
    char *name;
    int64_t created;
    TsrShape *shape;
    TsrPermutation *permutation;
    TsrPress *press;  /* for one code at a time */
    char *outline_id; /* while the permutation lacks the excluded codes; see exclusions.h */
    uint64_t limit;   /* of the counter, which is stored in a signed 64-bit column */
    TsrMark seen;     /* where the ledger last stood */
};

/* Gives the permutation its excluded codes, if it lacks them. */
bool tsr_series_complete(TsrSeries *series, TsrError *error);

/* As tsr_series_issue(), but the codes join the loose batch of batch.h. */
TsrCodes *tsr_series_reserve(TsrSeries *series, uint64_t count, TsrError *error);

/* Brings `seen` up to date. Fails with TSR_ERROR_CONFLICT if the ledger has gone back. */
bool tsr_series_refresh(TsrSeries *series, TsrError *error);

#define TSR_SELECT_MARK "SELECT counter, issued FROM tessera_counters WHERE series = $1"
#define TSR_MARK_CELLS 2

/* Takes `seen` from cells that start with that query's, as tsr_series_refresh() does. */
bool tsr_series_observe(TsrSeries *series, const GPtrArray *cells, TsrError *error);

#endif
