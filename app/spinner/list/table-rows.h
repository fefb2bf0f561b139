/* The rows of the entries' table. Only those in sight have widgets. Tab stops once among them, and
 * the arrows move. */
#ifndef APP_SPINNER_LIST_TABLE_ROWS_H
#define APP_SPINNER_LIST_TABLE_ROWS_H

#include <adwaita.h>

#include "view/spinner/session.h"

G_DECLARE_FINAL_TYPE(AppTableRows, app_table_rows, APP, TABLE_ROWS, AdwBin)

/* The focus and the scrolling stay, unless the table is new or has another number of rows. The
 * session is borrowed from then on. */
void app_table_rows_show(AppTableRows *self, ViewSpinner *session, bool is_new);
/* Fails if there are no rows. */
bool app_table_rows_focus(AppTableRows *self);

#endif
