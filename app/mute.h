/* The mute switch: the action "sound.mute", and its key. */
#ifndef APP_MUTE_H
#define APP_MUTE_H

#include <gtk/gtk.h>

/* Once, for the window. Toasts show over `inside`. */
void app_mute_attach(GtkWidget *window, GtkWidget *inside);

#endif
