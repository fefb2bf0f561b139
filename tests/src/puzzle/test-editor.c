#include <glib.h>
#include <limits.h>
#include <math.h>
#include <string.h>
#include <tessera/editor.h>

#include "internal/autoptr.h"

static bool drag(TsrEditor *editor, TsrTool tool, int color, TsrCell from, TsrCell to,
                 TsrError *error)
{
    tsr_editor_begin_stroke(editor, tool, color);
    bool whole = tsr_editor_stroke_to(editor, from, error);
    whole = tsr_editor_stroke_to(editor, to, whole ? error : NULL) && whole;
    tsr_editor_end_stroke(editor);
    return whole;
}

static void paint_row(TsrEditor *editor, TsrTool tool, int color, int from, int to)
{
    g_assert_true(drag(editor, tool, color, (TsrCell){from, 0}, (TsrCell){to, 0}, NULL));
}

static void assert_counts(const TsrEditor *editor, size_t tiles, size_t plates, size_t blocks)
{
    g_assert_cmpuint(tsr_board_tile_count(tsr_editor_board(editor)), ==, tiles);
    g_assert_cmpuint(tsr_board_plate_count(tsr_editor_board(editor)), ==, plates);
    g_assert_cmpuint(tsr_board_block_count(tsr_editor_board(editor)), ==, blocks);
}

static TsrCell random_cell(GRand *random, int reach)
{
    int x = g_rand_int_range(random, -reach, reach + 1);
    return (TsrCell){x, g_rand_int_range(random, -reach, reach + 1)};
}

static void test_a_fast_drag_leaves_no_gap_and_stays_on_its_line(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 2000; round++) {
        g_autoptr(TsrEditor) editor = tsr_editor_new(NULL);
        TsrCell from = random_cell(random, round % 60);
        TsrCell to = random_cell(random, round % 60);
        g_assert_true(drag(editor, TSR_TOOL_TILE, 0, from, to, NULL));
        int dx = to.x - from.x;
        int dy = to.y - from.y;
        assert_counts(editor, abs(dx) + abs(dy) + 1, 0, 0);

        const TsrBoard *board = tsr_editor_board(editor);
        for (TsrCell at = from; at.x != to.x || at.y != to.y;) {
            TsrCell beside = {at.x + (dx > 0 ? 1 : -1), at.y};
            at = tsr_board_has_tile(board, beside) ? beside
                                                   : (TsrCell){at.x, at.y + (dy > 0 ? 1 : -1)};
            g_assert_true(tsr_board_has_tile(board, at));
            double off = abs((at.x - from.x) * dy - (at.y - from.y) * dx) / hypot(dx, dy);
            g_assert_cmpfloat(off, <=, G_SQRT2 / 2 + 1e-9);
        }
    }
}

static void test_a_piece_brings_its_tile_and_replaces_its_own_kind(void)
{
    g_autoptr(TsrEditor) editor = tsr_editor_new(NULL);
    paint_row(editor, TSR_TOOL_PLATE, 2, 0, 1);
    paint_row(editor, TSR_TOOL_BLOCK, 3, 1, 2);
    paint_row(editor, TSR_TOOL_PLATE, TSR_COLOR_ANY, 1, 1);
    paint_row(editor, TSR_TOOL_HOLLOW_BLOCK, 5, 2, 2);
    paint_row(editor, TSR_TOOL_TILE, 0, 0, 3);
    assert_counts(editor, 4, 2, 2);
    const TsrBoard *board = tsr_editor_board(editor);
    g_assert_cmpint(tsr_board_plate(board, 0).color, ==, 2);
    g_assert_cmpint(tsr_board_plate(board, 1).color, ==, TSR_COLOR_ANY);
    g_assert_cmpint(tsr_board_block(board, 0).color, ==, 3);
    g_assert_cmpint(tsr_board_block(board, 1).kind, ==, TSR_BLOCK_HOLLOW);
}

static void test_the_eraser_takes_the_layer_that_it_began_on(void)
{
    g_autoptr(TsrEditor) editor = tsr_editor_new(NULL);
    paint_row(editor, TSR_TOOL_TILE, 0, 0, 5);
    paint_row(editor, TSR_TOOL_PLATE, 0, 0, 4);
    paint_row(editor, TSR_TOOL_BLOCK, 0, 0, 4);
    paint_row(editor, TSR_TOOL_ERASER, 0, 0, 2);
    assert_counts(editor, 6, 5, 2);
    paint_row(editor, TSR_TOOL_ERASER, 0, 1, 3);
    assert_counts(editor, 6, 2, 2);
    paint_row(editor, TSR_TOOL_ERASER, 0, 5, 4);
    assert_counts(editor, 4, 1, 1);
}

static void test_the_board_grows_every_way_up_to_its_limit(void)
{
    static const TsrCell ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        g_autoptr(TsrEditor) editor = tsr_editor_new(NULL);
        TsrCell last = {ways[i].x * 127, ways[i].y * 127};
        TsrError error;
        g_assert_true(drag(editor, TSR_TOOL_TILE, 0, (TsrCell){0, 0}, last, &error));
        g_assert_false(drag(editor, TSR_TOOL_PLATE, 0, last,
                            (TsrCell){ways[i].x * 140, ways[i].y * 140}, &error));
        g_assert_cmpint(error.code, ==, TSR_ERROR_LIMIT);
        g_assert_nonnull(strstr(error.message, "129"));
        assert_counts(editor, 128, 1, 0);
    }
}

static void test_the_257th_block_is_refused_and_leaves_no_tile(void)
{
    g_autoptr(TsrEditor) editor = tsr_editor_new(NULL);
    TsrError error;
    for (int y = 0; y < 2; y++)
        g_assert_true(drag(editor, TSR_TOOL_BLOCK, 0, (TsrCell){0, y}, (TsrCell){127, y}, &error));
    g_assert_false(drag(editor, TSR_TOOL_BLOCK, 1, (TsrCell){0, 2}, (TsrCell){0, 1}, &error));
    g_assert_nonnull(strstr(error.message, "256 blocks"));
    assert_counts(editor, 256, 0, 256);
    g_assert_cmpint(tsr_board_block_at(tsr_editor_board(editor), (TsrCell){0, 1})->color, ==, 1);
}

static void test_a_senseless_stroke_is_refused_and_harms_nothing(void)
{
    g_autoptr(TsrEditor) editor = tsr_editor_new(NULL);
    TsrCell origin = {0, 0};
    TsrError error;
    paint_row(editor, TSR_TOOL_PLATE, 0, 0, 0);
    g_assert_false(tsr_editor_stroke_to(editor, origin, &error));
    g_assert_false(drag(editor, TSR_TOOL_PLATE, -2, origin, origin, &error));
    g_assert_false(drag(editor, (TsrTool)99, 0, origin, origin, &error));
    g_assert_false(drag(editor, TSR_TOOL_TILE, 0, (TsrCell){INT_MIN, INT_MIN},
                        (TsrCell){INT_MAX, INT_MAX}, &error));
    g_assert_true(drag(editor, TSR_TOOL_ERASER, 0, (TsrCell){0, 1}, (TsrCell){65536, 1}, &error));
    g_assert_false(drag(editor, TSR_TOOL_ERASER, 0, (TsrCell){0, 1}, (TsrCell){65537, 1}, &error));
    assert_counts(editor, 1, 1, 0);
}

static void test_an_idle_or_cancelled_stroke_is_no_step_and_keeps_redo(void)
{
    g_autoptr(TsrEditor) editor = tsr_editor_new(NULL);
    paint_row(editor, TSR_TOOL_TILE, 0, 0, 3);
    paint_row(editor, TSR_TOOL_BLOCK, 0, 0, 0);
    g_assert_true(tsr_editor_undo(editor));
    paint_row(editor, TSR_TOOL_TILE, 0, 1, 2);
    tsr_editor_begin_stroke(editor, TSR_TOOL_PLATE, 0);
    g_assert_true(tsr_editor_stroke_to(editor, (TsrCell){9, 9}, NULL));
    g_assert_false(tsr_editor_can_redo(editor));
    tsr_editor_cancel_stroke(editor);
    g_assert_true(tsr_editor_redo(editor));
    assert_counts(editor, 4, 0, 1);
}

static void test_undo_in_mid_stroke_takes_back_that_stroke(void)
{
    g_autoptr(TsrEditor) editor = tsr_editor_new(NULL);
    tsr_editor_begin_stroke(editor, TSR_TOOL_TILE, 0);
    g_assert_true(tsr_editor_stroke_to(editor, (TsrCell){0, 0}, NULL));
    g_assert_true(tsr_editor_can_undo(editor));
    g_assert_true(tsr_editor_undo(editor));
    g_assert_false(tsr_editor_stroke_to(editor, (TsrCell){1, 0}, NULL));
    assert_counts(editor, 0, 0, 0);
}

static void change_at_random(TsrEditor *editor, GRand *random)
{
    static const char *const notes[] = {"", "Glücksklee 氷", "B"};
    int choice = g_rand_int_range(random, 0, 30);
    if (choice == 0) {
        tsr_editor_set_board(editor, NULL);
    } else if (choice <= 3) {
        tsr_editor_set_note(editor, notes[choice - 1]);
    } else {
        /* Some strokes are long enough to run into the limits. */
        TsrCell from = random_cell(random, 4);
        TsrCell to = random_cell(random, choice < 10 ? 150 : 4);
        drag(editor, choice % 5, g_rand_int_range(random, -1, 3), from, to, NULL);
    }
}

static void test_undo_and_redo_visit_exactly_the_states_that_were_seen(void)
{
    for (guint32 seed = 0; seed < 40; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(TsrEditor) editor = tsr_editor_new(NULL);
        g_autoptr(GPtrArray) boards = g_ptr_array_new_full(0, (GDestroyNotify)tsr_board_free);
        g_autoptr(GPtrArray) notes = g_ptr_array_new_full(0, g_free);
        g_ptr_array_add(boards, tsr_board_new());
        g_ptr_array_add(notes, g_strdup(""));
        guint now = 0;
        for (int step = 0; step < 400; step++) {
            int choice = g_rand_int_range(random, 0, 10);
            if (choice < 3)
                now -= tsr_editor_undo(editor);
            else if (choice < 5)
                now += tsr_editor_redo(editor);
            else
                change_at_random(editor, random);
            g_assert_cmpuint(now, <, boards->len);
            if (!tsr_board_equal(tsr_editor_board(editor), boards->pdata[now]) ||
                !g_str_equal(tsr_editor_note(editor), notes->pdata[now])) {
                g_assert_cmpint(choice, >=, 5);
                g_ptr_array_set_size(boards, ++now);
                g_ptr_array_set_size(notes, now);
                g_ptr_array_add(boards, tsr_board_copy(tsr_editor_board(editor)));
                g_ptr_array_add(notes, g_strdup(tsr_editor_note(editor)));
            }
            g_assert_cmpint(tsr_editor_can_undo(editor), ==, now > 0);
            g_assert_cmpint(tsr_editor_can_redo(editor), ==, now + 1 < boards->len);
        }
    }
}

/* How many of `steps` can be undone on a square board with a plate on every tile. */
static int steps_kept(int side, int steps)
{
    g_autoptr(TsrEditor) editor = tsr_editor_new(NULL);
    for (int y = 0; y < side; y++)
        drag(editor, TSR_TOOL_PLATE, 0, (TsrCell){0, y}, (TsrCell){side - 1, y}, NULL);
    for (int step = 0; step < steps; step++)
        paint_row(editor, TSR_TOOL_BLOCK, step % 2, 0, 0);
    int kept = 0;
    while (tsr_editor_undo(editor))
        kept++;
    return kept;
}

static void test_history_is_long_but_bounded(void)
{
    g_assert_cmpint(steps_kept(8, 40000), ==, 40008);
    int kept = steps_kept(128, 400);
    g_assert_cmpint(kept, >=, 200);
    g_assert_cmpint(kept, <, 210);
}

static void assert_refused(TsrBoard *board, const TsrError *error, const char *reason)
{
    g_assert_null(board);
    g_assert_nonnull(strstr(error->message, reason));
}

static void test_an_area_past_a_limit_or_senseless_is_refused(void)
{
    const TsrCell least = {INT_MIN, INT_MIN}, most = {INT_MAX, INT_MAX};
    const int edge = TSR_BOARD_MAX_COORDINATE;
    TsrError error;
    g_autoptr(TsrBoard) empty = tsr_board_new();
    g_autoptr(TsrBoard) row = tsr_board_with_rectangle(empty, (TsrCell){0, edge},
                                                       (TsrCell){4, edge}, TSR_TOOL_TILE, 0, NULL);
    assert_refused(tsr_board_with_rectangle(row, least, most, TSR_TOOL_TILE, 0, &error), &error,
                   "is 4294967296 × 4294967296; the limit");
    assert_refused(tsr_board_with_rectangle(row, most, most, TSR_TOOL_TILE, 0, &error), &error,
                   "past the limit");
    assert_refused(tsr_board_with_rectangle(row, most, most, TSR_TOOL_PLATE, -2, &error), &error,
                   "no colour -2");
    assert_refused(tsr_board_with_fill(row, most, 9, 0, &error), &error, "no tool 9");
    assert_refused(tsr_board_with_fill(row, least, TSR_TOOL_TILE, 0, &error), &error, "is open");
    assert_refused(tsr_board_with_part(row, row, most, &error), &error, "past the limit");
    assert_refused(tsr_board_turned(row, TSR_TURN_CLOCKWISE, &error), &error, "past the limit");
    assert_refused(tsr_board_turned(row, 3, &error), &error, "no turn 3");
    g_autoptr(TsrBoard) erased =
        tsr_board_with_rectangle(row, least, most, TSR_TOOL_ERASER, 0, NULL);
    g_assert_true(tsr_board_equal(erased, empty));
}

static void test_the_fullest_board_can_be_filled_turned_and_pasted_on_itself(void)
{
    const TsrCell corner = {0, 0};
    g_autoptr(TsrBoard) empty = tsr_board_new();
    g_autoptr(TsrBoard) floor =
        tsr_board_with_rectangle(empty, corner, (TsrCell){127, 127}, TSR_TOOL_TILE, 0, NULL);
    g_autoptr(TsrBoard) plated = tsr_board_with_fill(floor, corner, TSR_TOOL_PLATE, 1, NULL);
    g_autoptr(TsrBoard) full =
        tsr_board_with_rectangle(plated, corner, (TsrCell){127, 1}, TSR_TOOL_BLOCK, 0, NULL);
    g_autoptr(TsrBoard) turned = tsr_board_turned(full, TSR_TURN_CLOCKWISE, NULL);
    g_autoptr(TsrBoard) pasted = tsr_board_with_part(full, turned, corner, NULL);
    g_assert_true(tsr_board_equal(pasted, turned));
    g_assert_cmpuint(tsr_board_plate_count(pasted), ==, (size_t)128 * 128);
    g_assert_cmpuint(tsr_board_block_count(pasted), ==, 256);
    g_assert_nonnull(tsr_board_block_at(pasted, (TsrCell){126, 127}));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
#define ADD(name) g_test_add_func("/editor/" #name, test_##name)
    ADD(a_fast_drag_leaves_no_gap_and_stays_on_its_line);
    ADD(a_piece_brings_its_tile_and_replaces_its_own_kind);
    ADD(the_eraser_takes_the_layer_that_it_began_on);
    ADD(the_board_grows_every_way_up_to_its_limit);
    ADD(the_257th_block_is_refused_and_leaves_no_tile);
    ADD(a_senseless_stroke_is_refused_and_harms_nothing);
    ADD(an_idle_or_cancelled_stroke_is_no_step_and_keeps_redo);
    ADD(undo_in_mid_stroke_takes_back_that_stroke);
    ADD(undo_and_redo_visit_exactly_the_states_that_were_seen);
    ADD(history_is_long_but_bounded);
    ADD(an_area_past_a_limit_or_senseless_is_refused);
    ADD(the_fullest_board_can_be_filled_turned_and_pasted_on_itself);
    return g_test_run();
}
