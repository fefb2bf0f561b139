#include "view/codes/series/batches.h"

#include "internal/autoptr.h"
#include "view/codes/series/batch-orders.h"
#include "view/codes/series/place.h"
#include "view/wording/numbers.h"
#include "view/wording/sentence.h"

struct ViewBatches {
    ViewListener listener;
    ViewSeriesSession *series;
    char *location, *name; /* of the series that the rest is about */
    char *search;
    GArray *starts; /* the `before` of each page after the first, up to the one that is wanted */
    bool has_turned;
    ViewJob *reading;
    GPtrArray *rows; /* NULL while none are known */
    GPtrArray *cancellings;
    ViewBatchesFigures figures;
};

typedef struct {
    ViewJob *job;
    char *location, *name, *label;
} Cancelling;

static void clear_figures(ViewBatchesFigures *figures)
{
    g_free(figures->heading);
    g_free(figures->notice);
    g_free(figures->page);
}

static const char *notice_of(const ViewBatches *batches)
{
    if (!batches->name)
        return "No series is chosen.";
    if (!batches->rows || batches->rows->len > 0)
        return NULL;
    return *batches->search ? "No batch has that in its label."
                            : "No batches yet. Each press of Issue makes one.";
}

static void show(ViewBatches *batches, bool has_older, const TsrError *error)
{
    bool has_newer = batches->starts->len > 0;
    bool has_rows = batches->rows && batches->rows->len > 0;
    g_autofree char *page = view_grouped_count(batches->starts->len + 1);
    clear_figures(&batches->figures);
    batches->figures = (ViewBatchesFigures){
        .heading =
            batches->name ? g_strdup_printf("Batches of “%s”", batches->name) : g_strdup("Batches"),
        .notice = error ? view_sentence(error->message) : g_strdup(notice_of(batches)),
        .has_failed = error != NULL,
        .can_search = has_rows || *batches->search,
        .can_report = batches->rows && (has_rows || *batches->search),
        .page = has_newer || has_older ? g_strconcat("Page ", page, NULL) : NULL,
        .has_newer = has_newer,
        .has_older = has_older,
    };
    view_changed(&batches->listener,
                 VIEW_BATCHES_LISTED | (batches->has_turned ? VIEW_BATCHES_TURNED : 0));
}

static void announce_turn(const ViewBatches *batches)
{
    const ViewBatchesFigures *figures = &batches->figures;
    const ViewBatchRow *first = view_batches_row(batches, 0);
    if (!first)
        view_announce(&batches->listener, "%s", figures->notice);
    else
        view_announce(&batches->listener, "%s from %s", figures->page ? figures->page : "Listed",
                      first->title);
}

static void take_page(void *owner, void *data, const TsrError *error)
{
    ViewBatches *batches = owner;
    ViewBatchPage *page = data;
    g_clear_pointer(&batches->rows, g_ptr_array_unref);
    batches->rows = error ? NULL : g_ptr_array_ref(page->rows);
    show(batches, !error && page->has_older, error);
    if (batches->has_turned)
        announce_turn(batches);
    batches->has_turned = false;
}

static void stop_reading(ViewBatches *batches)
{
    view_job_stop(batches->reading);
    view_job_drop(&batches->reading);
}

static void read_page(ViewBatches *batches)
{
    /* It would crash if libcrypto shut down under it. */
    static const ViewJobKind kind = {view_batch_page_run, take_page, view_batch_page_free,
                                     .must_finish = true};
    stop_reading(batches);
    if (!batches->name)
        return;
    const GArray *starts = batches->starts;
    uint64_t before = starts->len > 0 ? g_array_index(starts, uint64_t, starts->len - 1) : 0;
    batches->figures.is_busy = true;
    view_changed(&batches->listener, VIEW_BATCHES_LISTED);
    view_job_start(&batches->reading, &kind, batches,
                   view_batch_page_new(batches->location, batches->name, batches->search, before));
}

ViewBatches *view_batches_new(ViewListener listener, ViewSeriesSession *series)
{
    ViewBatches *batches = g_new(ViewBatches, 1);
    *batches = (ViewBatches){.series = series,
                             .search = g_strdup(""),
                             .starts = g_array_new(FALSE, FALSE, sizeof(uint64_t)),
                             .cancellings = g_ptr_array_new()};
    show(batches, false, NULL);
    batches->listener = listener;
    return batches;
}

void view_batches_free(ViewBatches *batches)
{
    if (!batches)
        return;
    stop_reading(batches);
    for (guint i = 0; i < batches->cancellings->len; i++)
        view_job_drop(&((Cancelling *)batches->cancellings->pdata[i])->job);
    g_ptr_array_unref(batches->cancellings);
    g_clear_pointer(&batches->rows, g_ptr_array_unref);
    g_array_unref(batches->starts);
    clear_figures(&batches->figures);
    g_free(batches->location);
    g_free(batches->name);
    g_free(batches->search);
    g_free(batches);
}

/* The last series' rows go at once, so that nothing is done to the wrong batch. */
static void follow_series(ViewBatches *batches)
{
    const ViewSeriesFigures *chosen = view_series_figures(batches->series);
    const char *location = view_series_location(batches->series);
    const char *name = chosen->has_series ? chosen->name : NULL;
    if (g_strcmp0(location, batches->location) == 0 && g_strcmp0(name, batches->name) == 0)
        return;
    g_free(batches->location);
    g_free(batches->name);
    batches->location = g_strdup(location);
    batches->name = g_strdup(name);
    g_clear_pointer(&batches->rows, g_ptr_array_unref);
    g_array_set_size(batches->starts, 0);
    show(batches, false, NULL);
}

void view_batches_refresh(ViewBatches *batches)
{
    follow_series(batches);
    read_page(batches);
}

void view_batches_search(ViewBatches *batches, const char *typed)
{
    g_free(batches->search);
    batches->search = g_strstrip(g_strdup(typed));
    g_array_set_size(batches->starts, 0);
    batches->has_turned = true;
    read_page(batches);
}

/* An older page starts where the one on show ends, so it waits for that one. */
void view_batches_turn(ViewBatches *batches, bool to_older)
{
    GArray *starts = batches->starts;
    if (to_older ? !batches->figures.has_older || batches->has_turned : starts->len == 0)
        return;
    if (to_older)
        g_array_append_val(starts, view_batches_row(batches, batches->rows->len - 1)->first_serial);
    else
        g_array_set_size(starts, starts->len - 1);
    batches->has_turned = true;
    read_page(batches);
}

const ViewBatchesFigures *view_batches_figures(const ViewBatches *batches)
{
    return &batches->figures;
}

const ViewBatchRow *view_batches_row(const ViewBatches *batches, unsigned index)
{
    return batches->rows && index < batches->rows->len ? batches->rows->pdata[index] : NULL;
}

const ViewBatchRow *view_batches_find(const ViewBatches *batches, const char *label)
{
    const ViewBatchRow *row = NULL;
    for (unsigned i = 0; (row = view_batches_row(batches, i)); i++) {
        if (g_str_equal(row->label, label))
            break;
    }
    return row;
}

ViewCodeOrder *view_batches_order(const ViewBatches *batches, const ViewBatchRow *row)
{
    return view_reprint_order_new(batches->location, batches->name, row->count, row->label);
}

static bool run_cancelling(void *data, ViewJob *job, TsrError *error)
{
    const Cancelling *cancelling = data;
    g_autoptr(TsrSeries) series = view_open_series(cancelling->location, cancelling->name, error);
    g_autoptr(TsrBatch) batch =
        series ? tsr_series_cancel_batch(series, cancelling->label, error) : NULL;
    return batch != NULL;
}

static void take_cancelling(void *owner, void *data, const TsrError *error)
{
    ViewBatches *batches = owner;
    Cancelling *cancelling = data;
    g_ptr_array_remove(batches->cancellings, cancelling);
    view_series_forget_verdict(batches->series);
    read_page(batches);
    if (error)
        view_alert(&batches->listener, "Could Not Cancel the Batch", error);
    else
        view_note(&batches->listener, "Cancelled batch “%s”", cancelling->label);
}

static void free_cancelling(void *data)
{
    g_autofree Cancelling *cancelling = data;
    g_free(cancelling->location);
    g_free(cancelling->name);
    g_free(cancelling->label);
}

void view_batches_cancel(ViewBatches *batches, const char *label)
{
    static const ViewJobKind kind = {run_cancelling, take_cancelling, free_cancelling,
                                     .must_finish = true};
    if (!batches->name) {
        view_alert_text(&batches->listener, "Could Not Cancel the Batch",
                        "Its series can’t be reached.");
        return;
    }
    Cancelling *cancelling = g_new(Cancelling, 1);
    *cancelling =
        (Cancelling){NULL, g_strdup(batches->location), g_strdup(batches->name), g_strdup(label)};
    g_ptr_array_add(batches->cancellings, cancelling);
    view_job_start(&cancelling->job, &kind, batches, cancelling);
}
