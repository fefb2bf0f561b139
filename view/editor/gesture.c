#include "view/editor/gesture.h"

#include <stdlib.h>

#include "internal/autoptr.h"
#include "view/editor/changes.h"

TsrBounds view_gesture_box(const ViewGesture *gesture)
{
    TsrCell from = gesture->from, to = gesture->to;
    return (TsrBounds){MIN(from.x, to.x), MIN(from.y, to.y), abs(to.x - from.x) + 1,
                       abs(to.y - from.y) + 1};
}

static void refuse(ViewGesture *gesture)
{
    if (!gesture->refused)
        view_bench_refuse(gesture->bench, &gesture->refusal);
    gesture->refused = true;
}

/* A selection that is held already comes to a press outside it, to save dragging it all the way. */
static void take_hold(ViewGesture *gesture)
{
    ViewSelection *selection = gesture->selection;
    gesture->was_held = view_selection_is_held(selection);
    gesture->first_box = view_selection_box(selection);
    gesture->has_moved = !view_box_has(gesture->first_box, gesture->from);
    if (!gesture->was_held)
        view_selection_pick_up(selection);
    else if (gesture->has_moved)
        view_selection_centre_on(selection, gesture->from);
}

void view_gesture_begin(ViewGesture *gesture, ViewGestureKind kind, TsrTool tool, int color,
                        TsrCell cell)
{
    *gesture = (ViewGesture){gesture->bench, gesture->selection, kind, tool, color, cell, cell};
    if (kind == VIEW_GESTURE_CARRY)
        take_hold(gesture);
    else
        view_selection_clear(gesture->selection);
    if (kind == VIEW_GESTURE_STROKE)
        tsr_editor_begin_stroke(gesture->bench->editor, tool, color);
    else
        view_changed(gesture->bench->listener, VIEW_EDITOR_LEVEL);
    view_gesture_reach(gesture, cell);
}

void view_gesture_reach(ViewGesture *gesture, TsrCell cell)
{
    const TsrBoard *board = tsr_editor_board(gesture->bench->editor);
    TsrCell offset = {cell.x - gesture->to.x, cell.y - gesture->to.y};
    gesture->to = cell;
    g_clear_pointer(&gesture->preview, tsr_board_free);
    switch (gesture->kind) {
    case VIEW_GESTURE_NONE:
        return;
    case VIEW_GESTURE_STROKE:
        if (!tsr_editor_stroke_to(gesture->bench->editor, cell, &gesture->refusal))
            refuse(gesture);
        break;
    case VIEW_GESTURE_RECTANGLE:
        gesture->preview = tsr_board_with_rectangle(board, gesture->from, cell, gesture->tool,
                                                    gesture->color, &gesture->refusal);
        break;
    case VIEW_GESTURE_FILL:
        gesture->preview =
            tsr_board_with_fill(board, cell, gesture->tool, gesture->color, &gesture->refusal);
        break;
    case VIEW_GESTURE_SELECT:
        break;
    case VIEW_GESTURE_CARRY:
        if (offset.x != 0 || offset.y != 0) {
            gesture->has_moved = true;
            view_selection_move_by(gesture->selection, offset);
        }
        break;
    }
    view_changed(gesture->bench->listener, VIEW_EDITOR_PICTURE);
}

void view_gesture_restyle(ViewGesture *gesture, TsrTool tool, int color)
{
    if (gesture->kind != VIEW_GESTURE_RECTANGLE)
        return;
    gesture->tool = tool;
    gesture->color = color;
    view_gesture_reach(gesture, gesture->to);
}

static void paint_area(ViewGesture *gesture, const char *done)
{
    g_autoptr(TsrBoard) board = g_steal_pointer(&gesture->preview);
    view_changed(gesture->bench->listener, VIEW_EDITOR_LEVEL | VIEW_EDITOR_PICTURE);
    if (!board)
        refuse(gesture);
    else
        view_announce(gesture->bench->listener, "%s",
                      view_bench_commit(gesture->bench, board) ? done : "Nothing changed");
}

/* What was held before the drag stays held after it, until a click that does not move it. */
static void stop_carrying(ViewGesture *gesture)
{
    if (gesture->was_held && gesture->has_moved)
        return;
    if (!view_selection_put_down(gesture->selection) && !gesture->was_held)
        view_selection_put_back(gesture->selection);
}

void view_gesture_end(ViewGesture *gesture)
{
    ViewGestureKind kind = gesture->kind;
    gesture->kind = VIEW_GESTURE_NONE;
    bool erasing = gesture->tool == TSR_TOOL_ERASER;
    switch (kind) {
    case VIEW_GESTURE_NONE:
        break;
    case VIEW_GESTURE_STROKE:
        if (tsr_editor_end_stroke(gesture->bench->editor))
            gesture->bench->changed(gesture->bench->owner);
        break;
    case VIEW_GESTURE_RECTANGLE:
        paint_area(gesture, erasing ? "Rectangle erased" : "Rectangle painted");
        break;
    case VIEW_GESTURE_FILL:
        paint_area(gesture, erasing ? "Erased" : "Filled");
        break;
    case VIEW_GESTURE_SELECT:
        view_selection_select(gesture->selection, view_gesture_box(gesture));
        break;
    case VIEW_GESTURE_CARRY:
        stop_carrying(gesture);
        break;
    }
}

void view_gesture_cancel(ViewGesture *gesture)
{
    ViewGestureKind kind = gesture->kind;
    gesture->kind = VIEW_GESTURE_NONE;
    g_clear_pointer(&gesture->preview, tsr_board_free);
    tsr_editor_cancel_stroke(gesture->bench->editor);
    if (kind == VIEW_GESTURE_CARRY && gesture->was_held) {
        TsrBounds box = view_selection_box(gesture->selection);
        view_selection_move_by(gesture->selection, (TsrCell){gesture->first_box.x - box.x,
                                                             gesture->first_box.y - box.y});
    } else if (kind == VIEW_GESTURE_CARRY) {
        view_selection_put_back(gesture->selection);
    }
    /* The actions may have been read while the gesture could be undone. */
    view_changed(gesture->bench->listener, VIEW_EDITOR_LEVEL | VIEW_EDITOR_PICTURE);
}

void view_gesture_show(const ViewGesture *gesture, ViewEditScene *scene)
{
    if (gesture->preview)
        scene->board = gesture->preview;
    if (gesture->kind != VIEW_GESTURE_RECTANGLE && gesture->kind != VIEW_GESTURE_SELECT)
        return;
    scene->frame = view_gesture_box(gesture);
    scene->frame_kind = gesture->preview || gesture->kind == VIEW_GESTURE_SELECT
                            ? VIEW_FRAME_GROWING
                            : VIEW_FRAME_REFUSED;
}
