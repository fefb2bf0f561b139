/* What a search is to prove, and within what budgets. */
#ifndef TSR_SOLVER_SEARCH_PLAN_H
#define TSR_SOLVER_SEARCH_PLAN_H

#include <tessera/solver.h>

typedef struct {
    TsrMetric metric;
    bool break_ties; /* by the other metric */
    uint64_t memory;
    unsigned threads;
    int64_t floor; /* a lower bound known beforehand */
    /* Called between rounds with the lower bound so far. Returning false ends the search, as
     * TSR_SOLVE_OUT_OF_TIME. */
    bool (*go_on)(int64_t bound, void *data);
    void *data;
} TsrSearchPlan;

#endif
