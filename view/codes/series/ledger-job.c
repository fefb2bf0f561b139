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

static TsrCodeVerdict *judge(const ViewLedgerJob *job, TsrError *error)
{
    switch (job->request) {
    case VIEW_CODE_REDEEM:
        return tsr_series_redeem_ref(job->series, job->typed, job->ref, error);
    case VIEW_CODE_UNREDEEM:
        return tsr_series_unredeem(job->series, job->typed, error);
    case VIEW_CODE_CANCEL:
        return tsr_series_cancel(job->series, job->typed, error);
    default:
        return tsr_series_check(job->series, job->typed, error);
    }
}

bool view_ledger_job_run(void *data, ViewJob *running, TsrError *error)
{
    ViewLedgerJob *job = data;
    if (!(job->spec ? create_series(job, error) : open_series(job, error)))
        return false;
    if (job->typed) {
        job->verdict = judge(job, error);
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
    g_free(job->ref);
    g_free(job->warning);
    tsr_free(job->names);
    tsr_series_free(job->series);
    tsr_code_verdict_free(job->verdict);
}
