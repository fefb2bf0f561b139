/* Bars above the levels: a damaged order, and unsaved work left by a crash. */
#ifndef APP_NOTICES_H
#define APP_NOTICES_H

#include <gtk/gtk.h>

#include "levels/open-store.h"

#define APP_TYPE_NOTICES (app_notices_get_type())
G_DECLARE_FINAL_TYPE(AppNotices, app_notices, APP, NOTICES, GtkBox)

/* NULL takes the bar away. */
void app_notices_show_order_problem(AppNotices *self, const char *problem);

/* Offers the newest draft, if there is one. Recovering it activates "levels.edit". */
void app_notices_offer_drafts(AppNotices *self, AppOpenStore *store);

/* If the level has a draft that can't be read, moves that to the trash, tells the user, and returns
 * true. `owner` is any widget in the window. */
bool app_set_unreadable_draft_aside(GtkWidget *owner, const TsrStore *store, const TsrUuid *uuid);

#endif
