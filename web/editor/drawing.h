/* The editor's palette, brush and picture. Points are in CSS pixels from the grid's top left. */
#ifndef WEB_EDITOR_DRAWING_H
#define WEB_EDITOR_DRAWING_H

#include "web/bridge/bridge.h"

WEB_EXPORT WEB_JSON(Choices) web_editor_choices(void);
WEB_EXPORT int web_editor_mode(void);
WEB_EXPORT int web_editor_tool(void);
WEB_EXPORT int web_editor_swatch(void);
WEB_EXPORT void web_editor_set_mode(int mode);
WEB_EXPORT void web_editor_set_tool(int tool);
WEB_EXPORT void web_editor_set_swatch(int swatch);
/* As those of view/editor/session.h. */
WEB_EXPORT void web_editor_choose_mode(int mode);
WEB_EXPORT void web_editor_choose_tool(int tool);

/* As those of view/editor/brush.h. */
WEB_EXPORT void web_editor_press(int use, double x, double y);
WEB_EXPORT void web_editor_drag(double x, double y);
WEB_EXPORT bool web_editor_is_painting(void);
WEB_EXPORT void web_editor_lift(void);
WEB_EXPORT void web_editor_cancel(void);
WEB_EXPORT bool web_editor_escape(void);
WEB_EXPORT void web_editor_hover(double x, double y);
WEB_EXPORT void web_editor_scroll(double across, double down);
WEB_EXPORT void web_editor_scroll_zoom(double down);
WEB_EXPORT void web_editor_pinch(double from_x, double from_y, double x, double y, double factor);
WEB_EXPORT void web_editor_dab(int use);
WEB_EXPORT void web_editor_step(int use, int direction);

WEB_EXPORT void web_editor_resize(double width, double height);
/* As view_viewport_tick(). */
WEB_EXPORT bool web_editor_glide(double now);
WEB_EXPORT WEB_JSON(Cursor) web_editor_cursor(void);

WEB_EXPORT void web_editor_draw(double width, double height);
/* Each fills a square, with all that spills out of its cell. */
WEB_EXPORT void web_editor_draw_cursor(double side);
WEB_EXPORT void web_editor_draw_mode(int mode, double side);
WEB_EXPORT void web_editor_draw_tool(int tool, double side);
WEB_EXPORT void web_editor_draw_swatch(int swatch, double side);

#endif
