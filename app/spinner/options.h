/* The spinner's options, as the actions "look", "take-out", "once", "laps" and "speed". */
#ifndef APP_SPINNER_OPTIONS_H
#define APP_SPINNER_OPTIONS_H

#include <gio/gio.h>

#include "view/spinner/session.h"

/* The session is borrowed. The caller frees the group. */
GActionGroup *app_option_actions_new(ViewSpinner *session);

void app_option_actions_show(GActionGroup *actions, ViewSpinnerOptions options);

#endif
