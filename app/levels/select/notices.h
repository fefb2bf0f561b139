/* Bars above the levels: a damaged order, and unsaved work left by a crash. */
#ifndef APP_NOTICES_H
#define APP_NOTICES_H

#include <gtk/gtk.h>

#include "view/levels/notices.h"

#define APP_TYPE_NOTICES (app_notices_get_type())
G_DECLARE_FINAL_TYPE(AppNotices, app_notices, APP, NOTICES, GtkBox)

void app_notices_show_order(AppNotices *self, const ViewSelect *select);

/* The session is borrowed. Recovering a draft activates "levels.edit". */
void app_notices_show_drafts(AppNotices *self, ViewSelect *select);

#endif
