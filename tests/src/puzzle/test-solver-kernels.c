/* The solver's keys, and that its kernels change nothing but its speed. */
#include "puzzle/solver/positions/galois.h"
#include "puzzle/solver/positions/keys.h"
#include "sketch.h"
#include "support/kernels.h"

/* In a field, and in no other ring of its size, each element but 0 has x^(2^bits - 1) = 1. */
static void test_each_size_of_tile_has_a_field(void)
{
    for (unsigned bits = 1; bits <= 14; bits++) {
        for (unsigned x = 1; x < 1U << bits; x++) {
            unsigned power = 1;
            for (unsigned i = 0; i < bits; i++)
                power = tsr_galois_multiply(tsr_galois_multiply(power, power, bits), x, bits);
            g_assert_cmpuint(power, ==, 1);
        }
    }
}

/* Adds the keys of every way to put the blocks from `block` on upon free tiles, in any order. */
static void collect_keys(const TsrKeys *keys, TsrTile *position, unsigned block, uint64_t taken,
                         GHashTable *found)
{
    if (block == keys->room->blocks) {
        uint64_t key[2];
        tsr_key_of(keys, position, key);
        g_assert_cmpuint(key[keys->layout.words - 1] & TSR_LABEL_MASK, ==, 0);
        g_hash_table_add(found, g_bytes_new(key, keys->layout.words * sizeof *key));
        return;
    }
    /* Past the first few, like blocks go only in ascending order. */
    bool follows = block >= 3 && keys->room->group_of[block] == keys->room->group_of[block - 1];
    for (TsrTile tile = follows ? position[block - 1] : 0; tile < keys->room->tiles; tile++) {
        position[block] = tile;
        if (!(taken >> tile & 1U))
            collect_keys(keys, position, block + 1, taken | UINT64_C(1) << tile, found);
    }
}

static void test_there_are_as_many_keys_as_positions(void)
{
    static const struct {
        const char *rows;
        unsigned positions;
    } cases[] = {
        {"Aa", 2},
        {"AAAAa.../......../......../........", 35960}, /* 32 choose 4 */
        {"AAHa../....../.....#", 2040},                 /* 17 choose 2, times 15 */
        {"AAAAAAAA/a.......", 12870},                   /* 16 choose 8 */
        {"AAAAAAAA/AAAAa...", 1820},                    /* 16 choose 12, in two words */
        {"AAAAAAAAA/AAAAAa...", 3060},                  /* 18 choose 14, as lists */
        /* By Burnside's lemma, from the pairs of tiles that each turn or mirror leaves alone. */
        {"AA./.a./...", (36 + 0 + 4 + 0 + 4 * 6) / 8},
        {"AA.../..a../.....", (105 + 7 + 9 + 15) / 4},
        {"AAa../.....", (45 + 5) / 2},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TsrBoard) board = sketch(cases[i].rows);
        g_autoptr(TsrRoom) room = tsr_room_new(board);
        g_autoptr(GHashTable) found =
            g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
        TsrKeys keys;
        tsr_keys_init(&keys, room);
        collect_keys(&keys, (TsrTile[TSR_BOARD_MAX_BLOCKS]){0}, 0, 0, found);
        tsr_keys_clear(&keys);
        g_assert_cmpuint(g_hash_table_size(found), ==, cases[i].positions);
    }
}

static TsrBoard *random_floor(GRand *random, int tiles)
{
    int area = tiles + g_rand_int_range(random, 0, tiles / 3 + 1);
    int width =
        g_rand_int_range(random, area / TSR_BOARD_MAX_SIDE + 1, MIN(area, TSR_BOARD_MAX_SIDE) + 1);
    bool turned = g_rand_boolean(random);
    TsrBoard *board = tsr_board_new();
    for (int i = 0, left = tiles; i < area; i++) {
        TsrCell cell = turned ? (TsrCell){i / width, i % width} : (TsrCell){i % width, i / width};
        if (g_rand_int_range(random, 0, area - i) < left)
            left -= tsr_board_add_tile(board, cell, NULL);
    }
    tsr_board_add_plate(board, (TsrPlate){tsr_board_tile(board, 0)}, NULL);
    int most = g_rand_int_range(random, 0, 4) ? MIN(tiles, 18) : MIN(tiles, TSR_BOARD_MAX_BLOCKS);
    for (int left = g_rand_int_range(random, 1, most + 1); left > 0;)
        left -= tsr_board_add_block(
            board, (TsrBlock){tsr_board_tile(board, g_rand_int_range(random, 0, tiles))}, NULL);
    return board;
}

static bool is_free(const TsrBoard *board, TsrCell cell)
{
    return tsr_board_has_tile(board, cell) && !tsr_board_block_at(board, cell);
}

/* Walks each block over the board itself, a cell at a time. Returns the step after its last. */
static const TsrStep *check_block(const TsrRoom *room, unsigned block, TsrSide side,
                                  const TsrStep *step)
{
    TsrCell start = tsr_board_tile(room->board, room->start[block]);
    for (TsrDirection direction = 0; direction <= TSR_RIGHT; direction++) {
        bool stopped =
            !is_free(room->board, tsr_cell_step(start, tsr_direction_opposite(direction)));
        TsrCell cell = tsr_cell_step(start, direction);
        for (unsigned length = 1; is_free(room->board, cell); length++) {
            TsrCell next = tsr_cell_step(cell, direction);
            if (side == TSR_FROM_START ? !is_free(room->board, next) : stopped) {
                TsrCell to = tsr_board_tile(room->board, step->to);
                g_assert_true(step->block == block && step->length == length);
                g_assert_true(to.x == cell.x && to.y == cell.y);
                step++;
            }
            cell = next;
        }
    }
    return step;
}

static void test_steps_follow_the_rules_at_every_size_of_room(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(17);
    for (int trial = 0; trial < 1200; trial++) {
        g_autoptr(TsrBoard) board = random_floor(random, 2 + trial % 300);
        g_autoptr(TsrRoom) room = tsr_room_new(board);
        TsrStepper stepper;
        tsr_stepper_init(&stepper, room);
        g_assert_cmpint(stepper.lanes != NULL, ==,
                        tsr_kernels() >= TSR_KERNELS_AVX2 && room->tiles <= 256);
        for (TsrSide side = TSR_FROM_START; side <= TSR_FROM_GOAL; side++) {
            unsigned count = tsr_stepper_list(&stepper, room->start, side, stepper.steps);
            const TsrStep *step = stepper.steps;
            for (unsigned block = 0; block < room->blocks; block++)
                step = check_block(room, block, side, step);
            g_assert_cmpint(step - stepper.steps, ==, count);
            g_assert_cmpuint(count, <=, tsr_most_steps(room, side));
        }
        tsr_stepper_clear(&stepper);
    }
}

/* Which of the best solutions is given, and when the search ends, depend on the order in which
 * every position was taken. A change of that order may change these, but never for one set of
 * kernels alone. */
static void test_every_processor_searches_in_the_same_order(void)
{
    static const struct {
        const char *rows;
        TsrMetric metric;
        uint64_t positions;
        const char *solution;
    } cases[] = {
        {"H.....H/......./..a.a../...a.../......./A..A..A", TSR_METRIC_MOVES, 264973,
         "0,5R 2,5U 0,0D 0,5R 2,5U 2,0L 0,0D 0,5R 2,5U 6,0D 2,1R 6,4U 6,2L 6,5U 6,2L 3,5U"},
        {"H.....H/......./..a.a../...a.../......./A..A..A", TSR_METRIC_DISTANCE, 341206,
         "0,5R 3,5U 6,0L 6,5L 3,0D 0,0R 3,4U 3,5U 4,0D 2,5R 3,5U 3,2L 3,1D 3,2R 3,0D 0,2R 6,2L"},
        {"....B../H#A..#./..a.b.C/.#.c.#./......./#...H.#", TSR_METRIC_MOVES, 110902,
         "0,1D 6,2L 4,0D 2,1R 0,4R 4,4U 4,5U 4,3L 4,1L 0,2R 2,1D 3,2D"},
        {"....B../H#A..#./..a.b.C/.#.c.#./......./#...H.#", TSR_METRIC_DISTANCE, 325027,
         "4,0D 2,1R 0,1D 0,4R 4,4U 4,1L 4,5U 4,3L 2,1D 6,2D 6,4L 4,4U 4,3L"},
    };
    g_autoptr(TsrSolver) solver = tsr_solver_new();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TsrBoard) board = sketch(cases[i].rows);
        tsr_solver_set_metric(solver, cases[i].metric);
        g_autoptr(TsrSolution) solution = solve_and_replay(solver, board);
        g_assert_cmpstr(tsr_solution_text(solution), ==, cases[i].solution);
        g_assert_cmpuint(tsr_solution_positions(solution), ==, cases[i].positions);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/solver/each-size-of-tile-has-a-field", test_each_size_of_tile_has_a_field);
    g_test_add_func("/solver/there-are-as-many-keys-as-positions",
                    test_there_are_as_many_keys_as_positions);
    g_test_add_func("/solver/steps-follow-the-rules-at-every-size-of-room",
                    test_steps_follow_the_rules_at_every_size_of_room);
    g_test_add_func("/solver/every-processor-searches-in-the-same-order",
                    test_every_processor_searches_in_the_same_order);
    return run_with_forced_kernels();
}
