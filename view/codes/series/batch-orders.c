#include "view/codes/series/batch-orders.h"

#include "internal/autoptr.h"
#include "view/codes/series/batch-wording.h"
#include "view/codes/series/place.h"
#include "view/codes/wording.h"
#include "view/wording/sentence.h"

/* The fit is asked first, so that no batch is issued that can't be shown. */
static TsrCodes *issue(const ViewCodeOrder *order, ViewJob *job, char **outcome, TsrError *error)
{
    g_autoptr(TsrSeries) series = view_open_series(order->ledger, order->series, error);
    if (!series || !view_code_order_fits(order, tsr_series_shape(series), error))
        return NULL;
    if (!view_job_report(0, order->count, job)) {
        view_fail(error, TSR_ERROR_CANCELLED, "stopped");
        return NULL;
    }
    g_autoptr(TsrBatch) batch = NULL;
    TsrCodes *codes = tsr_series_issue_batch(series, order->count, order->batch, order->expires,
                                             &batch, view_job_report, job, error);
    g_autofree char *count = view_count_of_codes(order->count);
    /* A ledger that can't be upgraded keeps no batches. */
    if (codes)
        *outcome = batch ? view_issued_batch_heading(order->series, batch)
                         : g_strdup_printf("Issued %s from “%s”", count, order->series);
    return codes;
}

static TsrCodes *reprint(const ViewCodeOrder *order, ViewJob *job, char **outcome, TsrError *error)
{
    g_autoptr(TsrSeries) series = view_open_series(order->ledger, order->series, error);
    g_autoptr(TsrBatch) batch = series ? tsr_series_batch(series, order->batch, error) : NULL;
    if (!batch || !view_code_order_fits(order, tsr_series_shape(series), error))
        return NULL;
    if (tsr_batch_count(batch) > VIEW_MOST_CODES) {
        g_autofree char *most = view_count_of_codes(VIEW_MOST_CODES);
        view_fail(error, TSR_ERROR_LIMIT, "the list holds %s; this batch’s report has them all",
                  most);
        return NULL;
    }
    *outcome = view_reprinted_batch_heading(order->series, batch);
    return tsr_series_reprint(series, order->batch, error);
}

ViewCodeOrder *view_issue_order_new(const char *location, const char *name, uint64_t count,
                                    const char *label, int64_t expires)
{
    ViewCodeOrder *order = view_code_order_new(NULL, TSR_CODE_METHOD_PERMUTE, count);
    order->start = issue;
    order->series = g_strdup(name);
    order->ledger = g_strdup(location);
    order->batch = g_strdup(label);
    order->expires = expires;
    return order;
}

ViewCodeOrder *view_reprint_order_new(const char *location, const char *name, uint64_t count,
                                      const char *label)
{
    ViewCodeOrder *order = view_issue_order_new(location, name, count, label, 0);
    order->start = reprint;
    order->is_reprint = true;
    return order;
}
