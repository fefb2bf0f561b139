/* What the editor needs to review a level as the generator does, and to act on it. */
#ifndef TSR_REVIEW_H
#define TSR_REVIEW_H

#include <tessera/level.h>
#include <tessera/solver.h>

/* A block is spare if the board takes exactly as many moves without it. So one that is needed as a
 * stop is not, and nor is one that bars a shorter way. Two may each be spare, but not both at once.
 *
 * Finds the first on a board whose fewest moves are `moves`, 1 or more. The solver's budgets hold
 * for all the searches together. False if there is none, or none was proved before a budget ran out
 * or `progress` cancelled. */
bool tsr_solver_find_spare_block(const TsrSolver *solver, const TsrBoard *board, int moves,
                                 TsrProgressFunc progress, void *data, size_t *block);

/* Outright, for the board as it plays now. Moves or distance may be 0, for no claim. */
void tsr_level_set_creator_score(TsrLevel *level, TsrScore score);

#endif
