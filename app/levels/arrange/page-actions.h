/* The "page." actions, which title and move the page that shows, and make a pack. */
#ifndef APP_PAGE_ACTIONS_H
#define APP_PAGE_ACTIONS_H

#include <gtk/gtk.h>

#include "view/levels/arranger.h"

void app_page_actions_bind_keys(GtkWidgetClass *class);

/* Both sessions are borrowed. */
void app_page_actions_attach(GtkWidget *view, ViewSelect *select, ViewArranger *arranger);

/* Turns each on or off, for the page that shows. */
void app_page_actions_update(GtkWidget *view);

#endif
