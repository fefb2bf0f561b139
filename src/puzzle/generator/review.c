#include "puzzle/generator/review.h"

#include "base/error.h"
#include "internal/review.h"
#include "puzzle/rules.h"
#include "puzzle/solver/solver.h"

static bool pass_on_progress(uint64_t done, uint64_t total, void *data)
{
    const TsrReviewer *reviewer = data;
    return !reviewer->go_on || reviewer->go_on(reviewer->data);
}

int tsr_review_moves(TsrReviewer *reviewer, const TsrBoard *board, int most)
{
    if (reviewer->error.code != TSR_OK)
        return 0;
    g_autoptr(TsrSolver) solver =
        reviewer->solver ? tsr_solver_copy(reviewer->solver) : tsr_solver_new();
    tsr_solver_set_metric(solver, TSR_METRIC_MOVES);
    tsr_solver_set_ceiling(solver, most);
    tsr_solver_ignore_ties(solver);
    g_autoptr(TsrSolution) solution =
        tsr_solver_solve(solver, board, pass_on_progress, reviewer, &reviewer->error);
    if (!solution)
        return 0;
    if (tsr_solution_result(solution) == TSR_SOLVE_OUT_OF_MEMORY)
        tsr_error_set(&reviewer->error, TSR_ERROR_LIMIT,
                      "proving such a level takes too much memory; try fewer blocks or tiles");
    int64_t moves = tsr_solution_score(solution).moves;
    return moves <= most ? (int)moves : 0;
}

static bool find_spare(TsrReviewer *reviewer, const TsrBoard *board, int moves, size_t *block)
{
    for (size_t i = 0; i < tsr_board_block_count(board); i++) {
        g_autoptr(TsrBoard) without = tsr_board_copy(board);
        tsr_board_remove_block(without, tsr_board_block(board, i).cell);
        if (tsr_review_moves(reviewer, without, moves) == moves) {
            *block = i;
            return true;
        }
    }
    return false;
}

bool tsr_review_blocks_matter(TsrReviewer *reviewer, const TsrBoard *board, int moves)
{
    size_t spare;
    return !find_spare(reviewer, board, moves, &spare);
}

typedef struct {
    double seconds;
    int64_t started;
    TsrProgressFunc progress;
    void *data;
} Allowance;

static bool is_allowed(void *data)
{
    const Allowance *allowance = data;
    double spent = (double)(g_get_monotonic_time() - allowance->started) / G_USEC_PER_SEC;
    return (allowance->seconds <= 0 || spent <= allowance->seconds) &&
           (!allowance->progress || allowance->progress(0, 0, allowance->data));
}

bool tsr_solver_find_spare_block(const TsrSolver *solver, const TsrBoard *board, int moves,
                                 TsrProgressFunc progress, void *data, size_t *block)
{
    Allowance allowance = {tsr_solver_time_budget(solver), g_get_monotonic_time(), progress, data};
    TsrReviewer reviewer = {is_allowed, &allowance, .solver = solver};
    return find_spare(&reviewer, board, moves, block);
}

/* Without its rule, a wildcard is just one more colour. */
static int color_without(TsrMechanic mechanic, int color)
{
    if (mechanic == TSR_MECHANIC_WILDCARD)
        return color == TSR_COLOR_ANY ? G_MAXINT : color;
    return mechanic == TSR_MECHANIC_COLOR ? 0 : color;
}

static TsrBoard *board_without(TsrMechanic mechanic, const TsrBoard *board)
{
    TsrBoard *plainer = tsr_board_copy(board);
    for (size_t i = 0; i < tsr_board_plate_count(board); i++) {
        TsrPlate plate = tsr_board_plate(board, i);
        plate.color = color_without(mechanic, plate.color);
        tsr_board_remove_plate(plainer, plate.cell);
        tsr_board_add_plate(plainer, plate, NULL);
    }
    for (size_t i = 0; i < tsr_board_block_count(board); i++) {
        TsrBlock block = tsr_board_block(board, i);
        block.color = color_without(mechanic, block.color);
        if (mechanic == TSR_MECHANIC_HOLLOW && block.kind == TSR_BLOCK_HOLLOW)
            block = (TsrBlock){block.cell, TSR_BLOCK_STANDARD, TSR_COLOR_ANY};
        tsr_board_remove_block(plainer, block.cell);
        tsr_board_add_block(plainer, block, NULL);
    }
    return plainer;
}

bool tsr_review_mechanic_matters(TsrReviewer *reviewer, const TsrBoard *board, int moves,
                                 TsrMechanic mechanic)
{
    if (mechanic == TSR_MECHANIC_STANDARD)
        return true;
    if (mechanic == TSR_MECHANIC_WILDCARD &&
        !tsr_review_mechanic_matters(reviewer, board, moves, TSR_MECHANIC_COLOR))
        return false;
    g_autoptr(TsrBoard) plainer = board_without(mechanic, board);
    return tsr_review_moves(reviewer, plainer, moves) != moves;
}
