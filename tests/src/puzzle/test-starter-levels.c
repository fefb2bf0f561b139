/* The levels in data/levels, measured by the textbook search. */
#include <tessera/store.h>

#include "design.h"
#include "sketch.h"
#include "textbook.h"

enum {
    PAGES = 3,
    LEVELS = PAGES * TSR_STORE_PAGE_SIZE
};

static TsrLevel *levels[LEVELS];

static void load_levels(void)
{
    TsrStore *store = tsr_store_open("data/levels", NULL);
    TsrLevelList *list = tsr_store_list_all(store, NULL, NULL, NULL, NULL);
    g_assert_cmpuint(tsr_level_list_count(list), ==, LEVELS);
    for (size_t i = 0; i < LEVELS; i++) {
        const TsrLevelEntry *entry = tsr_level_list_entry(list, i);
        g_assert_cmpuint(tsr_level_entry_number(entry), ==, i + 1);
        levels[i] = tsr_store_load(store, tsr_level_entry_uuid(entry), NULL);
        g_assert_nonnull(levels[i]);
    }
    tsr_level_list_free(list);
    tsr_store_free(store);
}

static void test_each_score_is_the_proved_best(void)
{
    for (size_t i = 0; i < LEVELS; i++) {
        const TsrBoard *board = tsr_level_board(levels[i]);
        TsrScore score = tsr_level_creator_score(levels[i]);
        g_assert_cmpint(score.moves, ==, textbook_solve(board, TSR_METRIC_MOVES).cost);
        g_assert_cmpint(score.distance, ==, textbook_solve(board, TSR_METRIC_DISTANCE).cost);
    }
}

/* With the calls by which the terminal and the window give hints. With `afresh`, each hint
 * comes from a new search, as a player's first one does. */
static TsrScore follow_hints(const TsrBoard *board, bool afresh)
{
    g_autoptr(TsrSolver) solver = tsr_solver_new();
    g_autoptr(TsrGame) game = tsr_game_new(board, NULL);
    while (!tsr_game_is_won(game)) {
        size_t block = 0;
        TsrDirection direction = TSR_UP;
        if (afresh || tsr_game_hint(game, &block, &direction) == 0) {
            g_autoptr(TsrBoard) position = tsr_game_position(game);
            g_autoptr(TsrSolution) solution = tsr_solver_solve(solver, position, NULL, NULL, NULL);
            g_assert_true(tsr_game_set_plan(game, tsr_solution_text(solution), NULL));
        }
        g_assert_cmpuint(tsr_game_hint(game, &block, &direction), >, 0);
        g_assert_true(tsr_game_slide(game, block, direction, NULL));
    }
    return tsr_game_score(game);
}

static void test_following_the_hints_matches_the_creators_score(void)
{
    for (size_t i = 0; i < LEVELS; i++) {
        g_test_message("level %zu", i + 1);
        for (int afresh = 0; afresh <= 1; afresh++) {
            TsrScore score = follow_hints(tsr_level_board(levels[i]), afresh);
            g_assert_cmpint(score.moves, ==, tsr_level_creator_score(levels[i]).moves);
            g_assert_cmpint(score.distance, ==, tsr_level_creator_score(levels[i]).distance);
        }
    }
}

static void test_each_page_uses_its_mechanic_and_no_later_one(void)
{
    for (size_t i = 0; i < LEVELS; i++) {
        unsigned used = design_mechanics(tsr_level_board(levels[i]));
        size_t page = i / TSR_STORE_PAGE_SIZE;
        if (page < 2)
            g_assert_cmpuint(used, ==, page == 0 ? 0 : 1U << TSR_MECHANIC_HOLLOW);
        else
            g_assert_cmpuint(used & 1U << TSR_MECHANIC_COLOR, !=, 0);
    }
}

static void test_every_block_and_mechanic_matters(void)
{
    for (size_t i = 0; i < LEVELS; i++) {
        g_test_message("level %zu", i + 1);
        design_assert_nothing_is_idle(tsr_level_board(levels[i]));
    }
}

static void test_each_page_climbs_from_tiny_to_twenty_moves(void)
{
    for (size_t i = 0; i < LEVELS; i++) {
        int64_t moves = tsr_level_creator_score(levels[i]).moves;
        if (i % TSR_STORE_PAGE_SIZE == 0) {
            g_assert_cmpint(moves, <=, 4);
            g_assert_cmpuint(tsr_board_tile_count(tsr_level_board(levels[i])), <=, 9);
        } else {
            g_assert_cmpint(moves, >=, tsr_level_creator_score(levels[i - 1]).moves);
        }
        if ((i + 1) % TSR_STORE_PAGE_SIZE == 0)
            g_assert_cmpint(moves, >=, 20);
    }
}

/* The fingerprint of the tiles alone, under one of the eight turns and mirrors. */
static char *outline(const TsrBoard *board, unsigned symmetry)
{
    g_autoptr(TsrBoard) tiles = tsr_board_new();
    for (size_t i = 0; i < tsr_board_tile_count(board); i++) {
        TsrCell cell = tsr_board_tile(board, i);
        int x = symmetry & 1U ? -cell.x : cell.x;
        int y = symmetry & 2U ? -cell.y : cell.y;
        tsr_board_add_tile(tiles, symmetry & 4U ? (TsrCell){y, x} : (TsrCell){x, y}, NULL);
    }
    char *print = g_malloc(TSR_FINGERPRINT_SIZE);
    tsr_board_fingerprint(tiles, print);
    return print;
}

static void test_no_two_share_a_name_or_a_shape(void)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < LEVELS; i++) {
        const TsrBoard *board = tsr_level_board(levels[i]);
        g_autofree char *shape = outline(board, 0);
        g_assert_false(g_hash_table_contains(seen, shape));
        for (unsigned symmetry = 0; symmetry < 8; symmetry++)
            g_hash_table_add(seen, outline(board, symmetry));
        g_assert_true(g_hash_table_add(seen, g_strdup(tsr_level_name(levels[i]))));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    load_levels();
    g_test_add_func("/starter/each-score-is-the-proved-best", test_each_score_is_the_proved_best);
    g_test_add_func("/starter/following-the-hints-matches-the-creators-score",
                    test_following_the_hints_matches_the_creators_score);
    g_test_add_func("/starter/each-page-uses-its-mechanic-and-no-later-one",
                    test_each_page_uses_its_mechanic_and_no_later_one);
    g_test_add_func("/starter/every-block-and-mechanic-matters",
                    test_every_block_and_mechanic_matters);
    g_test_add_func("/starter/each-page-climbs-from-tiny-to-twenty-moves",
                    test_each_page_climbs_from_tiny_to_twenty_moves);
    g_test_add_func("/starter/no-two-share-a-name-or-a-shape", test_no_two_share_a_name_or_a_shape);
    int status = g_test_run();
    for (size_t i = 0; i < LEVELS; i++)
        tsr_level_free(levels[i]);
    return status;
}
