/* The next batch's label and expiry, folded away above the Issue button. */
#ifndef APP_CODES_NEXT_BATCH_H
#define APP_CODES_NEXT_BATCH_H

#include <adwaita.h>

#include "view/codes/series/next-batch.h"

#define APP_TYPE_NEXT_BATCH (app_next_batch_get_type())
G_DECLARE_FINAL_TYPE(AppNextBatch, app_next_batch, APP, NEXT_BATCH, AdwBin)

/* Call it once, before the rest. `series` is borrowed. */
void app_next_batch_set_series(AppNextBatch *self, const ViewSeriesSession *series);
ViewNextBatch *app_next_batch_session(AppNextBatch *self);

/* The ledger may have changed. */
void app_next_batch_refresh(AppNextBatch *self);

#endif
