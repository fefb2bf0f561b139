/* The solver, as a job. */
#ifndef VIEW_BOARD_SOLVING_H
#define VIEW_BOARD_SOLVING_H

#include <tessera/solver.h>

#include "view/job.h"

/* The solution is borrowed, and is NULL if the search was stopped or could not run. */
typedef void (*ViewSolvedFunc)(void *owner, const TsrSolution *solution);

/* Solves a copy of the board, giving up after `seconds`. The job's progress is a count of moves
 * that no solution can go below. */
void view_start_solving(ViewJob **slot, const TsrBoard *board, double seconds,
                        ViewSolvedFunc solved, void *owner);

#endif
