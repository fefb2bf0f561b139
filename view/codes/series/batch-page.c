#include "view/codes/series/batch-page.h"

#include <string.h>

#include "internal/autoptr.h"
#include "view/codes/series/batch-wording.h"
#include "view/codes/series/place.h"
#include "view/codes/series/wording.h"
#include "view/wording/names.h"

static ViewBatchRow *new_row(const TsrBatch *batch)
{
    ViewBatchRow *row = g_new(ViewBatchRow, 1);
    *row = (ViewBatchRow){
        .label = g_strdup(tsr_batch_label(batch)),
        .count = tsr_batch_count(batch),
        .first_serial = tsr_batch_first_serial(batch),
        .last_serial = tsr_batch_last_serial(batch),
        .status = tsr_batch_status(batch),
        .title = view_batch_title(tsr_batch_label(batch)),
        .counts = view_batch_counts(batch),
        .origin = view_batch_origin(batch),
        .state = view_batch_standing(batch),
        .warning = view_cancel_batch_warning(batch),
        .can_cancel = tsr_batch_status(batch) != TSR_CODE_STATUS_CANCELLED,
        .can_print = tsr_batch_status(batch) == TSR_CODE_STATUS_ISSUED,
    };
    row->spoken = g_strjoin(". ", row->title, row->counts, row->state, row->origin, NULL);
    row->menu_name = g_strconcat("Actions for ", row->title, NULL);
    return row;
}

static void free_row(void *data)
{
    g_autofree ViewBatchRow *row = data;
    char *texts[] = {row->label, row->title,  row->counts,    row->origin,
                     row->state, row->spoken, row->menu_name, row->warning};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
}

ViewBatchPage *view_batch_page_new(const char *location, const char *name, const char *search,
                                   uint64_t before)
{
    ViewBatchPage *page = g_new(ViewBatchPage, 1);
    *page = (ViewBatchPage){g_strdup(location), g_strdup(name), g_strdup(search), before,
                            g_ptr_array_new_with_free_func(free_row)};
    return page;
}

typedef struct {
    ViewBatchPage *page;
    ViewJob *job;
    const char *wanted; /* the search, as labels are compared with it */
} Walk;

static bool belongs(const Walk *walk, const TsrBatch *batch)
{
    const ViewBatchPage *page = walk->page;
    if (page->before > 0 && tsr_batch_first_serial(batch) >= page->before)
        return false;
    if (!*page->search)
        return true;
    g_autofree char *title = view_batch_title(tsr_batch_label(batch));
    g_autofree char *plain = view_searchable(title);
    return strstr(plain, walk->wanted) && !g_str_equal(tsr_batch_label(batch), page->search);
}

static bool visit(const TsrBatch *batch, void *data)
{
    const Walk *walk = data;
    ViewBatchPage *page = walk->page;
    if (!belongs(walk, batch))
        return view_job_report(0, 0, walk->job);
    page->has_older = page->rows->len == VIEW_BATCHES_TO_A_PAGE;
    if (!page->has_older)
        g_ptr_array_add(page->rows, new_row(batch));
    return !page->has_older;
}

static bool add_exact_match(ViewBatchPage *page, TsrSeries *series, TsrError *error)
{
    g_autoptr(TsrBatch) batch = tsr_series_batch(series, page->search, error);
    if (batch)
        g_ptr_array_add(page->rows, new_row(batch));
    return batch || error->code == TSR_ERROR_NOT_FOUND;
}

bool view_batch_page_run(void *data, ViewJob *job, TsrError *error)
{
    ViewBatchPage *page = data;
    g_autoptr(TsrSeries) series = view_open_series(page->location, page->name, error);
    if (!series || (*page->search && page->before == 0 && !add_exact_match(page, series, error)))
        return false;
    g_autofree char *wanted = view_searchable(page->search);
    return tsr_series_list_batches(series, true, visit, &(Walk){page, job, wanted}, error);
}

void view_batch_page_free(void *data)
{
    g_autofree ViewBatchPage *page = data;
    g_free(page->location);
    g_free(page->name);
    g_free(page->search);
    g_ptr_array_unref(page->rows);
}
