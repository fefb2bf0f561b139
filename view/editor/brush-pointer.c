/* The brush under a mouse or a finger. */
#include <math.h>

#include "view/editor/brush-private.h"
#include "view/editor/brush.h"
#include "view/editor/changes.h"

#define NOTCH_ZOOM 1.15

void view_brush_press(ViewBrush *brush, ViewBrushUse use, ViewPoint point)
{
    view_brush_lift(brush);
    if (use == VIEW_BRUSH_MOVE) {
        brush->drag = VIEW_DRAG_PAN;
        brush->grip = point;
    } else if (use == VIEW_BRUSH_PAINT || !view_brush_is_placing(brush)) {
        if (view_brush_is_stretching(brush))
            view_gesture_cancel(&brush->gesture);
        brush->drag = VIEW_DRAG_GESTURE;
        brush->cursor = view_viewport_cell_at(brush->viewport, point);
        view_brush_begin(brush, use == VIEW_BRUSH_ERASE);
    }
}

void view_brush_drag(ViewBrush *brush, ViewPoint point)
{
    if (brush->drag == VIEW_DRAG_PAN) {
        view_brush_scroll(brush, brush->grip.x - point.x, brush->grip.y - point.y);
        brush->grip = point;
    } else if (brush->drag == VIEW_DRAG_GESTURE) {
        TsrCell cell = view_viewport_cell_at(brush->viewport, point);
        if (cell.x == brush->cursor.x && cell.y == brush->cursor.y)
            return;
        brush->cursor = cell;
        view_gesture_reach(&brush->gesture, cell);
    }
}

void view_brush_hover(ViewBrush *brush, ViewPoint point)
{
    bool moved =
        brush->pointer_seen && (point.x != brush->pointer.x || point.y != brush->pointer.y);
    brush->pointer_seen = true;
    brush->pointer = point;
    if (moved && brush->drag == VIEW_DRAG_NONE && !view_brush_is_stretching(brush) &&
        !view_brush_is_placing(brush)) {
        brush->cursor = view_viewport_cell_at(brush->viewport, point);
        view_changed(brush->bench.listener, VIEW_EDITOR_CURSOR);
    }
}

void view_brush_scroll(ViewBrush *brush, double across, double down)
{
    view_viewport_pan(brush->viewport, across, down);
    view_changed(brush->bench.listener, VIEW_EDITOR_PICTURE);
}

void view_brush_scroll_zoom(ViewBrush *brush, double down)
{
    view_viewport_zoom(brush->viewport, pow(NOTCH_ZOOM, -down / VIEW_NOTCH_PIXELS), brush->pointer);
    view_changed(brush->bench.listener, VIEW_EDITOR_PICTURE);
}

void view_brush_pinch(ViewBrush *brush, ViewPoint from, ViewPoint to, double factor)
{
    view_viewport_zoom(brush->viewport, factor, from);
    view_brush_scroll(brush, from.x - to.x, from.y - to.y);
}
