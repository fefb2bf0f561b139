/* The spinner itself, in either look. */
#ifndef APP_SPINNER_DIAL_H
#define APP_SPINNER_DIAL_H

#include <gtk/gtk.h>

#include "view/spinner/art/wheel.h"

G_DECLARE_FINAL_TYPE(AppDial, app_dial, APP, DIAL, GtkWidget)

/* What it shows is borrowed until the next call. */
void app_dial_show(AppDial *self, const ViewDial *shown);

#endif
