/* The solver, as a job. */
#ifndef VIEW_BOARD_SOLVING_H
#define VIEW_BOARD_SOLVING_H

#include <tessera/solver.h>

#include "view/job.h"

/* The solution is borrowed, and is NULL if the search was stopped or could not run. */
typedef void (*ViewSolvedFunc)(void *owner, const TsrSolution *solution);

typedef enum {
    VIEW_SOLVE_FOR_HINT,
    VIEW_SOLVE_WHILE_EDITING,
} ViewSolvePurpose;

/* Solves a copy of the board, within the budget of that purpose. The job's progress is a count of
 * moves that no solution can go below. */
void view_start_solving(ViewJob **slot, const TsrBoard *board, ViewSolvePurpose purpose,
                        ViewSolvedFunc solved, void *owner);

#endif
