/* The solver against the textbook search, on seeded random boards. Each set of kernels gets
 * boards of its own. */
#include "sketch.h"
#include "support/kernels.h"
#include "textbook.h"

typedef struct {
    int boards;
    int least_side, most_side;
    int wall_percent;
    int least_blocks, most_blocks;
    int free_tiles; /* if not 0, blocks fill all but this many tiles */
    bool symmetric;
    uint64_t memory; /* a small budget makes small rounds, so a search ends in mid-layer */
} Family;

/* The cell's images under the turns and mirrors of one of the square's seven symmetry groups. */
static int orbit(TsrCell cell, int width, int height, int group, TsrCell images[8])
{
    static const guint8 groups[] = {0x03, 0x05, 0x09, 0x0f, 0x11, 0x69, 0xff};
    int count = 0;
    for (unsigned i = 0; i < 8; i++) {
        int x = i & 1U ? width - 1 - cell.x : cell.x;
        int y = i & 2U ? height - 1 - cell.y : cell.y;
        if (i == 0 || (group >= 0 && (groups[group] >> i) & 1U))
            images[count++] = i & 4U ? (TsrCell){y, x} : (TsrCell){x, y};
    }
    return count;
}

static TsrCell any_tile(GRand *random, const TsrBoard *board)
{
    return tsr_board_tile(board, g_rand_int_range(random, 0, (int)tsr_board_tile_count(board)));
}

static int any_color(GRand *random, int colors)
{
    return g_rand_int_range(random, 0, 6) ? g_rand_int_range(random, 0, colors) : TSR_COLOR_ANY;
}

static void add_blocks(GRand *random, const Family *family, TsrBoard *board, int colors)
{
    int tiles = (int)tsr_board_tile_count(board);
    int count = family->free_tiles
                    ? tiles - family->free_tiles
                    : g_rand_int_range(random, family->least_blocks, family->most_blocks + 1);
    for (int made = 0; made < MIN(count, tiles);) {
        /* A crowd is mostly hollow, so that the textbook can search it all. */
        bool hollow = family->free_tiles ? made >= 2 : g_rand_int_range(random, 0, 4) == 0;
        TsrBlock block = {any_tile(random, board), hollow ? TSR_BLOCK_HOLLOW : TSR_BLOCK_STANDARD,
                          hollow ? TSR_COLOR_ANY : any_color(random, colors)};
        made += tsr_board_add_block(board, block, NULL);
    }
}

static TsrBoard *random_board(GRand *random, const Family *family)
{
    int group = family->symmetric ? g_rand_int_range(random, 0, 7) : -1;
    int width = g_rand_int_range(random, family->least_side, family->most_side + 1);
    int height =
        group >= 4 ? width : g_rand_int_range(random, family->least_side, family->most_side + 1);
    TsrBoard *board = tsr_board_new();
    TsrCell images[8];
    for (int i = 0; i < width * height; i++)
        tsr_board_add_tile(board, (TsrCell){i % width, i / width}, NULL);
    while (tsr_board_tile_count(board) > 8 &&
           (int)tsr_board_tile_count(board) * 100 > width * height * (100 - family->wall_percent)) {
        for (int i = orbit(any_tile(random, board), width, height, group, images); i-- > 0;)
            tsr_board_remove_tile(board, images[i]);
    }
    int colors = g_rand_int_range(random, 1, 3);
    for (int plates = g_rand_int_range(random, 1, 3); (int)tsr_board_plate_count(board) < plates;) {
        int color = any_color(random, colors);
        for (int i = orbit(any_tile(random, board), width, height, group, images); i-- > 0;)
            tsr_board_add_plate(board, (TsrPlate){images[i], color}, NULL);
        plates = MIN(plates, (int)tsr_board_tile_count(board));
    }
    add_blocks(random, family, board, colors);
    return board;
}

static int64_t check_agreement(TsrSolver *solver, const TsrBoard *board, TsrMetric metric)
{
    TextbookAnswer answer = textbook_solve_and_break_ties(board, metric);
    int64_t expected = answer.cost;
    tsr_solver_set_metric(solver, metric);
    g_autoptr(TsrSolution) solution = solve_and_replay(solver, board);
    g_assert_cmpint(tsr_solution_result(solution), ==,
                    expected < 0 ? TSR_SOLVE_UNSOLVABLE : TSR_SOLVE_SOLVED);
    if (expected >= 0) {
        TsrScore score = tsr_solution_score(solution);
        g_assert_cmpint(metric == TSR_METRIC_MOVES ? score.moves : score.distance, ==, expected);
        g_assert_cmpint(metric == TSR_METRIC_MOVES ? score.distance : score.moves, ==,
                        answer.other_cost);
        g_assert_true(tsr_solution_breaks_ties(solution));
        g_assert_cmpint(tsr_solution_lower_bound(solution), ==, expected);
    }
    return expected;
}

static void test_family(const void *data)
{
    const Family *family = data;
    g_autoptr(GRand) random = g_rand_new_with_seed(2016 + tsr_kernels());
    g_autoptr(TsrSolver) solver = tsr_solver_new();
    tsr_solver_set_memory_budget(solver, family->memory);
    int unsolvable = 0;
    int long_ones = 0;
    for (int i = 0; i < family->boards; i++) {
        g_autoptr(TsrBoard) board = random_board(random, family);
        int64_t moves = check_agreement(solver, board, TSR_METRIC_MOVES);
        check_agreement(solver, board, TSR_METRIC_DISTANCE);
        unsolvable += moves < 0;
        long_ones += moves >= 5;
    }
    g_test_message("%d unsolvable, %d of 5 moves or more", unsolvable, long_ones);
    g_assert_cmpint(unsolvable, >, family->boards / 20);
    g_assert_cmpint(long_ones, >, family->boards / 20);
}

int main(int argc, char **argv)
{
    static const Family plain = {1500, 3, 6, 20, 1, 3};
    static const Family symmetric = {1000, 3, 5, 12, 2, 4, .symmetric = true};
    static const Family rooms = {200, 5, 7, 45, 3, 4};
    static const Family wide = {150, 9, 15, 15, 1, 2};
    static const Family crowded = {40, 4, 5, 10, .free_tiles = 2};
    static const Family symmetric_crowded = {40, 4, 5, 5, .free_tiles = 2, .symmetric = true};
    static const Family small_rounds = {150, 4, 5, 10, 3, 3, .memory = 256 << 10};
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/solver/agrees-on-plain-boards", &plain, test_family);
    g_test_add_data_func("/solver/agrees-on-symmetric-boards", &symmetric, test_family);
    g_test_add_data_func("/solver/agrees-on-boards-of-many-rooms", &rooms, test_family);
    g_test_add_data_func("/solver/agrees-on-wide-boards", &wide, test_family);
    g_test_add_data_func("/solver/agrees-where-keys-are-long", &crowded, test_family);
    g_test_add_data_func("/solver/agrees-where-long-keys-are-mirrored", &symmetric_crowded,
                         test_family);
    g_test_add_data_func("/solver/agrees-where-a-layer-takes-many-rounds", &small_rounds,
                         test_family);
    return run_with_forced_kernels();
}
