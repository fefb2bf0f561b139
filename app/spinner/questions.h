/* The dialogs whose answers go straight to the spinner's session. */
#ifndef APP_SPINNER_QUESTIONS_H
#define APP_SPINNER_QUESTIONS_H

#include <gtk/gtk.h>

#include "view/spinner/session.h"

/* The session must last as long as `owner`. */
void app_ask_new_round(GtkWidget *owner, ViewSpinner *session);
void app_ask_several_winners(GtkWidget *owner, ViewSpinner *session);
void app_ask_range(GtkWidget *owner, ViewSpinner *session);

#endif
