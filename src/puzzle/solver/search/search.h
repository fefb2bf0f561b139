/* Dijkstra's search of one room, from the start and from the goals at once. */
#ifndef TSR_SOLVER_SEARCH_SEARCH_H
#define TSR_SOLVER_SEARCH_SEARCH_H

#include "puzzle/solver/positions/room.h"
#include "puzzle/solver/search/plan.h"

typedef struct {
    TsrSolveResult result;
    int64_t bound; /* the cost, if solved */
    uint64_t positions;
    bool ties_broken;
} TsrSearchReport;

/* The room must not be won already. If it is solved, appends to `slides` as tsr_trace_slides()
 * gives them. A budget that runs out while ties are broken leaves it solved. */
TsrSearchReport tsr_search(const TsrRoom *room, const TsrSearchPlan *plan, GArray *slides);

#endif
