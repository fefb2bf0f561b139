/* The drop-down menus of a list's choices. Each has a GtkStringList. */
#ifndef APP_SPINNER_LIST_MENUS_H
#define APP_SPINNER_LIST_MENUS_H

#include <gtk/gtk.h>

void app_name_menu(GtkDropDown *menu, const char *name);
/* Replaces all but the first `keep` items, unless they are there already. */
void app_offer_items(GtkDropDown *menu, guint keep, char **items);

#endif
