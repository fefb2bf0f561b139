#include "view/codes/series/ledger-job.h"

#include "internal/autoptr.h"

static bool create_series(ViewLedgerJob *job, TsrError *error)
{
    g_autoptr(TsrShape) shape = view_shape_spec_build(job->spec, error);
    g_autoptr(TsrLedger) ledger =
        shape ? tsr_ledger_open(job->location, TSR_LEDGER_CREATE, error) : NULL;
    job->series = ledger ? tsr_series_create(ledger, job->name, shape, error) : NULL;
    job->names = job->series ? tsr_ledger_list(ledger, error) : NULL;
    return job->names != NULL;
}

static bool open_series(ViewLedgerJob *job, TsrError *error)
{
    g_autoptr(TsrLedger) ledger = tsr_ledger_open(job->location, TSR_LEDGER_ON_DEMAND, error);
    if (!ledger)
        return error->code == TSR_ERROR_NOT_FOUND && !job->typed;
    job->warning = g_strdup(tsr_ledger_warning(ledger));
    job->names = tsr_ledger_list(ledger, error);
    if (!job->names)
        return false;
    bool as_named =
        job->typed || (job->name && g_strv_contains((const char *const *)job->names, job->name));
    const char *name = as_named ? job->name : job->names[0];
    job->series = name ? tsr_series_open(ledger, name, error) : NULL;
    return job->series || !name;
}

bool view_ledger_job_run(void *data, ViewJob *running, TsrError *error)
{
    ViewLedgerJob *job = data;
    if (!(job->spec ? create_series(job, error) : open_series(job, error)))
        return false;
    if (job->typed) {
        job->verdict =
            (job->redeem ? tsr_series_redeem : tsr_series_check)(job->series, job->typed, error);
        if (!job->verdict)
            return false;
    }
    return !job->series || tsr_series_count_redeemed(job->series, &job->redeemed, error);
}

void view_ledger_job_free(void *data)
{
    g_autofree ViewLedgerJob *job = data;
    g_free(job->location);
    g_free(job->name);
    view_shape_spec_free(job->spec);
    g_free(job->typed);
    g_free(job->warning);
    tsr_free(job->names);
    tsr_series_free(job->series);
    tsr_code_verdict_free(job->verdict);
}

/* The fit is asked first, since codes are lost if they are reserved and then don't fit. */
static TsrCodes *issue(const ViewCodeOrder *order, ViewJob *job, TsrError *error)
{
    g_autoptr(TsrLedger) ledger = tsr_ledger_open(order->ledger, TSR_LEDGER_ON_DEMAND, error);
    g_autoptr(TsrSeries) series = ledger ? tsr_series_open(ledger, order->series, error) : NULL;
    if (!series || !view_code_order_fits(order, tsr_series_shape(series), error))
        return NULL;
    bool is_wanted = view_job_report(0, order->count, job);
    return tsr_series_issue(series, is_wanted ? order->count : 0, view_job_report, job, error);
}

ViewCodeOrder *view_ledger_order_new(const char *location, const char *name, uint64_t count)
{
    ViewCodeOrder *order = view_code_order_new(NULL, TSR_CODE_METHOD_PERMUTE, count);
    order->start = issue;
    order->series = g_strdup(name);
    order->ledger = g_strdup(location);
    return order;
}
