/* The editor's mode, tool, colour and cursor. It turns the pointer and the keys into strokes,
 * shapes and selections, and into zooming and panning. Points are the viewport's. */
#ifndef VIEW_EDITOR_BRUSH_H
#define VIEW_EDITOR_BRUSH_H

#include "view/board/look.h"
#include "view/editor/palette.h"
#include "view/editor/selection.h"
#include "view/editor/viewport.h"
#include "view/listener.h"

typedef struct ViewBrush ViewBrush;

typedef enum {
    VIEW_BRUSH_MOVE, /* the grid, in a drag; the cursor, at a key */
    VIEW_BRUSH_PAINT,
    VIEW_BRUSH_ERASE,
} ViewBrushUse;

/* Borrows its arguments. `painted` is called after each step that changed the board. */
ViewBrush *view_brush_new(TsrEditor *editor, ViewViewport *viewport, const ViewListener *listener,
                          void (*painted)(void *owner), void *owner);
void view_brush_free(ViewBrush *brush);

/* Swatches are those of palette.h. Choosing a tool leaves VIEW_EDIT_MODE_SELECT, which uses none.
 */
ViewEditMode view_brush_mode(const ViewBrush *brush);
void view_brush_set_mode(ViewBrush *brush, ViewEditMode mode);
TsrTool view_brush_tool(const ViewBrush *brush);
int view_brush_swatch(const ViewBrush *brush);
void view_brush_set_tool(ViewBrush *brush, TsrTool tool);
void view_brush_set_swatch(ViewBrush *brush, int swatch);

TsrCell view_brush_cursor(const ViewBrush *brush);
ViewLook view_brush_cursor_look(const ViewBrush *brush);
/* "Cursor at 3, 2: blue block on blue plate". The caller frees it. */
char *view_brush_cursor_name(const ViewBrush *brush);

/* There is a selection only in VIEW_EDIT_MODE_SELECT. */
ViewSelection *view_brush_selection(const ViewBrush *brush);
/* Brings the cursor into the selection, if there is one, so that a key can pick that up. */
void view_brush_go_to_selection(ViewBrush *brush);

/* What to draw, until the brush or the board next changes. */
ViewEditScene view_brush_scene(const ViewBrush *brush);

/* A drag. Pass on every point that the platform knows of, as they hold a fast drag's bends. */
void view_brush_press(ViewBrush *brush, ViewBrushUse use, ViewPoint point);
void view_brush_drag(ViewBrush *brush, ViewPoint point);
/* True during any drag but one that pans. */
bool view_brush_is_painting(const ViewBrush *brush);
/* Each ends a drag, if one is under way: the first keeps what it painted, the second does not. */
void view_brush_lift(ViewBrush *brush);
void view_brush_cancel(ViewBrush *brush);

/* Whether a rectangle that was begun at a key waits for its second corner, and whether a paste, or
 * a selection that was picked up at a key, waits to be put down. */
bool view_brush_is_stretching(const ViewBrush *brush);
bool view_brush_is_placing(const ViewBrush *brush);
/* Finishes all that is under way, as it is shown. What would pass a limit is given up. */
void view_brush_settle(ViewBrush *brush);

/* For Escape: gives up the drag, or else a rectangle begun at a key, or else what is being placed,
 * or else the selection. False if there was none, and the key is the front end's to use. */
bool view_brush_escape(ViewBrush *brush);

/* The cursor follows a pointer that moves, but not one that the editor appears under. */
void view_brush_hover(ViewBrush *brush, ViewPoint point);

/* The wheel pans, or zooms at the pointer. It counts in pixels, of which a notch is this many. */
#define VIEW_NOTCH_PIXELS 48
void view_brush_scroll(ViewBrush *brush, double across, double down);
void view_brush_scroll_zoom(ViewBrush *brush, double down);

/* Two fingers: the grid moves with the point between them, and grows round it by `factor`. */
void view_brush_pinch(ViewBrush *brush, ViewPoint from, ViewPoint to, double factor);

/* Keys: one works on the cursor's cell, the other on that and the next. Each says what is then
 * under the cursor, and brings it into sight. A rectangle or a selection takes a dab at each of two
 * corners. A dab picks a selection up, steps carry it, and a dab puts it down. */
void view_brush_dab(ViewBrush *brush, ViewBrushUse use);
void view_brush_step(ViewBrush *brush, ViewBrushUse use, TsrDirection direction);

#endif
