/* What can be said about a room without searching it. */
#ifndef TSR_SOLVER_POSITIONS_BOUND_H
#define TSR_SOLVER_POSITIONS_BOUND_H

#include <tessera/solver.h>

/* A cost that no solution can beat, or -1 if the plates cannot each have a block of their own. */
int64_t tsr_board_lower_bound(const TsrBoard *board, TsrMetric metric);

#endif
