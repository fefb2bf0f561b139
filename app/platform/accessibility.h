/* Results that reach every user: spoken, named and in sight. */
#ifndef APP_ACCESSIBILITY_H
#define APP_ACCESSIBILITY_H

#include <gtk/gtk.h>
#include <stdbool.h>

/* Has a screen reader speak a result. GTK 4.8 has no live regions, so this becomes the description
 * of the focused control, whose changes readers speak. Show the result in a label too. */
void app_announce(GtkWidget *widget, const char *text);

/* Scrolls to a result, once it has been laid out. A short window might hide it otherwise. */
void app_bring_into_view(GtkWidget *widget);

/* Names a control for screen readers. */
void app_name_control(GtkWidget *widget, const char *name);

#endif
