#include "design.h"
#include "internal/autoptr.h"
#include "sketch.h"

typedef struct {
    int width, height;
    TsrMechanic mechanic;
    int least, most;
    int blocks;
} Order;

static TsrBoard *make(Order order, const char *seed, TsrProgressFunc progress, TsrError *error)
{
    g_autoptr(TsrGenerator) generator = tsr_generator_new();
    tsr_generator_set_size(generator, order.width, order.height);
    tsr_generator_set_mechanic(generator, order.mechanic);
    tsr_generator_set_moves(generator, order.least, order.most);
    tsr_generator_set_blocks(generator, order.blocks);
    TsrRandom *random = tsr_random_new(seed, NULL);
    TsrBoard *board = tsr_generator_make(generator, random, progress, NULL, error);
    tsr_random_free(random);
    return board;
}

static void test_level_is_as_ordered(void)
{
    static const unsigned mechanics[] = {0, 1U << TSR_MECHANIC_HOLLOW, 1U << TSR_MECHANIC_COLOR,
                                         1U << TSR_MECHANIC_COLOR | 1U << TSR_MECHANIC_WILDCARD};
    for (int i = 0; i < 60; i++) {
        Order order = {4 + i % 3, 4 + i % 5 / 2, i % 4, 3 + i / 4, 3 + i / 4 + i % 3};
        g_autofree char *seed = g_strdup_printf("%d", i);
        g_autoptr(TsrBoard) board = make(order, seed, NULL, NULL);
        g_assert_nonnull(board);
        g_assert_cmpint(tsr_board_bounds(board).width, ==, order.width);
        g_assert_cmpint(tsr_board_bounds(board).height, ==, order.height);
        g_assert_cmpuint(design_mechanics(board), ==, mechanics[order.mechanic]);
        int64_t moves = design_assert_nothing_is_idle(board);
        g_assert_cmpint(moves, >=, order.least);
        g_assert_cmpint(moves, <=, order.most);
    }
}

static void test_seed_gives_the_same_level_in_every_release(void)
{
    static const struct {
        Order order;
        const char *rows;
    } vectors[] = {
        {{6, 6, TSR_MECHANIC_STANDARD, 8, 14}, "....../..##../...aA./Aa..../..##../A....."},
        {{7, 5, TSR_MECHANIC_HOLLOW, 15, 20}, "H#A#..#/...a.../.#.#.#./......./#..#.#H"},
        {{4, 5, TSR_MECHANIC_COLOR, 6, 6}, "##.b/.a.#/A.../#B../..##"},
        {{5, 4, TSR_MECHANIC_WILDCARD, 12, 30, 4}, ".B.#./B#.Ac/.a.#./W#.b."},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(vectors); i++) {
        g_autoptr(TsrBoard) board = make(vectors[i].order, "friday", NULL, NULL);
        g_autofree char *rows = sketch_of(board);
        g_assert_cmpstr(rows, ==, vectors[i].rows);
    }
}

static void test_order_that_cannot_be_met_ends_in_a_reason(void)
{
    static const struct {
        Order order;
        const char *words;
    } cases[] = {
        {{2, 6, 0, 8, 14}, "from 3 to 16"},
        {{6, 17, 0, 8, 14}, "from 3 to 16"},
        {{6, 6, 0, 9, 8}, "must rise"},
        {{6, 6, 0, 0, 8}, "must rise"},
        {{6, 6, 9, 8, 14}, "no mechanic 9"},
        {{6, 6, 0, 8, 14, 5}, "1 to 4 blocks"},
        {{6, 6, TSR_MECHANIC_HOLLOW, 8, 14, 1}, "2 to 4 blocks"},
        {{3, 3, 0, 50, 60, 1}, "try a larger board"},
        {{3, 3, 0, 1, 1, 3}, "try fewer blocks"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        TsrError error;
        g_assert_null(make(cases[i].order, "x", NULL, &error));
        g_assert_nonnull(strstr(error.message, cases[i].words));
    }
}

static bool cancel_soon(uint64_t tried, uint64_t total, void *data)
{
    g_assert_cmpuint(tried, <=, 20);
    return tried < 20;
}

static void test_progress_can_cancel(void)
{
    TsrError error;
    g_assert_null(make((Order){6, 6, 0, 900, 1000}, "x", cancel_soon, &error));
    g_assert_cmpint(error.code, ==, TSR_ERROR_CANCELLED);
}

static TsrLevel *generate(const char *seed, TsrProgressFunc progress, void *data, TsrError *error)
{
    g_autoptr(TsrGenerator) generator = tsr_generator_new();
    g_autoptr(TsrRandom) random = tsr_random_new(seed, NULL);
    return tsr_level_generate(generator, random, progress, data, error);
}

static TsrScore best_score(const TsrBoard *board, TsrMetric metric)
{
    g_autoptr(TsrSolver) solver = tsr_solver_new();
    tsr_solver_set_metric(solver, metric);
    g_autoptr(TsrSolution) solution = tsr_solver_solve(solver, board, NULL, NULL, NULL);
    return tsr_solution_score(solution);
}

static void test_whole_level_has_the_seeds_board_and_its_proved_score(void)
{
    g_autoptr(TsrBoard) board = make((Order){6, 6, 0, 8, 14}, "whole", NULL, NULL);
    char wanted[TSR_FINGERPRINT_SIZE];
    tsr_board_fingerprint(board, wanted);
    g_autofree char *name = g_strdup_printf("Puzzle %.6s", wanted);

    g_autoptr(TsrLevel) level = generate("whole", NULL, NULL, NULL);
    char found[TSR_FINGERPRINT_SIZE];
    tsr_board_fingerprint(tsr_level_board(level), found);
    g_assert_cmpstr(found, ==, wanted);
    g_assert_cmpstr(tsr_level_name(level), ==, name);
    g_assert_cmpstrv(tsr_level_creators(level), ((const char *[]){"Tessera", NULL}));
    TsrScore score = tsr_level_creator_score(level);
    g_assert_cmpint(score.moves, ==, best_score(board, TSR_METRIC_MOVES).moves);
    g_assert_cmpint(score.distance, ==, best_score(board, TSR_METRIC_DISTANCE).distance);
}

static bool expect_rising_count(uint64_t tried, uint64_t total, void *data)
{
    uint64_t *last = data;
    g_assert_cmpuint(tried, >=, *last);
    g_assert_cmpuint(tried, <=, total);
    *last = tried;
    return true;
}

static bool cancel_at_once(uint64_t tried, uint64_t total, void *data)
{
    return false;
}

static void test_whole_level_counts_boards_and_can_be_cancelled(void)
{
    uint64_t tried = 0;
    g_autoptr(TsrLevel) level = generate("whole", expect_rising_count, &tried, NULL);
    g_assert_nonnull(level);
    g_assert_cmpuint(tried, >, 0);

    TsrError error;
    g_assert_null(generate("whole", cancel_at_once, NULL, &error));
    g_assert_cmpint(error.code, ==, TSR_ERROR_CANCELLED);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/generator/level-is-as-ordered", test_level_is_as_ordered);
    g_test_add_func("/generator/seed-gives-the-same-level-in-every-release",
                    test_seed_gives_the_same_level_in_every_release);
    g_test_add_func("/generator/order-that-cannot-be-met-ends-in-a-reason",
                    test_order_that_cannot_be_met_ends_in_a_reason);
    g_test_add_func("/generator/progress-can-cancel", test_progress_can_cancel);
    g_test_add_func("/generator/whole-level-has-the-seeds-board-and-its-proved-score",
                    test_whole_level_has_the_seeds_board_and_its_proved_score);
    g_test_add_func("/generator/whole-level-counts-boards-and-can-be-cancelled",
                    test_whole_level_counts_boards_and_can_be_cancelled);
    return g_test_run();
}
