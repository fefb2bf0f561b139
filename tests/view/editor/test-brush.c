#include "tests/view/editor/fixture.h"
#include "tests/view/support/recorder.h"
#include "view/editor/palette.h"

static void a_drag_is_one_stroke_through_its_bends(Fixture *f, const void *rows)
{
    view_brush_press(f->brush, VIEW_BRUSH_PAINT, middle_of(f, 0, 0));
    view_brush_drag(f->brush, middle_of(f, 2, 0));
    view_brush_drag(f->brush, middle_of(f, 2, 1));
    g_assert_cmpuint(front_end.changed, ==, VIEW_EDITOR_PICTURE);
    view_brush_lift(f->brush);
    assert_text(rows_of(view_editor_level(f->editor)), ".../##.");

    view_brush_press(f->brush, VIEW_BRUSH_ERASE, middle_of(f, 2, 1));
    view_brush_lift(f->brush);
    assert_text(rows_of(view_editor_level(f->editor)), "...");
    view_editor_do(f->editor, VIEW_EDITOR_UNDO);
    view_editor_do(f->editor, VIEW_EDITOR_UNDO);
    g_assert_false(view_editor_can(f->editor, VIEW_EDITOR_UNDO));
}

static void a_cancelled_stroke_leaves_nothing(Fixture *f, const void *rows)
{
    view_brush_press(f->brush, VIEW_BRUSH_ERASE, middle_of(f, 1, 0));
    front_end.changed = 0;
    view_brush_cancel(f->brush);
    g_assert_true(front_end.changed & VIEW_EDITOR_LEVEL);
    view_brush_drag(f->brush, middle_of(f, 2, 0));
    view_brush_lift(f->brush);
    assert_text(rows_of(view_editor_level(f->editor)), rows);
    g_assert_false(view_editor_can(f->editor, VIEW_EDITOR_UNDO));
}

static void the_grid_follows_a_drag_that_moves_it(Fixture *f, const void *rows)
{
    ViewPoint before = middle_of(f, 0, 0);
    view_brush_press(f->brush, VIEW_BRUSH_MOVE, (ViewPoint){100, 100});
    view_brush_drag(f->brush, (ViewPoint){110, 100});
    view_brush_drag(f->brush, (ViewPoint){130, 80});
    view_brush_lift(f->brush);
    g_assert_cmpfloat_with_epsilon(middle_of(f, 0, 0).x, before.x + 30, 1e-6);
    g_assert_cmpfloat_with_epsilon(middle_of(f, 0, 0).y, before.y - 20, 1e-6);
    g_assert_false(view_editor_can(f->editor, VIEW_EDITOR_UNDO));
}

static void the_cursor_follows_only_a_pointer_that_moves(Fixture *f, const void *rows)
{
    view_brush_hover(f->brush, middle_of(f, 1, 0));
    view_brush_hover(f->brush, middle_of(f, 1, 0));
    assert_text(view_brush_cursor_name(f->brush), "Cursor at 0, 0: blue block on tile");
    view_brush_hover(f->brush, middle_of(f, 2, 0));
    assert_text(view_brush_cursor_name(f->brush), "Cursor at 2, 0: blue plate");
    g_assert_cmpuint(front_end.changed, ==, VIEW_EDITOR_CURSOR);
}

static void keys_paint_with_what_was_chosen_and_say_so(Fixture *f, const void *rows)
{
    view_editor_choose_tool(f->editor, TSR_TOOL_PLATE);
    g_assert_cmpstr(front_end.announced, ==, "Plate");
    assert_text(view_tool_tip(view_brush_tool(f->brush)), "Plate (2)");
    view_editor_do(f->editor, VIEW_EDITOR_PREVIOUS_COLOR);
    g_assert_cmpstr(front_end.announced, ==, "Wildcard");
    g_assert_cmpint(view_brush_cursor_look(f->brush).color, ==, TSR_COLOR_ANY);
    view_brush_dab(f->brush, VIEW_BRUSH_PAINT);
    g_assert_cmpstr(front_end.announced, ==, "0, 0: wildcard plate");
    view_editor_do(f->editor, VIEW_EDITOR_NEXT_COLOR);
    g_assert_cmpstr(front_end.announced, ==, "Blue");

    front_end.changed = 0;
    view_brush_step(f->brush, VIEW_BRUSH_MOVE, TSR_UP);
    g_assert_cmpstr(front_end.announced, ==, "0, -1: wall");
    g_assert_cmpuint(front_end.changed, ==, VIEW_EDITOR_CURSOR);
}

static void the_limit_of_the_board_is_named(Fixture *f, const void *rows)
{
    for (int i = 1; i < TSR_BOARD_MAX_SIDE; i++)
        lengthen(f);
    g_assert_cmpstr(front_end.noted, ==, "");
    lengthen(f);
    g_assert_nonnull(strstr(front_end.noted, "the limit is 128 × 128"));
    g_assert_cmpstr(front_end.announced, ==, "-127, 0: tile");
}

static void a_pinch_keeps_the_board_under_the_fingers(Fixture *f, const void *rows)
{
    ViewViewport *viewport = view_editor_viewport(f->editor);
    double cell = view_viewport_camera(viewport).cell;
    view_brush_pinch(f->brush, middle_of(f, 2, 0), (ViewPoint){100, 200}, 1.5);
    g_assert_cmpfloat_with_epsilon(view_viewport_camera(viewport).cell, 1.5 * cell, 1);
    g_assert_cmpfloat_with_epsilon(middle_of(f, 2, 0).x, 100, 2);
    g_assert_cmpfloat_with_epsilon(middle_of(f, 2, 0).y, 200, 2);
}

static bool shows(Fixture *f, uint32_t rgb)
{
    g_autoptr(Recorder) recorder = recorder_new();
    view_editor_draw(f->editor, recorder_canvas(recorder), (ViewBox){0, 0, 700, 700});
    return recorder_find_fill(recorder, rgb) != NULL;
}

static void the_picture_has_the_stroke_so_far_and_no_crowded_grid(Fixture *f, const void *rows)
{
    const uint32_t grid = 0x7c86c4;
    g_assert_true(shows(f, grid));
    g_assert_false(shows(f, tsr_color_rgb(2)));
    view_brush_set_tool(f->brush, TSR_TOOL_PLATE);
    view_brush_set_swatch(f->brush, 2);
    view_brush_press(f->brush, VIEW_BRUSH_PAINT, middle_of(f, 1, 1));
    g_assert_true(shows(f, tsr_color_rgb(2)));
    view_brush_scroll_zoom(f->brush, 30 * VIEW_NOTCH_PIXELS);
    g_assert_false(shows(f, grid));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    fixture_add("/brush/a-drag-is-one-stroke-through-its-bends", NULL,
                a_drag_is_one_stroke_through_its_bends);
    fixture_add("/brush/a-cancelled-stroke-leaves-nothing", "A.a",
                a_cancelled_stroke_leaves_nothing);
    fixture_add("/brush/the-grid-follows-a-drag-that-moves-it", "A.a",
                the_grid_follows_a_drag_that_moves_it);
    fixture_add("/brush/the-cursor-follows-only-a-pointer-that-moves", "A.a",
                the_cursor_follows_only_a_pointer_that_moves);
    fixture_add("/brush/keys-paint-with-what-was-chosen-and-say-so", NULL,
                keys_paint_with_what_was_chosen_and_say_so);
    fixture_add("/brush/the-limit-of-the-board-is-named", NULL, the_limit_of_the_board_is_named);
    fixture_add("/brush/the-picture-has-the-stroke-so-far-and-no-crowded-grid", NULL,
                the_picture_has_the_stroke_so_far_and_no_crowded_grid);
    fixture_add("/brush/a-pinch-keeps-the-board-under-the-fingers", "A.a",
                a_pinch_keeps_the_board_under_the_fingers);
    return g_test_run();
}
