/* Usage: time-search textbook|tessera LEVEL...
 *
 * Prints a line for each level: its fewest moves or -1, the positions stored, and the seconds that
 * the search alone took. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <tessera/level.h>

#include "puzzle/solver/solver.h"
#include "textbook.h"

static TextbookAnswer tessera_solve(const TsrBoard *board)
{
    g_autoptr(TsrSolver) solver = tsr_solver_new();
    g_autoptr(TsrSolution) solution = tsr_solver_solve(solver, board, NULL, NULL, NULL);
    bool solved = tsr_solution_result(solution) == TSR_SOLVE_SOLVED;
    return (TextbookAnswer){solved ? tsr_solution_score(solution).moves : -1,
                            tsr_solution_positions(solution)};
}

int main(int argc, char **argv)
{
    for (int i = 2; i < argc; i++) {
        TsrError error;
        TsrLevel *level = tsr_level_load(argv[i], &error);
        if (!level || !tsr_board_check(tsr_level_board(level), &error)) {
            fprintf(stderr, "%s\n", error.message);
            return 2;
        }
        int64_t start = g_get_monotonic_time();
        TextbookAnswer answer = strcmp(argv[1], "textbook") == 0
                                    ? textbook_solve(tsr_level_board(level), TSR_METRIC_MOVES)
                                    : tessera_solve(tsr_level_board(level));
        printf("%" PRId64 " %" PRIu64 " %.6f\n", answer.cost, answer.positions,
               (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC);
        tsr_level_free(level);
    }
    return 0;
}
