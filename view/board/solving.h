/* The solver, as a job. */
#ifndef VIEW_BOARD_SOLVING_H
#define VIEW_BOARD_SOLVING_H

#include "view/board/search.h"
#include "view/job.h"

/* The answer is borrowed, and is NULL if the search was stopped or could not run. */
typedef void (*ViewSolvedFunc)(void *owner, const ViewAnswer *answer);

typedef enum {
    VIEW_SOLVE_FOR_HINT,
    VIEW_SOLVE_WHILE_EDITING,
    VIEW_SOLVE_FOR_DISTANCE,
} ViewSolvePurpose;

/* Solves a copy of the board, within the budgets of that purpose and of the host. The job's
 * progress is a count of moves that no solution can go below. */
void view_start_solving(ViewJob **slot, const TsrBoard *board, ViewSolvePurpose purpose,
                        ViewSolvedFunc solved, void *owner);

/* The same for a spare block, on a board whose fewest moves are `moves`. */
void view_start_finding_spare(ViewJob **slot, const TsrBoard *board, int moves,
                              ViewSolvedFunc solved, void *owner);

/* ---- For a front end whose threads share no memory ---- */

typedef struct ViewSolving ViewSolving;

/* Neither may call view_solving_finish() before it has returned. */
typedef struct {
    /* Have view_search() run somewhere. The search is borrowed. */
    void (*start)(ViewSolving *solving, const ViewSearch *search);
    /* It is no longer wanted: end it early. */
    void (*stop)(ViewSolving *solving);
} ViewRemoteSolver;

/* It is borrowed, and gets each search from now on. With NULL, as at first, the job runner does. */
void view_set_remote_solver(const ViewRemoteSolver *solver);

void view_solving_report(ViewSolving *solving, int64_t lower_bound);

/* Once for each, even if it was stopped. It frees `solving`. The answer is as for ViewSolvedFunc.
 */
void view_solving_finish(ViewSolving *solving, const ViewAnswer *answer);

#endif
