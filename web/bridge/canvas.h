/* The back end of view/art/canvas.h, on a browser's Canvas 2D. */
#ifndef WEB_BRIDGE_CANVAS_H
#define WEB_BRIDGE_CANVAS_H

#include "view/art/canvas.h"
#include "web/bridge/bridge.h"

/* What TypeScript is now painting, in CSS pixels. Only for a call that is made inside paint(). */
ViewCanvas *web_canvas(void);

/* What canvas.ts does for it. A struct that goes by address is all doubles. */
WEB_IMPORT void web_canvas_style(double *style);
WEB_IMPORT void web_canvas_save(void);
WEB_IMPORT void web_canvas_restore(void);
WEB_IMPORT void web_canvas_transform(const ViewMatrix *matrix);
WEB_IMPORT void web_canvas_new_path(void);
WEB_IMPORT void web_canvas_move_to(double x, double y);
WEB_IMPORT void web_canvas_line_to(double x, double y);
WEB_IMPORT void web_canvas_curve_to(const ViewPoint *points);
WEB_IMPORT void web_canvas_arc(double x, double y, double radius, double from, double to);
WEB_IMPORT void web_canvas_close_path(void);
WEB_IMPORT void web_canvas_use_color(const ViewColor *color);
WEB_IMPORT void web_canvas_use_gradient(const double *circles);
WEB_IMPORT void web_canvas_add_stop(double at, const ViewColor *color);
WEB_IMPORT void web_canvas_fill(bool even_odd);
WEB_IMPORT void web_canvas_stroke(double width, bool round_joins, bool round_ends, double dash,
                                  double gap);
WEB_IMPORT void web_canvas_clip(void);
WEB_IMPORT void web_canvas_begin_layer(void);
WEB_IMPORT void web_canvas_end_layer(double alpha);
WEB_IMPORT void web_canvas_measure_text(const char *text, const double *type, ViewTextSize *size);
WEB_IMPORT void web_canvas_draw_text(const char *text, const double *type, double x, double y);

#endif
