/* An opened or pasted table: its rows, under the menus that choose its columns. */
#ifndef APP_SPINNER_LIST_TABLE_H
#define APP_SPINNER_LIST_TABLE_H

#include <adwaita.h>

#include "view/spinner/session.h"

G_DECLARE_FINAL_TYPE(AppTable, app_table, APP, TABLE, AdwBin)

/* Follows the session's flags, and is hidden while the entries have no table. The session is
 * borrowed from then on. */
void app_table_show(AppTable *self, ViewSpinner *session, unsigned what);
void app_table_focus(AppTable *self);

#endif
