/* The chosen series' batches, beside the Series tab. It emits "ordered" with a ViewCodeOrder, which
 * the handler takes over, for a batch whose codes are to be shown. */
#ifndef APP_CODES_BATCH_LIST_H
#define APP_CODES_BATCH_LIST_H

#include <adwaita.h>

#include "view/codes/series/batches.h"

#define APP_TYPE_BATCH_LIST (app_batch_list_get_type())
G_DECLARE_FINAL_TYPE(AppBatchList, app_batch_list, APP, BATCH_LIST, AdwBin)

/* Call it once, before the rest. `series` is borrowed. */
void app_batch_list_set_series(AppBatchList *self, ViewSeriesSession *series);

/* It reads the ledger only while it is on show. */
void app_batch_list_refresh(AppBatchList *self);

/* On the batch that was last opened from it, or else on its Back button. */
void app_batch_list_take_focus(AppBatchList *self);

#endif
