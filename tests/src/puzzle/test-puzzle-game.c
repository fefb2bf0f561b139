#include <string.h>

#include "sketch.h"

/* Far from 0,0, so that a cell is never mistaken for a move's coordinates. */
static TsrGame *start(const char *rows)
{
    g_autoptr(TsrBoard) board = sketch_at(rows, -7, 20);
    return tsr_game_new(board, NULL);
}

static void assert_history(const TsrGame *game, const char *moves, int64_t count, int64_t distance)
{
    g_autofree char *text = tsr_game_moves(game);
    g_assert_cmpstr(text, ==, moves);
    g_assert_cmpint(tsr_game_score(game).moves, ==, count);
    g_assert_cmpint(tsr_game_score(game).distance, ==, distance);
}

static void test_block_slides_to_a_wall_or_a_block(void)
{
    g_autoptr(TsrGame) game = start("A.a.H./.#####/......");
    TsrSlide slide;
    g_assert_false(tsr_game_slide(game, 0, TSR_UP, &slide));
    g_assert_true(tsr_game_preview(game, 0, TSR_DOWN, &slide));
    g_assert_cmpint(slide.to.y, ==, 22);
    assert_history(game, "", 0, 0);
    g_assert_true(tsr_game_slide(game, 0, TSR_RIGHT, &slide));
    g_assert_cmpint(slide.to.x, ==, -4);
    g_assert_false(tsr_game_is_won(game));
    g_assert_false(tsr_game_slide(game, 0, TSR_RIGHT, NULL));
    assert_history(game, "0,0R", 1, 3);
}

static void test_plates_need_a_block_that_powers_them(void)
{
    static const struct {
        const char *rows;
        bool wins;
    } cases[] = {{"Aa", true}, {"Ba", false}, {"Wb", true},  {"Bw", true},
                 {"Ww", true}, {"Ha", false}, {"Hw", false}, {"Aa/a#", false}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TsrGame) game = start(cases[i].rows);
        g_assert_true(tsr_game_replay(game, "0,0R", NULL));
        g_assert_cmpint(tsr_game_is_won(game), ==, cases[i].wins);
    }
}

static void test_won_game_takes_only_undo(void)
{
    g_autoptr(TsrGame) game = start("A.a");
    TsrError error;
    g_assert_false(tsr_game_replay(game, "0,0R 2,0L", &error));
    g_assert_cmpstr(error.message, ==, "move 2, 2,0L: the level is already won");
    g_assert_true(tsr_game_slide(game, 0, TSR_RIGHT, NULL));
    g_assert_true(tsr_game_is_powered(game, 0));
    g_assert_false(tsr_game_slide(game, 0, TSR_LEFT, NULL));
    g_assert_true(tsr_game_undo(game, NULL));
    g_assert_false(tsr_game_is_powered(game, 0));
}

static void test_undo_redo_and_restart_keep_the_line(void)
{
    g_autoptr(TsrGame) game = start("A../.a./...");
    g_assert_true(tsr_game_replay(game, "0,0R 2,0D", NULL));
    TsrSlide slide;
    g_assert_true(tsr_game_undo(game, &slide));
    g_assert_cmpint(slide.to.y - slide.from.y, ==, -2);
    assert_history(game, "0,0R", 1, 2);
    tsr_game_mark_hinted(game);
    tsr_game_restart(game);
    g_assert_true(tsr_game_is_hinted(game));
    g_assert_false(tsr_game_undo(game, NULL));
    while (tsr_game_can_redo(game))
        tsr_game_redo(game, NULL);
    assert_history(game, "0,0R 2,0D", 2, 4);
    tsr_game_undo(game, NULL);
    tsr_game_slide(game, 0, TSR_LEFT, NULL);
    g_assert_false(tsr_game_redo(game, NULL));
    assert_history(game, "0,0R 2,0L", 2, 4);
}

static void test_failed_replay_changes_nothing(void)
{
    g_autoptr(TsrGame) game = start("A../.a./...");
    tsr_game_replay(game, "0,0R 2,0D", NULL);
    tsr_game_undo(game, NULL);
    TsrError error;
    g_assert_false(tsr_game_replay(game, "2,0L 1,1U", &error));
    g_assert_cmpstr(error.message, ==, "move 2, 1,1U: no block is at 1,1");
    g_assert_false(tsr_game_replay(game, "2,0R", &error));
    g_assert_cmpstr(error.message, ==, "move 1, 2,0R: the block at 2,0 cannot move right");
    g_assert_true(tsr_game_redo(game, NULL));
    assert_history(game, "0,0R 2,0D", 2, 4);
}

static void test_block_keeps_its_index(void)
{
    g_autoptr(TsrGame) game = start("AH/../a#/.#");
    tsr_game_slide(game, 0, TSR_DOWN, NULL);
    size_t block;
    g_assert_true(tsr_game_block_at(game, (TsrCell){-7, 23}, &block));
    g_assert_cmpuint(block, ==, 0);
    g_autoptr(TsrBoard) position = tsr_game_position(game);
    g_autoptr(TsrBoard) expected = sketch_at(".H/../a#/A#", -7, 20);
    g_assert_true(tsr_board_equal(position, expected));
}

static void assert_hint(TsrGame *game, size_t left, size_t block, TsrDirection direction)
{
    size_t hinted_block = SIZE_MAX;
    TsrDirection hinted_direction = TSR_UP;
    g_assert_cmpuint(tsr_game_hint(game, &hinted_block, &hinted_direction), ==, left);
    g_assert_cmpuint(hinted_block, ==, block);
    g_assert_cmpint(hinted_direction, ==, direction);
}

static void assert_no_hint(TsrGame *game)
{
    assert_hint(game, 0, SIZE_MAX, TSR_UP);
}

static void test_hints_last_while_the_plan_is_followed(void)
{
    g_autoptr(TsrGame) game = start("H../.../A.a");
    assert_no_hint(game);
    g_assert_true(tsr_game_replay(game, "0,0R", NULL));
    g_assert_true(tsr_game_set_plan(game, "2,0L 0,2R", NULL));
    g_assert_false(tsr_game_set_plan(game, "2,0L", NULL));
    g_assert_false(tsr_game_is_hinted(game));
    assert_history(game, "0,0R", 1, 2);
    assert_hint(game, 2, 0, TSR_LEFT);
    g_assert_true(tsr_game_is_hinted(game));

    tsr_game_undo(game, NULL);
    assert_no_hint(game);
    g_assert_true(tsr_game_replay(game, "0,0R 2,0D", NULL));
    assert_no_hint(game);
    tsr_game_undo(game, NULL);
    g_assert_true(tsr_game_replay(game, "2,0L", NULL));
    assert_hint(game, 1, 1, TSR_RIGHT);
    g_assert_true(tsr_game_replay(game, "0,2R", NULL));
    assert_no_hint(game);
}

static void test_moves_are_read_as_people_type_them(void)
{
    static const char *const spellings[] = {"1,0D 12,127R", " 1,0d\r\n12,127r\n", "1,0D, 12,127R;",
                                            "1, 0 D\t012 ,127 R", "1,0D12,127R"};
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        size_t count;
        g_autofree TsrMove *moves = tsr_moves_parse(spellings[i], &count, NULL);
        g_autofree char *text = tsr_moves_format(moves, count);
        g_assert_cmpstr(text, ==, spellings[0]);
    }
    size_t count = 1;
    g_autofree TsrMove *none = tsr_moves_parse(" ", &count, NULL);
    g_assert_nonnull(none);
    g_assert_cmpuint(count, ==, 0);
}

static void test_bad_move_is_named(void)
{
    static const char *const cases[][2] = {
        {"1,0D 1,2", "move 2, \"1,2\", must end in U, D, L or R"},
        {"1,0Down", "move 1, \"1,0Down\", must end"},
        {"1", "move 1, \"1\", must start with the block's cell"},
        {"-1,0D", "must start"},
        {"128,0D", "is off the largest board"},
        {"0,99999999999999999999D", "is off the largest board"},
        {"\x1b[2J\xff", "\"?[2J?\""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        size_t count;
        TsrError error;
        g_assert_null(tsr_moves_parse(cases[i][0], &count, &error));
        g_assert_nonnull(strstr(error.message, cases[i][1]));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/game/block-slides-to-a-wall-or-a-block",
                    test_block_slides_to_a_wall_or_a_block);
    g_test_add_func("/game/plates-need-a-block-that-powers-them",
                    test_plates_need_a_block_that_powers_them);
    g_test_add_func("/game/won-game-takes-only-undo", test_won_game_takes_only_undo);
    g_test_add_func("/game/undo-redo-and-restart-keep-the-line",
                    test_undo_redo_and_restart_keep_the_line);
    g_test_add_func("/game/failed-replay-changes-nothing", test_failed_replay_changes_nothing);
    g_test_add_func("/game/block-keeps-its-index", test_block_keeps_its_index);
    g_test_add_func("/game/hints-last-while-the-plan-is-followed",
                    test_hints_last_while_the_plan_is_followed);
    g_test_add_func("/moves/are-read-as-people-type-them", test_moves_are_read_as_people_type_them);
    g_test_add_func("/moves/bad-move-is-named", test_bad_move_is_named);
    return g_test_run();
}
