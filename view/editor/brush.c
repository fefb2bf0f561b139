#include "view/editor/brush.h"

#include "view/board/wording.h"
#include "view/editor/brush-private.h"
#include "view/editor/changes.h"

ViewBrush *view_brush_new(TsrEditor *editor, ViewViewport *viewport, const ViewListener *listener,
                          void (*painted)(void *owner), void *owner)
{
    ViewBrush *brush = g_new(ViewBrush, 1);
    *brush = (ViewBrush){{editor, listener, painted, owner}, viewport};
    brush->selection = view_selection_new(&brush->bench);
    brush->gesture = (ViewGesture){&brush->bench, brush->selection};
    if (tsr_board_tile_count(tsr_editor_board(editor)) > 0)
        brush->cursor = tsr_board_tile(tsr_editor_board(editor), 0);
    return brush;
}

void view_brush_free(ViewBrush *brush)
{
    tsr_board_free(brush->gesture.preview);
    view_selection_free(brush->selection);
    g_free(brush);
}

ViewEditMode view_brush_mode(const ViewBrush *brush)
{
    return brush->mode;
}

void view_brush_set_mode(ViewBrush *brush, ViewEditMode mode)
{
    if (mode == brush->mode)
        return;
    view_brush_settle(brush);
    view_selection_clear(brush->selection);
    brush->mode = mode;
    if (mode != VIEW_EDIT_MODE_SELECT)
        brush->painting_mode = mode;
    view_changed(brush->bench.listener, VIEW_EDITOR_PALETTE | VIEW_EDITOR_LEVEL);
}

TsrTool view_brush_tool(const ViewBrush *brush)
{
    return brush->tool;
}

int view_brush_swatch(const ViewBrush *brush)
{
    return brush->swatch;
}

static void take_choice(ViewBrush *brush)
{
    view_gesture_restyle(&brush->gesture, brush->tool, view_swatch_color(brush->swatch));
    view_changed(brush->bench.listener, VIEW_EDITOR_PALETTE);
}

void view_brush_set_tool(ViewBrush *brush, TsrTool tool)
{
    brush->tool = tool;
    view_brush_set_mode(brush, brush->painting_mode);
    take_choice(brush);
}

void view_brush_set_swatch(ViewBrush *brush, int swatch)
{
    brush->swatch = swatch;
    take_choice(brush);
}

TsrCell view_brush_cursor(const ViewBrush *brush)
{
    return brush->cursor;
}

ViewLook view_brush_cursor_look(const ViewBrush *brush)
{
    if (brush->mode == VIEW_EDIT_MODE_SELECT)
        return (ViewLook){.fade = 1, .brackets = true};
    return view_look_of_cursor(brush->tool, view_swatch_color(brush->swatch));
}

char *view_brush_spell_cursor(const ViewBrush *brush)
{
    const TsrBoard *board = tsr_editor_board(brush->bench.editor);
    TsrCell cell = brush->cursor;
    const TsrBlock *block = tsr_board_block_at(board, cell);
    const TsrPlate *plate = tsr_board_plate_at(board, cell);
    g_autofree char *above = block ? view_spell_block(*block) : g_strdup("");
    g_autofree char *below = plate ? view_spell_plate(*plate)
                                   : g_strdup(tsr_board_has_tile(board, cell) ? "tile" : "wall");
    return g_strdup_printf("%d, %d: %s%s%s", cell.x, cell.y, above, block ? " on " : "", below);
}

char *view_brush_cursor_name(const ViewBrush *brush)
{
    g_autofree char *place = view_brush_spell_cursor(brush);
    return g_strconcat("Cursor at ", place, NULL);
}

ViewSelection *view_brush_selection(const ViewBrush *brush)
{
    return brush->selection;
}

void view_brush_go_to_selection(ViewBrush *brush)
{
    TsrBounds box = view_selection_box(brush->selection);
    if (box.width == 0)
        return;
    brush->cursor.x = CLAMP(brush->cursor.x, box.x, box.x + box.width - 1);
    brush->cursor.y = CLAMP(brush->cursor.y, box.y, box.y + box.height - 1);
    view_changed(brush->bench.listener, VIEW_EDITOR_CURSOR);
}

ViewEditScene view_brush_scene(const ViewBrush *brush)
{
    ViewEditScene scene = {tsr_editor_board(brush->bench.editor), brush->cursor};
    view_selection_show(brush->selection, &scene);
    view_gesture_show(&brush->gesture, &scene);
    return scene;
}

static ViewGestureKind gesture_for(const ViewBrush *brush, bool erasing)
{
    if (brush->mode == VIEW_EDIT_MODE_DRAW)
        return VIEW_GESTURE_STROKE;
    if (brush->mode == VIEW_EDIT_MODE_FILL)
        return VIEW_GESTURE_FILL;
    if (brush->mode == VIEW_EDIT_MODE_RECTANGLE || erasing)
        return VIEW_GESTURE_RECTANGLE;
    return view_selection_is_held(brush->selection) ||
                   view_box_has(view_selection_box(brush->selection), brush->cursor)
               ? VIEW_GESTURE_CARRY
               : VIEW_GESTURE_SELECT;
}

void view_brush_begin(ViewBrush *brush, bool erasing)
{
    view_gesture_begin(&brush->gesture, gesture_for(brush, erasing),
                       erasing ? TSR_TOOL_ERASER : brush->tool, view_swatch_color(brush->swatch),
                       brush->cursor);
}

bool view_brush_is_painting(const ViewBrush *brush)
{
    return brush->drag == VIEW_DRAG_GESTURE;
}

static void end_drag(ViewBrush *brush, void (*end_gesture)(ViewGesture *))
{
    bool painting = view_brush_is_painting(brush);
    brush->drag = VIEW_DRAG_NONE;
    if (painting)
        end_gesture(&brush->gesture);
}

void view_brush_lift(ViewBrush *brush)
{
    end_drag(brush, view_gesture_end);
}

void view_brush_cancel(ViewBrush *brush)
{
    end_drag(brush, view_gesture_cancel);
}

bool view_brush_is_stretching(const ViewBrush *brush)
{
    ViewGestureKind kind = brush->gesture.kind;
    return (kind == VIEW_GESTURE_RECTANGLE || kind == VIEW_GESTURE_SELECT) &&
           !view_brush_is_painting(brush);
}

bool view_brush_is_placing(const ViewBrush *brush)
{
    bool only_dragged = brush->gesture.kind == VIEW_GESTURE_CARRY && !brush->gesture.was_held;
    return view_selection_is_held(brush->selection) && !only_dragged;
}

void view_brush_settle(ViewBrush *brush)
{
    if (view_brush_is_painting(brush))
        view_brush_lift(brush);
    view_gesture_end(&brush->gesture);
    if (view_brush_is_placing(brush) && !view_selection_put_down(brush->selection))
        view_selection_put_back(brush->selection);
}
