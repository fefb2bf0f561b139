/* Spinning, and the pictures of it. */
#ifndef WEB_SPINNER_STAGE_H
#define WEB_SPINNER_STAGE_H

#include "web/bridge/bridge.h"

WEB_EXPORT void web_spinner_spin(void);
WEB_EXPORT void web_spinner_show_all(void);
WEB_EXPORT bool web_spinner_is_spinning(void);
WEB_EXPORT bool web_spinner_tick(double now);

WEB_EXPORT WEB_JSON(Layout) web_spinner_layout(int width, int height);

WEB_EXPORT bool web_spinner_is_turning(void);
WEB_EXPORT double web_spinner_place(void);

/* The timeline of the spin, which must be running. */
WEB_EXPORT double web_spinner_duration(void);
WEB_EXPORT double web_spinner_place_at(double seconds);

/* Each draws round the origin. The dial is without its pointer, so that its picture can turn. */
WEB_EXPORT void web_spinner_draw_dial(double radius);
WEB_EXPORT void web_spinner_draw_pointer(double dial_radius);
WEB_EXPORT WEB_JSON(Box) web_spinner_pointer_box(double dial_radius);

WEB_EXPORT void web_spinner_draw_banner(double width, double height);
WEB_EXPORT char *web_spinner_banner_name(void);

#endif
