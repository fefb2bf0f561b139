/* The brush at the keyboard. */
#include "view/editor/brush-private.h"
#include "view/editor/brush.h"
#include "view/editor/changes.h"

static void move_cursor(ViewBrush *brush, TsrCell cell)
{
    brush->cursor = cell;
    bool scrolled = view_viewport_reveal(brush->viewport, cell);
    view_changed(brush->bench.listener, scrolled ? VIEW_EDITOR_PICTURE : VIEW_EDITOR_CURSOR);
}

static void say_cursor(const ViewBrush *brush)
{
    g_autofree char *place = view_brush_spell_cursor(brush);
    bool selected = view_box_has(view_selection_box(brush->selection), brush->cursor);
    view_announce(brush->bench.listener, "%s%s", place, selected ? ", selected" : "");
}

static void say_box(const ViewBrush *brush, TsrBounds box)
{
    g_autofree char *text = view_spell_box(box);
    bool refused = view_brush_scene(brush).frame_kind == VIEW_FRAME_REFUSED;
    view_announce(brush->bench.listener, "%s%s", text, refused ? ", past the board’s limit" : "");
}

static void stroke_to(ViewBrush *brush, ViewBrushUse use, TsrCell cell)
{
    view_brush_begin(brush, use == VIEW_BRUSH_ERASE);
    view_gesture_reach(&brush->gesture, cell);
    view_gesture_end(&brush->gesture);
    move_cursor(brush, cell);
    if (!brush->gesture.refused)
        say_cursor(brush);
}

static void mark_corner(ViewBrush *brush, ViewBrushUse use)
{
    view_brush_begin(brush, use == VIEW_BRUSH_ERASE);
    view_announce(brush->bench.listener, "Corner at %d, %d. Arrows stretch it, Space finishes.",
                  brush->cursor.x, brush->cursor.y);
}

static void dab_to_select(ViewBrush *brush, ViewBrushUse use)
{
    ViewSelection *selection = brush->selection;
    if (use == VIEW_BRUSH_ERASE) {
        if (view_brush_is_placing(brush)) {
            view_brush_escape(brush);
            return;
        }
        view_gesture_end(&brush->gesture);
        if (view_selection_is_empty(selection))
            view_announce(brush->bench.listener, "Nothing selected");
        else
            view_selection_delete(selection);
    } else if (view_brush_is_placing(brush)) {
        view_selection_put_down(selection);
    } else if (view_brush_is_stretching(brush)) {
        view_gesture_end(&brush->gesture);
        view_brush_go_to_selection(brush);
    } else if (view_box_has(view_selection_box(selection), brush->cursor)) {
        view_selection_pick_up(selection);
    } else {
        mark_corner(brush, use);
    }
}

void view_brush_dab(ViewBrush *brush, ViewBrushUse use)
{
    view_brush_lift(brush);
    move_cursor(brush, brush->cursor);
    if (use == VIEW_BRUSH_MOVE) {
        say_cursor(brush);
    } else if (brush->mode == VIEW_EDIT_MODE_DRAW) {
        stroke_to(brush, use, brush->cursor);
    } else if (brush->mode == VIEW_EDIT_MODE_SELECT) {
        dab_to_select(brush, use);
    } else if (brush->mode == VIEW_EDIT_MODE_FILL) {
        view_brush_begin(brush, use == VIEW_BRUSH_ERASE);
        view_gesture_end(&brush->gesture);
    } else if (view_brush_is_stretching(brush)) {
        if (use == VIEW_BRUSH_ERASE)
            view_gesture_restyle(&brush->gesture, TSR_TOOL_ERASER, 0);
        view_gesture_end(&brush->gesture);
    } else {
        mark_corner(brush, use);
    }
}

void view_brush_step(ViewBrush *brush, ViewBrushUse use, TsrDirection direction)
{
    view_brush_lift(brush);
    TsrCell step = view_direction_step(direction);
    TsrCell cell = {brush->cursor.x + step.x, brush->cursor.y + step.y};
    bool works = use != VIEW_BRUSH_MOVE && brush->mode != VIEW_EDIT_MODE_FILL;
    if (view_brush_is_placing(brush)) {
        move_cursor(brush, cell);
        view_selection_move_by(brush->selection, step);
        say_box(brush, view_selection_box(brush->selection));
    } else if (works && brush->mode == VIEW_EDIT_MODE_DRAW) {
        stroke_to(brush, use, cell);
    } else if (works || view_brush_is_stretching(brush)) {
        if (!view_brush_is_stretching(brush)) {
            view_selection_clear(brush->selection);
            view_brush_begin(brush, use == VIEW_BRUSH_ERASE);
        }
        move_cursor(brush, cell);
        view_gesture_reach(&brush->gesture, cell);
        say_box(brush, view_gesture_box(&brush->gesture));
    } else {
        move_cursor(brush, cell);
        say_cursor(brush);
    }
}

bool view_brush_escape(ViewBrush *brush)
{
    const char *outcome = "Cancelled";
    if (view_brush_is_painting(brush)) {
        view_brush_cancel(brush);
    } else if (view_brush_is_stretching(brush)) {
        view_gesture_cancel(&brush->gesture);
    } else if (view_brush_is_placing(brush)) {
        view_selection_put_back(brush->selection);
        view_brush_go_to_selection(brush);
    } else if (!view_selection_is_empty(brush->selection)) {
        view_selection_clear(brush->selection);
        outcome = "Nothing selected";
    } else {
        return false;
    }
    view_announce(brush->bench.listener, "%s", outcome);
    return true;
}
