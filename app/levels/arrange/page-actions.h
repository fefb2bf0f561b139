/* The "page." actions, which title and move the page that shows, and make a pack. */
#ifndef APP_PAGE_ACTIONS_H
#define APP_PAGE_ACTIONS_H

#include "levels/select/select-view.h"
#include "view/levels/arranger.h"

void app_page_actions_bind_keys(GtkWidgetClass *class);

/* The arranger is borrowed. */
void app_page_actions_attach(AppSelectView *view, ViewArranger *arranger);

/* Turns each on or off, for the page that shows. */
void app_page_actions_update(AppSelectView *view);

#endif
