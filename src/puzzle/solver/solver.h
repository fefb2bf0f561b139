#ifndef TSR_SOLVER_SOLVER_H
#define TSR_SOLVER_SOLVER_H

#include <glib.h>
#include <tessera/solver.h>

#include "internal/autoptr.h"

/* The caller frees it. */
TsrSolver *tsr_solver_copy(const TsrSolver *solver);

/* In seconds, or 0 if it has none. */
double tsr_solver_time_budget(const TsrSolver *solver);

/* Gives up, as TSR_SOLVE_OUT_OF_TIME, once no solution can cost `ceiling` or less. */
void tsr_solver_set_ceiling(TsrSolver *solver, int64_t ceiling);

/* For a caller that needs only the best cost: any solution of that cost will do. */
void tsr_solver_ignore_ties(TsrSolver *solver);

#endif
