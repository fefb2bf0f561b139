#include "sketch.h"

#define TEN_MOVES ".A##a./.....A/....../..##a."
/* Too large for any test to finish. */
#define VAST "A.B.C.D.H./........../.H......../....ab..../....cd..../........../.........H"

static void test_hint_follows_a_best_line_from_anywhere(void)
{
    g_autoptr(TsrBoard) board = sketch_at(TEN_MOVES, -3, 8);
    g_autoptr(TsrSolver) solver = tsr_solver_new();
    g_autoptr(TsrGame) game = tsr_game_new(board, NULL);
    g_assert_true(tsr_game_replay(game, "1,0L", NULL));
    for (int64_t before = -1; before != 0;) {
        g_autoptr(TsrBoard) position = tsr_game_position(game);
        g_autoptr(TsrSolution) hint = solve_and_replay(solver, position);
        int64_t left = tsr_solution_score(hint).moves;
        g_assert_true(before < 0 ? left > 5 : left == before - 1);
        g_assert_true(left == 0 || tsr_game_play(game, tsr_solution_moves(hint)[0], NULL, NULL));
        before = left;
    }
    g_assert_true(tsr_game_is_won(game));
}

static void assert_verdicts(const TsrSolver *solver, const char *rows,
                            const TsrScoreVerdict expected[4])
{
    g_autoptr(TsrBoard) board = sketch(rows);
    g_autoptr(TsrSolution) solution = solve_and_replay(solver, board);
    static const int64_t claims[] = {0, 1, 10, 500};
    for (size_t i = 0; i < G_N_ELEMENTS(claims); i++)
        g_assert_cmpint(tsr_solution_judge(solution, claims[i]), ==, expected[i]);
}

static void test_claims_are_judged_only_on_proof(void)
{
    g_autoptr(TsrSolver) solver = tsr_solver_new();
    assert_verdicts(solver, TEN_MOVES,
                    (TsrScoreVerdict[]){TSR_SCORE_VERDICT_UNKNOWN, TSR_SCORE_VERDICT_IMPOSSIBLE,
                                        TSR_SCORE_VERDICT_BEST, TSR_SCORE_VERDICT_BEATABLE});
    assert_verdicts(solver, "Aa.",
                    (TsrScoreVerdict[]){TSR_SCORE_VERDICT_UNKNOWN, TSR_SCORE_VERDICT_IMPOSSIBLE,
                                        TSR_SCORE_VERDICT_IMPOSSIBLE,
                                        TSR_SCORE_VERDICT_IMPOSSIBLE});
    tsr_solver_set_memory_budget(solver, 1);
    assert_verdicts(solver, TEN_MOVES,
                    (TsrScoreVerdict[]){TSR_SCORE_VERDICT_UNKNOWN, TSR_SCORE_VERDICT_IMPOSSIBLE,
                                        TSR_SCORE_VERDICT_UNKNOWN, TSR_SCORE_VERDICT_UNKNOWN});
}

static void test_any_budget_gives_the_answer_or_a_true_bound(void)
{
    g_autoptr(TsrBoard) board = sketch("A..#..B/......./.#a.b#./......./H..#..H");
    for (TsrMetric metric = TSR_METRIC_MOVES; metric <= TSR_METRIC_DISTANCE; metric++) {
        g_autoptr(TsrSolver) solver = tsr_solver_new();
        tsr_solver_set_metric(solver, metric);
        g_autoptr(TsrSolution) best = solve_and_replay(solver, board);
        TsrSolveResult result = TSR_SOLVE_OUT_OF_MEMORY;
        int64_t last_bound = 0;
        for (uint64_t bytes = 1024; result != TSR_SOLVE_SOLVED; bytes += bytes / 2) {
            tsr_solver_set_memory_budget(solver, bytes);
            g_autoptr(TsrSolution) solution = solve_and_replay(solver, board);
            result = tsr_solution_result(solution);
            g_assert_cmpuint(tsr_solution_positions(solution) * 8, <=, bytes);
            if (result == TSR_SOLVE_SOLVED) {
                g_assert_cmpint(tsr_solution_lower_bound(solution), ==,
                                tsr_solution_lower_bound(best));
                continue;
            }
            g_assert_cmpint(result, ==, TSR_SOLVE_OUT_OF_MEMORY);
            last_bound = tsr_solution_lower_bound(solution);
            g_assert_cmpint(last_bound, <=, tsr_solution_lower_bound(best));
        }
        g_assert_cmpint(last_bound, >, tsr_solution_lower_bound(best) / 2);
    }
}

/* The staircase is as short as a way can be, so it is proved at once. That no way as short has
 * fewer moves takes a search among all that the hollow blocks can do. */
static void test_a_budget_that_ends_among_ties_keeps_the_solution(void)
{
    g_autoptr(TsrBoard) board = sketch("A.#H.H.H.H/#.#.H.H.H./#........a");
    g_autoptr(TsrSolver) solver = tsr_solver_new();
    tsr_solver_set_metric(solver, TSR_METRIC_DISTANCE);
    for (int tight = 0; tight <= 1; tight++) {
        tsr_solver_set_memory_budget(solver, tight ? 128 << 10 : 0);
        g_autoptr(TsrSolution) solution = solve_and_replay(solver, board);
        g_assert_cmpstr(tsr_solution_text(solution), ==, "0,0R 1,0D 1,2R");
        g_assert_cmpint(tsr_solution_breaks_ties(solution), ==, !tight);
    }
}

static void test_time_budget_ends_the_search(void)
{
    g_autoptr(TsrBoard) board = sketch(VAST);
    g_autoptr(TsrSolver) solver = tsr_solver_new();
    tsr_solver_set_time_budget(solver, 0.02);
    g_autoptr(TsrSolution) solution = solve_and_replay(solver, board);
    g_assert_cmpint(tsr_solution_result(solution), ==, TSR_SOLVE_OUT_OF_TIME);
}

static bool cancel_at_ten(uint64_t bound, uint64_t total, void *last)
{
    g_assert_cmpuint(bound, >=, *(uint64_t *)last);
    g_assert_cmpuint(*(uint64_t *)last, <, 10);
    *(uint64_t *)last = bound;
    return bound < 10;
}

static void test_progress_rises_and_can_cancel(void)
{
    g_autoptr(TsrBoard) board = sketch("A.B.C./....../.ab.../.cd.../....../....HD");
    g_autoptr(TsrSolver) solver = tsr_solver_new();
    uint64_t last = 0;
    TsrError error;
    g_assert_null(tsr_solver_solve(solver, board, cancel_at_ten, &last, &error));
    g_assert_cmpint(error.code, ==, TSR_ERROR_CANCELLED);
}

static TsrBoard *largest_floor(void)
{
    TsrBoard *board = tsr_board_new();
    for (int i = 0; i < TSR_BOARD_MAX_SIDE * TSR_BOARD_MAX_SIDE; i++)
        tsr_board_add_tile(board, (TsrCell){i % TSR_BOARD_MAX_SIDE, i / TSR_BOARD_MAX_SIDE}, NULL);
    return board;
}

static void test_largest_board_is_solved_if_the_solution_is_short(void)
{
    g_autoptr(TsrBoard) board = largest_floor();
    for (int i = 0; i < TSR_BOARD_MAX_BLOCKS; i++)
        tsr_board_add_block(
            board, (TsrBlock){{i % 128, i / 128}, i == 128 ? TSR_BLOCK_STANDARD : TSR_BLOCK_HOLLOW},
            NULL);
    tsr_board_add_plate(board, (TsrPlate){{127, 127}}, NULL);
    g_autoptr(TsrSolver) solver = tsr_solver_new();
    g_autoptr(TsrSolution) solution = solve_and_replay(solver, board);
    g_assert_cmpstr(tsr_solution_text(solution), ==, "0,1D 0,127R");
}

static void test_long_corridor_is_measured_exactly(void)
{
    g_autoptr(TsrBoard) board = largest_floor();
    for (int y = 1; y < TSR_BOARD_MAX_SIDE; y += 2) {
        for (int x = 0; x < 127; x++)
            tsr_board_remove_tile(board, (TsrCell){y % 4 == 1 ? x : x + 1, y});
    }
    tsr_board_add_block(board, (TsrBlock){{0, 0}}, NULL);
    tsr_board_add_plate(board, (TsrPlate){{0, 127}}, NULL);
    g_autoptr(TsrSolver) solver = tsr_solver_new();
    tsr_solver_set_metric(solver, TSR_METRIC_DISTANCE);
    g_autoptr(TsrSolution) solution = solve_and_replay(solver, board);
    g_assert_cmpint(tsr_solution_score(solution).distance, ==, tsr_board_tile_count(board) - 1);
}

static void test_separate_rooms_add_up_and_do_not_multiply(void)
{
    g_autoptr(TsrBoard) board =
        sketch(TEN_MOVES "/#/" TEN_MOVES "/#/" TEN_MOVES "/#/HHH.../......");
    g_autoptr(TsrSolver) solver = tsr_solver_new();
    g_autoptr(TsrSolution) solution = solve_and_replay(solver, board);
    g_assert_cmpint(tsr_solution_score(solution).moves, ==, 30);
    g_assert_cmpuint(tsr_solution_positions(solution), <, 1000);
}

static void test_missing_block_is_seen_without_a_search(void)
{
    g_autoptr(TsrBoard) board = sketch(VAST "/a");
    g_autoptr(TsrSolver) solver = tsr_solver_new();
    g_autoptr(TsrSolution) solution = solve_and_replay(solver, board);
    g_assert_cmpint(tsr_solution_result(solution), ==, TSR_SOLVE_UNSOLVABLE);
    g_assert_cmpuint(tsr_solution_positions(solution), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/solver/hint-follows-a-best-line-from-anywhere",
                    test_hint_follows_a_best_line_from_anywhere);
    g_test_add_func("/solver/claims-are-judged-only-on-proof",
                    test_claims_are_judged_only_on_proof);
    g_test_add_func("/solver/any-budget-gives-the-answer-or-a-true-bound",
                    test_any_budget_gives_the_answer_or_a_true_bound);
    g_test_add_func("/solver/a-budget-that-ends-among-ties-keeps-the-solution",
                    test_a_budget_that_ends_among_ties_keeps_the_solution);
    g_test_add_func("/solver/time-budget-ends-the-search", test_time_budget_ends_the_search);
    g_test_add_func("/solver/progress-rises-and-can-cancel", test_progress_rises_and_can_cancel);
    g_test_add_func("/solver/largest-board-is-solved-if-the-solution-is-short",
                    test_largest_board_is_solved_if_the_solution_is_short);
    g_test_add_func("/solver/long-corridor-is-measured-exactly",
                    test_long_corridor_is_measured_exactly);
    g_test_add_func("/solver/separate-rooms-add-up-and-do-not-multiply",
                    test_separate_rooms_add_up_and_do_not_multiply);
    g_test_add_func("/solver/missing-block-is-seen-without-a-search",
                    test_missing_block_is_seen_without_a_search);
    return g_test_run();
}
