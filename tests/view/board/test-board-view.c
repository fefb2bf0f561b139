#include "internal/autoptr.h"
#include "tests/src/puzzle/sketch.h"
#include "tests/view/support/front-end.h"
#include "tests/view/support/recorder.h"
#include "view/board/board-art.h"
#include "view/board/look.h"
#include "view/board/outline.h"
#include "view/board/solving.h"
#include "view/board/wording.h"

static void a_piece_is_drawn_where_a_click_finds_it(void)
{
    g_autoptr(TsrBoard) board = sketch_at("A../.#./..b", -7, 40);
    g_autoptr(Recorder) recorder = recorder_new();
    ViewBox area = {30, 10, 500, 300};
    view_draw_board(recorder_canvas(recorder), board, area);

    ViewCamera camera = view_camera_fit(view_cells_around(tsr_board_bounds(board), 0.5), area);
    ViewBox plate = recorder_find_fill(recorder, tsr_color_rgb(1))->box;
    TsrCell cell =
        view_camera_cell_at(camera, plate.x + plate.width / 2, plate.y + plate.height / 2);
    g_assert_cmpint(cell.x, ==, -5);
    g_assert_cmpint(cell.y, ==, 42);

    ViewBox all = recorder_extent(recorder);
    g_assert_cmpfloat_with_epsilon(all.x + all.width / 2, 280, 0.5);
    g_assert_cmpfloat(all.y, >=, area.y);
    g_assert_cmpfloat(all.y + all.height, <=, area.y + area.height);
    g_assert_cmpfloat(all.height, >, 0.7 * area.height);
}

static size_t count_marks(const TsrBoard *board, double cell, ViewBox area)
{
    g_autoptr(Recorder) recorder = recorder_new();
    view_draw_ground(recorder_canvas(recorder), board, (ViewCamera){0, 0, cell}, area);
    return recorder_count(recorder);
}

static void a_huge_board_costs_only_what_can_be_seen(void)
{
    g_autoptr(TsrBoard) board = tsr_board_new();
    for (int i = 0; i < 128 * 128; i++)
        g_assert_true(tsr_board_add_tile(board, (TsrCell){i % 128, i / 128}, NULL));
    g_assert_cmpuint(count_marks(board, 5, (ViewBox){0, 0, 640, 640}), <, 10);
    size_t close_up = count_marks(board, 40, (ViewBox){0, 0, 400, 400});
    g_assert_cmpuint(close_up, >, 100);
    g_assert_cmpuint(close_up, <, 150);
}

static void an_outline_goes_round_all_the_tiles(void)
{
    g_autoptr(TsrBoard) board = sketch_at("...#./.#.##/...##", 3, 3);
    g_autoptr(Recorder) recorder = recorder_new();
    ViewOutline *outline = view_outline_new(board);
    view_trace_outline(recorder_canvas(recorder), outline, true);
    view_fill(recorder_canvas(recorder));
    view_outline_free(outline);
    ViewBox box = recorder_extent(recorder);
    g_assert_true(box.x == 0 && box.y == 0 && box.width == 5 && box.height == 3);
}

static void a_faded_piece_keeps_its_brackets(void)
{
    g_autoptr(Recorder) recorder = recorder_new();
    ViewLook look = {.tool = TSR_TOOL_BLOCK, .fade = 1, .brackets = true};
    view_draw_look(recorder_canvas(recorder), look);
    g_assert_cmpuint(recorder_count(recorder), ==, 1);
    g_assert_cmpint(recorder_mark(recorder, 0)->kind, ==, MARK_STROKE);
}

static void expect(char *text, const char *expected)
{
    g_assert_cmpstr(text, ==, expected);
    g_free(text);
}

static void each_piece_has_a_name_of_its_own(void)
{
    expect(view_spell_block((TsrBlock){.color = 0}), "blue block");
    expect(view_spell_block((TsrBlock){.color = TSR_PALETTE_SIZE}), "blue 2 block");
    expect(view_spell_block((TsrBlock){.kind = TSR_BLOCK_HOLLOW}), "hollow block");
    expect(view_spell_plate((TsrPlate){.color = TSR_COLOR_ANY}), "wildcard plate");
    expect(view_spell_moves(1), "1 move");
}

static void take_moves(void *moves, const ViewAnswer *answer)
{
    *(int64_t *)moves = answer ? answer->moves : -1;
}

static void the_solver_works_on_a_copy_of_the_board(void)
{
    front_end_reset();
    ViewJob *job = NULL;
    int64_t moves = 0;
    TsrBoard *board = sketch("A../##./a..");
    view_start_solving(&job, board, VIEW_SOLVE_FOR_HINT, take_moves, &moves);
    tsr_board_free(board);
    front_end_run_jobs();
    g_assert_cmpint(moves, ==, 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/board/placed", a_piece_is_drawn_where_a_click_finds_it);
    g_test_add_func("/board/huge", a_huge_board_costs_only_what_can_be_seen);
    g_test_add_func("/board/outline", an_outline_goes_round_all_the_tiles);
    g_test_add_func("/board/faded", a_faded_piece_keeps_its_brackets);
    g_test_add_func("/board/names", each_piece_has_a_name_of_its_own);
    g_test_add_func("/board/solving", the_solver_works_on_a_copy_of_the_board);
    return g_test_run();
}
