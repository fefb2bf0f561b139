/* A few lines of text, as large as their space allows, for a room to read. */
#ifndef APP_SPINNER_SEALED_SIGN_H
#define APP_SPINNER_SEALED_SIGN_H

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(AppSealedSign, app_sealed_sign, APP, SEALED_SIGN, GtkWidget)

void app_sealed_sign_show(AppSealedSign *self, const char *text);
const char *app_sealed_sign_text(AppSealedSign *self);

#endif
