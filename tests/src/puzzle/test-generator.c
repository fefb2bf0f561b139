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

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/generator/level-is-as-ordered", test_level_is_as_ordered);
    g_test_add_func("/generator/seed-gives-the-same-level-in-every-release",
                    test_seed_gives_the_same_level_in_every_release);
    g_test_add_func("/generator/order-that-cannot-be-met-ends-in-a-reason",
                    test_order_that_cannot_be_met_ends_in_a_reason);
    g_test_add_func("/generator/progress-can-cancel", test_progress_can_cancel);
    return g_test_run();
}
