#include "view/codes/run.h"

#include <math.h>

#include "internal/shorten.h"
#include "view/codes/wording.h"
#include "view/host.h"
#include "view/wording/numbers.h"
#include "view/wording/sentence.h"

enum {
    LARGEST_BLOCK = 2048,  /* in codes; a row finds its own by reading through one */
    FEWEST_BLOCKS = 500,   /* each is a point of the graph */
    MOST_LABEL_BYTES = 80, /* in a file's name */
};

/* So that even a small draw can be watched. */
#define SHORTEST_DRAW_SECONDS 1.5

struct ViewCodeRun {
    ViewListener listener;
    GPtrArray *exports; /* those under way, of this run or an earlier one */
    ViewCodeOrder *order;
    ViewCodeList *list;
    ViewCodeRunFigures figures;
    ViewJob *slicing;
    bool is_starting_slice;
    uint64_t due; /* how many codes there should be by now */
    double began; /* NAN until the first tick after the start */
    bool is_running, is_stopping;
    char *outcome; /* as the order words it, or NULL */
};

/* The first slice only starts the order. */
typedef struct {
    ViewCodeOrder *order;
    ViewCodeList *list; /* which keeps `codes` alive after the first */
    TsrCodes *codes;
    uint64_t due;
    GPtrArray *blocks;
    char *outcome;
} Slice;

static bool run_slice(void *data, ViewJob *job, TsrError *error)
{
    Slice *slice = data;
    const ViewCodeOrder *order = slice->order;
    if (!slice->codes) {
        slice->codes = order->start(order, job, &slice->outcome, error);
        return slice->codes != NULL;
    }
    size_t most = (size_t)CLAMP(order->count / FEWEST_BLOCKS, 1, LARGEST_BLOCK);
    gint64 end = g_get_monotonic_time() + VIEW_CODE_RUN_TICK_MS * G_TIME_SPAN_MILLISECOND;
    do {
        if (!view_make_code_block(slice->codes, most, slice->blocks, error))
            return false;
    } while (tsr_codes_done(slice->codes) < slice->due && !tsr_codes_finished(slice->codes) &&
             g_get_monotonic_time() < end);
    return true;
}

static void free_slice(void *data)
{
    g_autofree Slice *slice = data;
    if (slice->codes != slice->list->codes)
        tsr_codes_free(slice->codes);
    g_clear_pointer(&slice->blocks, g_ptr_array_unref);
    view_code_list_unref(slice->list);
    view_code_order_unref(slice->order);
    g_free(slice->outcome);
}

static const char *activity_of(const ViewCodeOrder *order)
{
    if (order->is_reprint)
        return "Listing";
    return order->series ? "Issuing" : "Creating";
}

static char *status_of(const ViewCodeRun *run, const TsrError *error)
{
    const ViewCodeOrder *order = run->order;
    unsigned count = view_code_list_count(run->list);
    g_autofree char *wanted = view_count_of_codes(order->count);
    g_autofree char *made = view_count_of_codes(count);
    if (run->is_running && run->is_stopping)
        return g_strdup("Stopping…");
    if (run->is_running)
        return g_strdup_printf("%s %s…", activity_of(order), wanted);
    if (error)
        return view_sentence(error->message);
    if (count < order->count)
        return g_strdup_printf("Stopped after %s", made);
    return run->outcome ? g_strdup(run->outcome) : g_strdup_printf("Created %s", made);
}

static void clear_figures(ViewCodeRunFigures *figures)
{
    g_free(figures->status);
    g_free(figures->unique);
    g_free(figures->duplicates);
    g_free(figures->expected);
    *figures = (ViewCodeRunFigures){0};
}

/* `error` is what ended the run, if anything but the user did. */
static void update_figures(ViewCodeRun *run, const TsrError *error)
{
    const TsrShape *shape = view_code_list_shape(run->list);
    unsigned count = view_code_list_count(run->list);
    bool is_draw = run->order->method == TSR_CODE_METHOD_DRAW;
    double expected = shape ? tsr_shape_expected_duplicates(shape, count) : 0;
    clear_figures(&run->figures);
    run->figures = (ViewCodeRunFigures){
        .status = status_of(run, error),
        .has_failed = error != NULL,
        .fraction = count / (double)run->order->count,
        .unique = view_grouped_count(count),
        .duplicates = view_grouped_count(view_code_list_duplicates(run->list)),
        .expected = is_draw ? view_grouped_count((uint64_t)round(expected)) : NULL,
        .has_graph = is_draw && (shape || run->is_running),
    };
}

static void end(ViewCodeRun *run, const TsrError *error)
{
    run->is_running = false;
    update_figures(run, error && error->code != TSR_ERROR_CANCELLED ? error : NULL);
    view_changed(&run->listener, VIEW_CODE_RUN_PROGRESSED | VIEW_CODE_RUN_ENDED);
    view_announce(&run->listener, "%s", run->figures.status);
}

/* Only between slices. Reserved codes are worth finishing, and that takes a moment at most. */
static bool is_over(const ViewCodeRun *run)
{
    const ViewCodeOrder *order = run->order;
    if (order->is_reprint)
        return run->is_stopping || tsr_codes_finished(run->list->codes);
    if (view_code_list_count(run->list) == order->count)
        return true;
    return run->is_stopping && !order->series;
}

static void start_slice(ViewCodeRun *run);

static void take_slice(void *owner, void *data, const TsrError *error)
{
    ViewCodeRun *run = owner;
    Slice *slice = data;
    bool has_grown = slice->blocks->len > 0;
    run->list->codes = slice->codes;
    if (slice->outcome)
        run->outcome = g_steal_pointer(&slice->outcome);
    g_ptr_array_extend_and_steal(run->list->blocks, g_steal_pointer(&slice->blocks));
    if (error || is_over(run)) {
        end(run, error);
        return;
    }
    /* Where jobs are done on the spot, the next waits for a tick, so that the screen gets a turn.
     */
    if (!run->is_starting_slice)
        start_slice(run);
    if (has_grown) {
        update_figures(run, NULL);
        view_changed(&run->listener, VIEW_CODE_RUN_PROGRESSED);
    }
}

static void start_slice(ViewCodeRun *run)
{
    /* A slice may write to a ledger, and any would crash if libcrypto shut down under it. */
    static const ViewJobKind kind = {run_slice, take_slice, free_slice, .must_finish = true};
    if (run->slicing || (run->list->codes && view_code_list_count(run->list) >= run->due))
        return;
    Slice *slice = g_new(Slice, 1);
    *slice = (Slice){view_code_order_ref(run->order), view_code_list_ref(run->list),
                     run->list->codes, run->due, g_ptr_array_new_with_free_func(g_free)};
    run->is_starting_slice = true;
    view_job_start(&run->slicing, &kind, run, slice);
    run->is_starting_slice = false;
}

static void empty(ViewCodeRun *run)
{
    view_job_stop(run->slicing);
    view_job_drop(&run->slicing);
    g_clear_pointer(&run->order, view_code_order_unref);
    g_clear_pointer(&run->list, view_code_list_unref);
    clear_figures(&run->figures);
    g_free(run->outcome);
    *run = (ViewCodeRun){run->listener, run->exports, .began = NAN};
}

ViewCodeRun *view_code_run_new(ViewListener listener)
{
    ViewCodeRun *run = g_new(ViewCodeRun, 1);
    *run = (ViewCodeRun){listener, g_ptr_array_new()};
    return run;
}

void view_code_run_free(ViewCodeRun *run)
{
    if (!run)
        return;
    empty(run);
    for (guint i = 0; i < run->exports->len; i++) {
        ViewCodeExport *export = run->exports->pdata[i];
        view_job_drop(&export->job);
    }
    g_ptr_array_unref(run->exports);
    g_free(run);
}

void view_code_run_start(ViewCodeRun *run, ViewCodeOrder *order)
{
    empty(run);
    if (order) {
        bool is_paced = order->method == TSR_CODE_METHOD_DRAW && !view_motion_is_reduced();
        view_code_order_remember(order);
        run->order = order;
        run->list = view_code_list_new();
        /* A batch of leased codes may have grown since it was counted. */
        uint64_t all = order->is_reprint ? VIEW_MOST_CODES : order->count;
        run->due = is_paced ? 1 : all;
        run->is_running = true;
        update_figures(run, NULL);
    }
    view_changed(&run->listener, VIEW_CODE_RUN_BEGAN | VIEW_CODE_RUN_PROGRESSED);
    if (order)
        start_slice(run);
}

bool view_code_run_tick(ViewCodeRun *run, double now)
{
    if (!run->is_running || !run->list->codes)
        return run->is_running;
    if (isnan(run->began))
        run->began = now;
    double share = CLAMP((now - run->began) / SHORTEST_DRAW_SECONDS, 0, 1);
    run->due = MAX(run->due, (uint64_t)(share * (double)run->order->count));
    start_slice(run);
    return run->is_running;
}

void view_code_run_stop(ViewCodeRun *run)
{
    if (!run->is_running)
        return;
    run->is_stopping = true;
    view_job_stop(run->slicing);
    if (!run->slicing && is_over(run)) {
        end(run, NULL);
        return;
    }
    update_figures(run, NULL);
    view_changed(&run->listener, VIEW_CODE_RUN_PROGRESSED);
}

const ViewCodeOrder *view_code_run_order(const ViewCodeRun *run)
{
    return run->order;
}

ViewCodeList *view_code_run_list(const ViewCodeRun *run)
{
    return run->list;
}

const ViewCodeRunFigures *view_code_run_figures(const ViewCodeRun *run)
{
    return run->order ? &run->figures : NULL;
}

char *view_code_run_row_number(const ViewCodeRun *run, unsigned index)
{
    return view_row_number(index, run->order ? run->order->count : 0);
}

bool view_code_run_is_running(const ViewCodeRun *run)
{
    return run->is_running;
}

bool view_code_run_is_ready(const ViewCodeRun *run)
{
    return run->list && !run->is_running && view_code_list_count(run->list) > 0;
}

char *view_code_run_copy(ViewCodeRun *run, ViewCodeSelection selection)
{
    if (!view_code_run_is_ready(run))
        return NULL;
    return view_code_list_copy(run->list, selection, "code", &run->listener);
}

char *view_code_run_file_name(const ViewCodeRun *run, const char *suffix)
{
    const char *series = run->order ? run->order->series : NULL;
    if (!series || !run->order->batch)
        return g_strdup_printf("%s.%s", series ? series : "codes", suffix);
    g_autofree char *label = tsr_shortened(run->order->batch, MOST_LABEL_BYTES);
    return g_strdup_printf("%s-%s.%s", series, label, suffix);
}

static void take_export(void *owner, void *data, const TsrError *error)
{
    ViewCodeRun *run = owner;
    ViewCodeExport *export = data;
    g_ptr_array_remove(run->exports, export);
    if (error) {
        view_alert(&run->listener, "Could Not Export the Codes", error);
        return;
    }
    g_autofree char *outcome = view_code_export_outcome(export);
    view_note(&run->listener, "%s", outcome);
}

void view_code_run_export(ViewCodeRun *run, TsrCodeFormat format, ViewDestination destination)
{
    static const ViewJobKind kind = {view_code_export_run, take_export, view_code_export_free,
                                     .must_finish = true};
    if (!view_code_run_is_ready(run)) {
        destination.free(destination.data);
        return;
    }
    ViewCodeExport *export = view_code_export_new(run->list, format, destination);
    g_ptr_array_add(run->exports, export);
    view_job_start(&export->job, &kind, run, export);
}
