/* The editor's picture: a board on an endless grid, and a cursor. The view widens as the board
 * grows, until the user zooms or pans. It never changes the board. */
#ifndef APP_CANVAS_H
#define APP_CANVAS_H

#include "board/sprite.h"
#include "board/surface.h"

#define APP_TYPE_CANVAS (app_canvas_get_type())
G_DECLARE_FINAL_TYPE(AppCanvas, app_canvas, APP, CANVAS, AppSurface)

/* The editor must outlive the canvas. */
void app_canvas_set_editor(AppCanvas *self, const TsrEditor *editor);

void app_canvas_redraw(AppCanvas *self);
/* Redraws after a finished change, and makes room round the board. */
void app_canvas_make_room(AppCanvas *self);

TsrCell app_canvas_cursor(AppCanvas *self);
void app_canvas_move_cursor(AppCanvas *self, TsrCell cell);
/* Brings the cursor into view. */
void app_canvas_reveal_cursor(AppCanvas *self);
/* The cursor shows what would be painted. */
void app_canvas_set_preview(AppCanvas *self, TsrTool tool, int color);
/* "3, 2: blue block on blue plate". The caller frees the result. */
char *app_canvas_describe_cursor(AppCanvas *self);

/* The cell in view that is nearest to a point of the widget. */
TsrCell app_canvas_cell_at(AppCanvas *self, double x, double y);

/* A point of the widget stays over the same place on the board. */
void app_canvas_zoom(AppCanvas *self, double factor, double x, double y);
void app_canvas_pan(AppCanvas *self, double across, double down);
void app_canvas_fit(AppCanvas *self);

#endif
