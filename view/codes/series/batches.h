/* The session of the chosen series' batches: finding one among pages of them, showing its codes
 * again, and cancelling it. */
#ifndef VIEW_CODES_SERIES_BATCHES_H
#define VIEW_CODES_SERIES_BATCHES_H

#include "view/codes/order.h"
#include "view/codes/series/batch-page.h"
#include "view/codes/series/session.h"

typedef struct ViewBatches ViewBatches;

enum {
    VIEW_BATCHES_LISTED = 1 << 0,
    VIEW_BATCHES_TURNED = 1 << 1, /* they are other batches, so start at the top */
};

typedef struct {
    char *heading;
    char *notice; /* in place of the rows, or NULL */
    bool has_failed;
    bool is_busy;
    bool can_search, can_report;
    char *page; /* "Page 2", or NULL if there is only one */
    bool has_newer, has_older;
} ViewBatchesFigures;

/* `series` is borrowed. Nothing is read until a refresh. */
ViewBatches *view_batches_new(ViewListener listener, ViewSeriesSession *series);
void view_batches_free(ViewBatches *batches);

/* Reads the page again, or the first page if another series has been chosen. */
void view_batches_refresh(ViewBatches *batches);
void view_batches_search(ViewBatches *batches, const char *typed);
void view_batches_turn(ViewBatches *batches, bool to_older);

const ViewBatchesFigures *view_batches_figures(const ViewBatches *batches);

/* NULL past the last of the page. It is borrowed until the next change. */
const ViewBatchRow *view_batches_row(const ViewBatches *batches, unsigned index);

/* NULL unless the page has that batch. */
const ViewBatchRow *view_batches_find(const ViewBatches *batches, const char *label);

/* An order for a row's codes. */
ViewCodeOrder *view_batches_order(const ViewBatches *batches, const ViewBatchRow *row);

/* Ask view_cancel_batch_question() first. */
void view_batches_cancel(ViewBatches *batches, const char *label);

#endif
