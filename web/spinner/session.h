/* The spinner's sessions. Their flags go to the channels "spinner" and "saved". */
#ifndef WEB_SPINNER_SESSION_H
#define WEB_SPINNER_SESSION_H

#include "view/spinner/session.h"
#include "web/bridge/bridge.h"

ViewSpinner *web_spinner(void);
ViewSavedWheels *web_saved_wheels(void);

/* Once, before any call that needs a session. */
WEB_EXPORT void web_spinner_start(void);
WEB_EXPORT void web_spinner_settle(void);

WEB_EXPORT void web_spinner_spin(void);
WEB_EXPORT void web_spinner_show_all(void);
WEB_EXPORT bool web_spinner_tick(double now);

/* Each answer gives NULL, or what is wrong with it. */
WEB_EXPORT WEB_JSON(TextQuestion) web_spinner_several_question(void);
WEB_EXPORT char *web_spinner_draw_several(const char *count);
WEB_EXPORT WEB_JSON(TextQuestion) web_spinner_range_question(void);
WEB_EXPORT char *web_spinner_open_range(const char *range);

WEB_EXPORT void web_spinner_spin_next(void);
WEB_EXPORT bool web_spinner_stop(void);

WEB_EXPORT void web_spinner_follow_focus(int focus);
WEB_EXPORT void web_spinner_set_touch(bool by_touch);

WEB_EXPORT WEB_JSON(Options) web_spinner_options(void);
WEB_EXPORT void web_spinner_set_options(int look, bool takes_winners_out, bool once, int laps,
                                        int speed);
WEB_EXPORT void web_spinner_switch_look(void);

WEB_EXPORT bool web_spinner_panel_is_open(void);
WEB_EXPORT void web_spinner_remember_panel(bool is_open);

#endif
