/* What the editor proves after "Solvable": the best score, and a spare block. */
#include "internal/autoptr.h"
#include "internal/review.h"
#include "tests/src/puzzle/sketch.h"
#include "tests/src/puzzle/textbook.h"
#include "tests/view/support/front-end.h"
#include "view/board/solving.h"
#include "view/editor/solvability.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewSolvability, view_solvability_free)

static void ignore(void *unused, bool is_news)
{
}

static ViewSolvability *judged(const TsrBoard *board)
{
    front_end_reset();
    ViewSolvability *solvability = view_solvability_new(ignore, NULL);
    view_solvability_judge(solvability, board);
    front_end_run_jobs();
    return solvability;
}

static void a_block_is_spare_only_if_it_does_no_work(void)
{
    static const struct {
        const char *rows;
        bool has_spare;
        TsrCell spare;
    } cases[] = {
        {"A.a/H##", true, {0, 1}},
        {"A.a#B.", true, {4, 0}}, /* in a room of its own */
        {"A.aH"},                 /* a stop that never moves */
        {"A.H.a/##.##/##.##"},    /* it bars a shorter way */
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TsrBoard) board = sketch(cases[i].rows);
        g_autoptr(ViewSolvability) solvability = judged(board);
        const TsrCell *spare = view_solvability_spare(solvability);
        g_assert_cmpint(view_solvability_state(solvability), ==, VIEW_SOLVABILITY_SOLVABLE);
        g_assert_cmpint(spare != NULL, ==, cases[i].has_spare);
        g_assert_cmpint(*view_solvability_remark(solvability) != '\0', ==, cases[i].has_spare);
        if (spare)
            g_assert_cmpmem(spare, sizeof *spare, &cases[i].spare, sizeof *spare);
    }
}

static void a_block_that_already_lights_a_plate_is_not_spare(void)
{
    g_autoptr(TsrBoard) board = sketch("A.a#B");
    g_assert_true(tsr_board_add_plate(board, (TsrPlate){{4, 0}, 1}, NULL));
    g_autoptr(ViewSolvability) solvability = judged(board);
    g_assert_cmpstr(view_solvability_news(solvability), ==, "Solvable in 1 move");
    g_assert_null(view_solvability_spare(solvability));
}

static TsrBoard *random_board(GRand *random)
{
    TsrBoard *board = tsr_board_new();
    for (int i = 0; i < 20; i++)
        if (g_rand_int_range(random, 0, 5) > 0)
            tsr_board_add_tile(board, (TsrCell){i % 5 - 7, i / 5 + 3}, NULL);
    int tiles = (int)tsr_board_tile_count(board);
    for (int i = g_rand_int_range(random, 2, 5); i > 0; i--) {
        TsrCell cell = tsr_board_tile(board, g_rand_int_range(random, 0, tiles));
        TsrBlockKind kind = g_rand_int_range(random, 0, 4) ? TSR_BLOCK_STANDARD : TSR_BLOCK_HOLLOW;
        tsr_board_add_block(board, (TsrBlock){cell, kind, g_rand_int_range(random, -1, 2)}, NULL);
    }
    for (int i = g_rand_int_range(random, 1, 3); i > 0; i--) {
        TsrCell cell = tsr_board_tile(board, g_rand_int_range(random, 0, tiles));
        tsr_board_add_plate(board, (TsrPlate){cell, g_rand_int_range(random, -1, 2)}, NULL);
    }
    return board;
}

static bool textbook_finds_spare(const TsrBoard *board, int64_t moves, TsrCell *cell)
{
    for (size_t i = 0; i < tsr_board_block_count(board); i++) {
        g_autoptr(TsrBoard) without = tsr_board_copy(board);
        *cell = tsr_board_block(board, i).cell;
        tsr_board_remove_block(without, *cell);
        if (textbook_solve(without, TSR_METRIC_MOVES).cost == moves)
            return true;
    }
    return false;
}

static void the_textbook_search_agrees_on_random_boards(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(16);
    int with_spare = 0;
    int without_spare = 0;
    int with_two_bests = 0;
    for (int i = 0; i < 500; i++) {
        g_autoptr(TsrBoard) board = random_board(random);
        g_autoptr(ViewSolvability) solvability = judged(board);
        const TsrScore *best = view_solvability_best(solvability);
        const TsrCell *spare = view_solvability_spare(solvability);
        TextbookAnswer fewest = textbook_solve_and_break_ties(board, TSR_METRIC_MOVES);
        if (fewest.cost < 1) {
            g_assert_true(!best && !spare);
            continue;
        }
        g_assert_cmpint(best->moves, ==, fewest.cost);
        g_assert_cmpint(best->distance, ==, textbook_solve(board, TSR_METRIC_DISTANCE).cost);
        TsrCell expected;
        g_assert_cmpint(spare != NULL, ==, textbook_finds_spare(board, fewest.cost, &expected));
        if (spare)
            g_assert_cmpmem(spare, sizeof *spare, &expected, sizeof expected);
        with_spare += spare != NULL;
        without_spare += spare == NULL;
        with_two_bests += best->distance < fewest.other_cost;
    }
    g_test_message("%d with a spare block, %d without, %d with two best solutions", with_spare,
                   without_spare, with_two_bests);
    g_assert_true(with_spare > 20 && without_spare > 20 && with_two_bests > 5);
}

static bool cancel(uint64_t done, uint64_t total, void *data)
{
    return false;
}

static void a_search_that_is_cut_short_calls_nothing_spare(void)
{
    g_autoptr(TsrBoard) board = sketch("A..H/..../...a");
    g_autoptr(TsrSolver) solver = tsr_solver_new();
    size_t block = 0;
    g_assert_true(tsr_solver_find_spare_block(solver, board, 2, NULL, NULL, &block));
    g_assert_false(tsr_solver_find_spare_block(solver, board, 2, cancel, NULL, &block));
    tsr_solver_set_memory_budget(solver, 1);
    g_assert_false(tsr_solver_find_spare_block(solver, board, 2, NULL, NULL, &block));
}

/* A solver elsewhere, which answers when it is told to. */
static struct {
    ViewSolving *solving;
    ViewSearch search;
    int stops;
} asked;

static void start(ViewSolving *solving, const ViewSearch *search)
{
    asked.solving = solving;
    asked.search = *search;
}

static void stop(ViewSolving *solving)
{
    asked.stops++;
}

static void answer(void)
{
    ViewAnswer found;
    g_assert_true(view_search(&asked.search, &found, NULL, NULL, NULL));
    view_solving_finish(asked.solving, &found);
    g_free(found.solution);
}

static ViewSolvability *solved_remotely(const char *rows)
{
    static const ViewRemoteSolver remote = {start, stop};
    g_autoptr(TsrBoard) board = sketch(rows);
    asked.stops = 0;
    view_set_remote_solver(&remote);
    ViewSolvability *solvability = judged(board);
    answer();
    return solvability;
}

static void the_verdict_comes_first_and_waits_for_nothing(void)
{
    g_autoptr(ViewSolvability) solvability = solved_remotely("A.a/H##");
    g_assert_null(view_solvability_best(solvability));
    g_assert_false(view_solvability_tick(solvability, 60));
    g_assert_cmpstr(view_solvability_text(solvability), ==, "Solvable in 1 move");
    answer();
    g_assert_cmpint(view_solvability_best(solvability)->distance, ==, 2);
    g_assert_null(view_solvability_spare(solvability));
    answer();
    g_assert_cmpstr(view_solvability_remark(solvability), ==,
                    "The marked block is spare: 1 move without it too");
    g_assert_cmpstr(view_solvability_news(solvability), ==,
                    "Solvable in 1 move, with or without the hollow block at column 1, row 2");
    view_set_remote_solver(NULL);
}

static void the_next_stroke_ends_the_search_and_takes_back_what_was_proved(void)
{
    g_autoptr(ViewSolvability) solvability = solved_remotely("A.a/H##");
    g_autoptr(TsrBoard) unfinished = sketch("A..");
    answer();
    view_solvability_judge(solvability, unfinished);
    g_assert_cmpint(asked.stops, ==, 1);
    answer();
    g_assert_null(view_solvability_best(solvability));
    g_assert_null(view_solvability_spare(solvability));
    view_set_remote_solver(NULL);
}

static void a_distance_too_big_to_prove_is_not_claimed(void)
{
    g_autoptr(ViewSolvability) solvability = solved_remotely("A.a/H##");
    view_solving_finish(asked.solving, &(ViewAnswer){TSR_SOLVE_OUT_OF_TIME, 2, .found = 2});
    g_assert_cmpint(view_solvability_best(solvability)->moves, ==, 1);
    g_assert_cmpint(view_solvability_best(solvability)->distance, ==, 0);
    answer();
    g_assert_nonnull(view_solvability_spare(solvability));
    view_set_remote_solver(NULL);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/proofs/a-block-is-spare-only-if-it-does-no-work",
                    a_block_is_spare_only_if_it_does_no_work);
    g_test_add_func("/proofs/a-block-that-already-lights-a-plate-is-not-spare",
                    a_block_that_already_lights_a_plate_is_not_spare);
    g_test_add_func("/proofs/the-textbook-search-agrees-on-random-boards",
                    the_textbook_search_agrees_on_random_boards);
    g_test_add_func("/proofs/a-search-that-is-cut-short-calls-nothing-spare",
                    a_search_that_is_cut_short_calls_nothing_spare);
    g_test_add_func("/proofs/the-verdict-comes-first-and-waits-for-nothing",
                    the_verdict_comes_first_and_waits_for_nothing);
    g_test_add_func("/proofs/the-next-stroke-ends-the-search-and-takes-back-what-was-proved",
                    the_next_stroke_ends_the_search_and_takes_back_what_was_proved);
    g_test_add_func("/proofs/a-distance-too-big-to-prove-is-not-claimed",
                    a_distance_too_big_to_prove_is_not_claimed);
    return g_test_run();
}
