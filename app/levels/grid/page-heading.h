/* The row above a numbered page: its title, and its tally or, in Arrange, the buttons of the
 * "page." actions. */
#ifndef APP_PAGE_HEADING_H
#define APP_PAGE_HEADING_H

#include <gtk/gtk.h>

#include "view/levels/select.h"

#define APP_TYPE_PAGE_HEADING (app_page_heading_get_type())
G_DECLARE_FINAL_TYPE(AppPageHeading, app_page_heading, APP, PAGE_HEADING, GtkBox)

void app_page_heading_show(AppPageHeading *self, const ViewSelect *select);

#endif
