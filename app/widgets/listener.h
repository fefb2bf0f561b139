/* A session's voice in the window: speech, toasts and dialogs. */
#ifndef APP_LISTENER_H
#define APP_LISTENER_H

#include <gtk/gtk.h>

#include "view/listener.h"

/* `changed` is given the widget, which must outlive the session. */
ViewListener app_listener(GtkWidget *widget, void (*changed)(void *widget, unsigned what));

#endif
