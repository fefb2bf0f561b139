/* Orders whose codes come from a series. `location` is NULL for the usual ledger. */
#ifndef VIEW_CODES_SERIES_BATCH_ORDERS_H
#define VIEW_CODES_SERIES_BATCH_ORDERS_H

#include "view/codes/order.h"

/* For a new batch. `label` and `expires` are as for tsr_series_issue_batch(). */
ViewCodeOrder *view_issue_order_new(const char *location, const char *name, uint64_t count,
                                    const char *label, int64_t expires);

/* For the `count` codes of a batch that was issued before. */
ViewCodeOrder *view_reprint_order_new(const char *location, const char *name, uint64_t count,
                                      const char *label);

#endif
