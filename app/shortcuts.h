#ifndef APP_SHORTCUTS_H
#define APP_SHORTCUTS_H

#include <gtk/gtk.h>

/* Opens the shortcuts window, with the window's own keys and those that each kind of page lists. */
void app_shortcuts_show(GtkWindow *parent, const GType *page_types, int count);

#endif
