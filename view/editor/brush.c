#include "view/editor/brush.h"

#include <math.h>

#include "view/board/wording.h"
#include "view/editor/changes.h"
#include "view/editor/grid-art.h"
#include "view/editor/palette.h"
#include "view/wording/sentence.h"

#define NOTCH_ZOOM 1.15

struct ViewBrush {
    TsrEditor *editor;
    ViewViewport *viewport;
    const ViewListener *listener;
    void (*painted)(void *owner);
    void *owner;
    TsrTool tool;
    int swatch;
    TsrCell cursor;
    enum {
        IDLE,
        PAINTING,
        PANNING
    } state;
    bool warned; /* of a limit, during this stroke */
    bool pointer_seen;
    ViewPoint pointer;
    ViewPoint grip; /* on the grid, while panning */
};

ViewBrush *view_brush_new(TsrEditor *editor, ViewViewport *viewport, const ViewListener *listener,
                          void (*painted)(void *owner), void *owner)
{
    ViewBrush *brush = g_new(ViewBrush, 1);
    *brush = (ViewBrush){editor, viewport, listener, painted, owner};
    if (tsr_board_tile_count(tsr_editor_board(editor)) > 0)
        brush->cursor = tsr_board_tile(tsr_editor_board(editor), 0);
    return brush;
}

void view_brush_free(ViewBrush *brush)
{
    g_free(brush);
}

TsrTool view_brush_tool(const ViewBrush *brush)
{
    return brush->tool;
}

int view_brush_swatch(const ViewBrush *brush)
{
    return brush->swatch;
}

void view_brush_set_tool(ViewBrush *brush, TsrTool tool)
{
    brush->tool = tool;
    view_changed(brush->listener, VIEW_EDITOR_PALETTE);
}

void view_brush_set_swatch(ViewBrush *brush, int swatch)
{
    brush->swatch = swatch;
    view_changed(brush->listener, VIEW_EDITOR_PALETTE);
}

TsrCell view_brush_cursor(const ViewBrush *brush)
{
    return brush->cursor;
}

ViewLook view_brush_cursor_look(const ViewBrush *brush)
{
    return view_look_of_cursor(brush->tool, view_swatch_color(brush->swatch));
}

static char *spell_cursor(const ViewBrush *brush)
{
    const TsrBoard *board = tsr_editor_board(brush->editor);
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
    g_autofree char *place = spell_cursor(brush);
    return g_strconcat("Cursor at ", place, NULL);
}

static void begin_stroke(ViewBrush *brush, ViewBrushUse use)
{
    tsr_editor_begin_stroke(brush->editor, use == VIEW_BRUSH_ERASE ? TSR_TOOL_ERASER : brush->tool,
                            view_swatch_color(brush->swatch));
    brush->state = PAINTING;
    brush->warned = false;
}

static void paint_to(ViewBrush *brush, TsrCell cell)
{
    TsrError error;
    if (!tsr_editor_stroke_to(brush->editor, cell, &error) && !brush->warned) {
        g_autofree char *sentence = view_sentence(error.message);
        view_note(brush->listener, "%s", sentence);
        brush->warned = true;
    }
    brush->cursor = cell;
    view_changed(brush->listener, VIEW_EDITOR_PICTURE);
}

void view_brush_press(ViewBrush *brush, ViewBrushUse use, ViewPoint point)
{
    view_brush_lift(brush);
    if (use == VIEW_BRUSH_MOVE) {
        brush->state = PANNING;
        brush->grip = point;
    } else {
        begin_stroke(brush, use);
        paint_to(brush, view_viewport_cell_at(brush->viewport, point));
    }
}

void view_brush_drag(ViewBrush *brush, ViewPoint point)
{
    if (brush->state == PANNING) {
        view_brush_scroll(brush, brush->grip.x - point.x, brush->grip.y - point.y);
        brush->grip = point;
    } else if (brush->state == PAINTING) {
        TsrCell cell = view_viewport_cell_at(brush->viewport, point);
        if (cell.x != brush->cursor.x || cell.y != brush->cursor.y)
            paint_to(brush, cell);
    }
}

bool view_brush_is_painting(const ViewBrush *brush)
{
    return brush->state == PAINTING;
}

void view_brush_lift(ViewBrush *brush)
{
    brush->state = IDLE;
    if (tsr_editor_end_stroke(brush->editor))
        brush->painted(brush->owner);
}

void view_brush_cancel(ViewBrush *brush)
{
    brush->state = IDLE;
    tsr_editor_cancel_stroke(brush->editor);
    /* The actions may have been read while the stroke could be undone. */
    view_changed(brush->listener, VIEW_EDITOR_LEVEL | VIEW_EDITOR_PICTURE);
}

void view_brush_hover(ViewBrush *brush, ViewPoint point)
{
    bool moved =
        brush->pointer_seen && (point.x != brush->pointer.x || point.y != brush->pointer.y);
    brush->pointer_seen = true;
    brush->pointer = point;
    if (moved && brush->state == IDLE) {
        brush->cursor = view_viewport_cell_at(brush->viewport, point);
        view_changed(brush->listener, VIEW_EDITOR_CURSOR);
    }
}

void view_brush_scroll(ViewBrush *brush, double across, double down)
{
    view_viewport_pan(brush->viewport, across, down);
    view_changed(brush->listener, VIEW_EDITOR_PICTURE);
}

void view_brush_scroll_zoom(ViewBrush *brush, double down)
{
    view_viewport_zoom(brush->viewport, pow(NOTCH_ZOOM, -down / VIEW_NOTCH_PIXELS), brush->pointer);
    view_changed(brush->listener, VIEW_EDITOR_PICTURE);
}

void view_brush_pinch(ViewBrush *brush, ViewPoint from, ViewPoint to, double factor)
{
    view_viewport_zoom(brush->viewport, factor, from);
    view_brush_scroll(brush, from.x - to.x, from.y - to.y);
}

static void go_to(ViewBrush *brush, ViewBrushUse use, TsrCell cell)
{
    brush->warned = false;
    if (use != VIEW_BRUSH_MOVE) {
        begin_stroke(brush, use);
        paint_to(brush, brush->cursor);
        paint_to(brush, cell);
        view_brush_lift(brush);
    }
    brush->cursor = cell;
    bool scrolled = view_viewport_reveal(brush->viewport, cell);
    view_changed(brush->listener, scrolled ? VIEW_EDITOR_PICTURE : VIEW_EDITOR_CURSOR);
    g_autofree char *place = spell_cursor(brush);
    if (!brush->warned)
        view_announce(brush->listener, "%s", place);
}

void view_brush_dab(ViewBrush *brush, ViewBrushUse use)
{
    go_to(brush, use, brush->cursor);
}

void view_brush_step(ViewBrush *brush, ViewBrushUse use, TsrDirection direction)
{
    TsrCell step = view_direction_step(direction);
    go_to(brush, use, (TsrCell){brush->cursor.x + step.x, brush->cursor.y + step.y});
}
