/* The register: a check for each person, which marks them absent at once. */
#ifndef APP_SPINNER_REGISTER_H
#define APP_SPINNER_REGISTER_H

#include <gtk/gtk.h>

#include "view/spinner/session.h"

G_DECLARE_FINAL_TYPE(AppRegister, app_register, APP, REGISTER, GtkBox)

/* In a dialog. The session must last as long as `owner`. */
void app_register_open(GtkWidget *owner, ViewSpinner *session);

#endif
