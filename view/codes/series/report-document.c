#include "view/codes/series/report-document.h"

#include "internal/autoptr.h"
#include "view/codes/series/report.h"
#include "view/codes/wording.h"

static const struct {
    const char *ending;
    const char *noun; /* for a row */
} kinds[] = {
    [TSR_CODE_REPORT_ALL] = {"-report.csv", "code"},
    [TSR_CODE_REPORT_REDEEMED] = {"-redeemed.csv", "redeemed code"},
    [TSR_CODE_REPORT_UNDONE] = {"-undone.csv", "undone redemption"},
};

typedef struct {
    char *batch;
    TsrCodeReport which;
    ViewDestination destination;
    ViewJob *job;
    uint64_t lines, total;
    uint64_t escaped;
    bool was_refused; /* by the destination, which knows why */
} Report;

/* No label or reference has a line break, so each line after the header is a row. */
static uint64_t rows_of(const Report *report)
{
    return MAX(report->lines, 1) - 1;
}

static bool pass_on(const void *bytes, size_t size, void *data)
{
    Report *report = data;
    for (size_t i = 0; i < size; i++)
        report->lines += ((const char *)bytes)[i] == '\n';
    report->was_refused = !report->destination.write(bytes, size, report->destination.data);
    return !report->was_refused && view_job_report(rows_of(report), report->total, report->job);
}

/* The ledger keeps no count of what was undone. */
static bool count_rows(Report *report, TsrSeries *series, TsrError *error)
{
    if (report->which == TSR_CODE_REPORT_UNDONE)
        return true;
    bool is_all = report->which == TSR_CODE_REPORT_ALL;
    if (!report->batch) {
        report->total = tsr_series_issued(series);
        return is_all || tsr_series_count_redeemed(series, &report->total, error);
    }
    g_autoptr(TsrBatch) batch = tsr_series_batch(series, report->batch, error);
    if (batch)
        report->total = is_all ? tsr_batch_count(batch) : tsr_batch_redeemed(batch);
    return batch != NULL;
}

static char *write_report(void *data, TsrSeries *series, ViewJob *job, TsrError *error)
{
    Report *report = data;
    ViewSeriesReport order = {report->batch, report->which, .write = pass_on, .data = report,
                              .escaped = &report->escaped};
    report->job = job;
    bool is_whole =
        count_rows(report, series, error) && view_write_series_report(series, &order, error);
    if (!is_whole && !report->was_refused)
        return NULL;
    if (!report->destination.close(report->destination.data, error) || !is_whole)
        return NULL;
    g_autofree char *rows = view_counted(rows_of(report), kinds[report->which].noun);
    if (report->escaped == 0)
        return g_strdup_printf("Saved a report of %s", rows);
    g_autofree char *cells = view_counted(report->escaped, "cell");
    return g_strdup_printf("Saved a report of %s, with an apostrophe before %s that would be %s",
                           rows, cells, report->escaped == 1 ? "a formula" : "formulas");
}

static void free_report(void *data)
{
    g_autofree Report *report = data;
    g_free(report->batch);
    report->destination.free(report->destination.data);
}

ViewSeriesDocument view_report_document(const char *batch, TsrCodeReport which,
                                        ViewDestination destination)
{
    Report *report = g_new(Report, 1);
    *report = (Report){g_strdup(batch), which, destination};
    return (ViewSeriesDocument){"Report", write_report, free_report, report};
}

const char *view_report_ending(TsrCodeReport which)
{
    return kinds[which].ending;
}
