/* One batch in the list, with a menu of the "batches" actions, which take its label. */
#ifndef APP_CODES_BATCH_ROW_H
#define APP_CODES_BATCH_ROW_H

#include <gtk/gtk.h>

#include "view/codes/series/batch-page.h"

#define APP_TYPE_BATCH_ROW (app_batch_row_get_type())
G_DECLARE_FINAL_TYPE(AppBatchRow, app_batch_row, APP, BATCH_ROW, GtkListBoxRow)

/* Rows are used again rather than replaced, so that the focus stays where it is. */
void app_batch_row_show(AppBatchRow *self, const ViewBatchRow *batch);

#endif
