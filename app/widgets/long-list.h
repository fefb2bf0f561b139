/* Lists with too many rows for Tab to visit each. */
#ifndef APP_LONG_LIST_H
#define APP_LONG_LIST_H

#include <gtk/gtk.h>

/* For "key-pressed" of a key controller on the list. */
gboolean app_tab_past_list(GtkEventController *keys, guint key, guint code, GdkModifierType held);

#endif
