#include <string.h>

#include "sketch.h"

static void assert_refused(bool done, const TsrError *error, TsrErrorCode code, const char *words)
{
    g_assert_false(done);
    g_assert_cmpint(error->code, ==, code);
    g_assert_nonnull(strstr(error->message, words));
}

static void test_faults_are_named_with_their_cell(void)
{
    g_autoptr(TsrBoard) board = sketch_at("Aa.", -5, 7);
    g_autoptr(TsrBoard) before = tsr_board_copy(board);
    TsrError error;
    assert_refused(tsr_board_add_block(board, (TsrBlock){{-5, 8}}, &error), &error,
                   TSR_ERROR_INVALID, "block at -5,8 is off the tiles");
    assert_refused(tsr_board_add_plate(board, (TsrPlate){{0, 0}}, &error), &error,
                   TSR_ERROR_INVALID, "plate at 0,0 is off the tiles");
    assert_refused(tsr_board_add_block(board, (TsrBlock){{-5, 7}}, &error), &error,
                   TSR_ERROR_INVALID, "two blocks are on the cell -5,7");
    assert_refused(tsr_board_add_plate(board, (TsrPlate){{-4, 7}}, &error), &error,
                   TSR_ERROR_INVALID, "two plates are on the cell -4,7");
    assert_refused(tsr_board_add_plate(board, (TsrPlate){{-3, 7}, -2}, &error), &error,
                   TSR_ERROR_INVALID, "-3,7 has colour -2");
    assert_refused(tsr_board_add_block(board, (TsrBlock){{-3, 7}, 2}, &error), &error,
                   TSR_ERROR_INVALID, "-3,7 is of an unknown kind");
    g_assert_true(tsr_board_equal(board, before));
}

static void test_side_is_limited(void)
{
    g_autoptr(TsrBoard) board = sketch_at(".", -100, -100);
    TsrError error;
    g_assert_true(tsr_board_add_tile(board, (TsrCell){27, 27}, NULL));
    assert_refused(tsr_board_add_tile(board, (TsrCell){28, 0}, &error), &error, TSR_ERROR_LIMIT,
                   "129 × 128");
    assert_refused(tsr_board_add_tile(board, (TsrCell){0, -101}, &error), &error, TSR_ERROR_LIMIT,
                   "128 × 129");
    assert_refused(tsr_board_add_tile(board, (TsrCell){G_MININT, 0}, &error), &error,
                   TSR_ERROR_LIMIT, "limit");
    g_autoptr(TsrBoard) far = sketch_at(".", -TSR_BOARD_MAX_COORDINATE, 0);
    assert_refused(tsr_board_add_tile(far, (TsrCell){TSR_BOARD_MAX_COORDINATE, 0}, &error), &error,
                   TSR_ERROR_LIMIT, "2000000001 × 1");
}

static void test_blocks_are_limited(void)
{
    g_autoptr(TsrBoard) board = tsr_board_new();
    TsrError error;
    for (int i = 0; i <= TSR_BOARD_MAX_BLOCKS; i++) {
        TsrBlock block = {{i % 20, i / 20}};
        tsr_board_add_tile(board, block.cell, NULL);
        g_assert_cmpint(tsr_board_add_block(board, block, &error), ==, i < TSR_BOARD_MAX_BLOCKS);
    }
    assert_refused(false, &error, TSR_ERROR_LIMIT, "256 blocks");
}

static void test_unfinished_board_is_held_but_not_played(void)
{
    g_autoptr(TsrBoard) empty = tsr_board_new();
    g_autoptr(TsrBoard) plateless = sketch("A.");
    TsrError error;
    assert_refused(tsr_board_check(empty, &error), &error, TSR_ERROR_INVALID, "no tiles");
    assert_refused(tsr_game_new(plateless, &error), &error, TSR_ERROR_INVALID, "no plates");
}

static void test_tile_takes_its_pieces_with_it(void)
{
    g_autoptr(TsrBoard) board = sketch("A../#.a");
    tsr_board_add_plate(board, (TsrPlate){{0, 0}}, NULL);
    g_assert_true(tsr_board_remove_tile(board, (TsrCell){0, 0}));
    g_assert_false(tsr_board_remove_tile(board, (TsrCell){0, 0}));
    g_autoptr(TsrBoard) expected = sketch_at("../.a", 1, 0);
    g_assert_true(tsr_board_equal(board, expected));
    TsrBounds bounds = tsr_board_bounds(board);
    g_assert_cmpmem(&bounds, sizeof bounds, (&(TsrBounds){1, 0, 2, 2}), sizeof bounds);
}

static bool same_fingerprint(const char *first, const char *second)
{
    g_autoptr(TsrBoard) a = sketch(first);
    g_autoptr(TsrBoard) b = sketch_at(second, -40, 1000);
    char prints[2][TSR_FINGERPRINT_SIZE];
    tsr_board_fingerprint(a, prints[0]);
    tsr_board_fingerprint(b, prints[1]);
    return strcmp(prints[0], prints[1]) == 0;
}

static void test_fingerprint_follows_play(void)
{
    g_assert_true(same_fingerprint("AB./b.a", "AB./b.a"));
    g_assert_true(same_fingerprint("AB./b.a", "DA./a.d"));
    static const char *const changed[] = {"BA./b.a", "AH./b.a", "AW./b.a", "AB./w.a", "AA./a.a",
                                          "AB#/b.a", "A.B/b.a", "AB./.ba", ".BA/a.b"};
    for (size_t i = 0; i < G_N_ELEMENTS(changed); i++)
        g_assert_false(same_fingerprint("AB./b.a", changed[i]));
}

/* The hashes are those that sha256sum gives for the texts in docs/formats.md. */
static void test_fingerprint_never_changes(void)
{
    char print[TSR_FINGERPRINT_SIZE];
    g_autoptr(TsrBoard) step = sketch("Aa");
    tsr_board_fingerprint(step, print);
    g_assert_cmpstr(print, ==, "4115f34c4d6ffd0ff66a133e11749d8955edcb7e1bf5e3d9ef41adf76e024a58");

    g_autoptr(TsrBoard) board = sketch_at("#../bw.", 3, -9);
    tsr_board_add_block(board, (TsrBlock){{4, -8}, TSR_BLOCK_STANDARD, 1}, NULL);
    tsr_board_add_block(board, (TsrBlock){{5, -9}, TSR_BLOCK_HOLLOW, 6}, NULL);
    tsr_board_add_block(board, (TsrBlock){{4, -9}, TSR_BLOCK_STANDARD, 3}, NULL);
    tsr_board_fingerprint(board, print);
    g_assert_cmpstr(print, ==, "67c8b4aca56d0220c26c45603f155ad3c2b4d36e9b16102621d3aeb8088f8e91");
}

static void test_colors_look_different(void)
{
    for (int a = TSR_COLOR_ANY; a < TSR_PALETTE_SIZE * TSR_PALETTE_SIZE; a++) {
        g_assert_cmpint(g_utf8_strlen(tsr_color_symbol(a), -1), ==, 1);
        for (int b = TSR_COLOR_ANY; b < a; b++) {
            int differences = (tsr_color_rgb(a) != tsr_color_rgb(b)) +
                              (strcmp(tsr_color_symbol(a), tsr_color_symbol(b)) != 0);
            g_assert_cmpint(differences, >=, a < TSR_PALETTE_SIZE ? 2 : 1);
        }
    }
    g_assert_nonnull(tsr_color_symbol(G_MAXINT));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/board/faults-are-named-with-their-cell",
                    test_faults_are_named_with_their_cell);
    g_test_add_func("/board/side-is-limited", test_side_is_limited);
    g_test_add_func("/board/blocks-are-limited", test_blocks_are_limited);
    g_test_add_func("/board/unfinished-is-held-but-not-played",
                    test_unfinished_board_is_held_but_not_played);
    g_test_add_func("/board/tile-takes-its-pieces-with-it", test_tile_takes_its_pieces_with_it);
    g_test_add_func("/board/fingerprint-follows-play", test_fingerprint_follows_play);
    g_test_add_func("/board/fingerprint-never-changes", test_fingerprint_never_changes);
    g_test_add_func("/board/colors-look-different", test_colors_look_different);
    return g_test_run();
}
