#include "codes/code-run.h"

#include <stdatomic.h>
#include <string.h>
#include <tessera/ledger.h>

#include "codes/figures.h"
#include "codes/work.h"
#include "platform/accessibility.h"
#include "view/host.h"

enum {
    MOST_MEBIBYTES = 1024,
    LARGEST_BLOCK = 2048, /* in codes; a row finds its own by reading through one */
    FEWEST_BLOCKS = 500,  /* each is a point of the graph */
    REFRESH_MS = 50,
    SHORTEST_DRAW_US = 1500000, /* so that even a small draw can be watched */
};

struct _AppCodeRun {
    GObject parent;
    AppCodeOrder *order;
    bool paced;
    atomic_bool stopping;
    TsrCodes *codes;       /* the thread sets it before it sends a block */
    GAsyncQueue *arriving; /* blocks from the thread */
    GPtrArray *blocks;
    guint timer; /* 0 once the run has ended */
    TsrError error;
};

static guint progressed_signal;

static void list_model_init(GListModelInterface *model);

G_DEFINE_FINAL_TYPE_WITH_CODE(AppCodeRun, app_code_run, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

void app_code_order_free(AppCodeOrder *order)
{
    app_shape_spec_free(order->spec);
    g_free(order->series);
    g_free(order->ledger);
    g_free(order);
}

/* This is asked first, since a series' codes are lost if they are reserved and then don't fit. */
static bool check_fit(const TsrShape *shape, uint64_t count, TsrError *error)
{
    size_t longest = 0;
    for (size_t i = 0; i < tsr_shape_element_count(shape); i++)
        longest = MAX(longest, strlen(tsr_shape_element(shape, i)));
    size_t line = strlen(tsr_shape_pattern(shape)) + longest * (tsr_shape_slot_count(shape) + 1);
    uint64_t most = ((uint64_t)MOST_MEBIBYTES << 20) / line;
    if (count <= most)
        return true;
    g_autofree char *figure = app_figure_of_codes(most);
    return app_work_fail(error,
                         "the list holds %s as long as these; the tessera command has no "
                         "such limit",
                         figure);
}

static bool is_wanted(uint64_t done, uint64_t total, void *data)
{
    const AppCodeRun *self = data;
    return !self->stopping;
}

static TsrCodes *issue(AppCodeRun *self, TsrError *error)
{
    const AppCodeOrder *order = self->order;
    TsrLedger *ledger = tsr_ledger_open(order->ledger, TSR_LEDGER_ON_DEMAND, error);
    TsrSeries *series = ledger ? tsr_series_open(ledger, order->series, error) : NULL;
    TsrCodes *codes = NULL;
    if (series && check_fit(tsr_series_shape(series), order->count, error))
        codes = tsr_series_issue(series, self->stopping ? 0 : order->count, is_wanted, self, error);
    tsr_series_free(series);
    tsr_ledger_free(ledger);
    return codes;
}

static TsrCodes *start(const AppCodeOrder *order, TsrError *error)
{
    g_autoptr(TsrShape) shape = app_shape_spec_build(order->spec, error);
    if (!shape || !check_fit(shape, order->count, error))
        return NULL;
    TsrRandom *random = tsr_random_new(NULL, error);
    TsrCodes *codes =
        random ? tsr_codes_new(shape, order->method, order->count, 0, random, error) : NULL;
    tsr_random_free(random);
    return codes;
}

static bool send_block(AppCodeRun *self, size_t most, TsrError *error)
{
    uint64_t first = tsr_codes_done(self->codes);
    size_t size;
    const char *lines = tsr_codes_next(self->codes, most, &size, error);
    if (!lines || size == 0)
        return lines != NULL;
    AppCodeBlock *block = g_malloc(sizeof *block + size);
    block->first = (guint)first;
    block->count = (guint)(tsr_codes_done(self->codes) - first);
    block->duplicates = tsr_codes_duplicates(self->codes);
    block->size = size;
    memcpy(block->lines, lines, size);
    g_async_queue_push(self->arriving, block);
    return true;
}

static bool make_codes(void *data, TsrError *error)
{
    AppCodeRun *self = data;
    uint64_t count = self->order->count;
    self->codes = self->order->series ? issue(self, error) : start(self->order, error);
    if (!self->codes)
        return false;
    gint64 began = g_get_monotonic_time();
    while (tsr_codes_done(self->codes) < count) {
        /* Reserved codes are worth finishing, and that takes a moment at most. */
        if (self->stopping && (!self->order->series || tsr_codes_finished(self->codes))) {
            *error = (TsrError){TSR_ERROR_CANCELLED, "stopped"};
            return false;
        }
        gint64 due = began + (gint64)(SHORTEST_DRAW_US * tsr_codes_done(self->codes) / count);
        if (self->paced && g_get_monotonic_time() < due)
            g_usleep(G_TIME_SPAN_MILLISECOND);
        else if (!send_block(self, CLAMP(count / FEWEST_BLOCKS, 1, LARGEST_BLOCK), error))
            return false;
    }
    return true;
}

static gboolean take_arrivals(gpointer data)
{
    AppCodeRun *self = data;
    guint before = app_code_run_count(self);
    for (AppCodeBlock *block; (block = g_async_queue_try_pop(self->arriving));)
        g_ptr_array_add(self->blocks, block);
    guint added = app_code_run_count(self) - before;
    if (added > 0)
        g_list_model_items_changed(G_LIST_MODEL(self), before, 0, added);
    if (added > 0 || !app_code_run_is_running(self))
        g_signal_emit(self, progressed_signal, 0);
    return G_SOURCE_CONTINUE;
}

static void finish(void *owner, void *data, const TsrError *error)
{
    AppCodeRun *self = owner;
    if (error)
        self->error = *error;
    g_clear_handle_id(&self->timer, g_source_remove);
    take_arrivals(self);
}

AppCodeRun *app_code_run_new(AppCodeOrder *order)
{
    static const AppWorkKind kind = {make_codes, finish, g_object_unref};
    AppCodeRun *self = g_object_new(APP_TYPE_CODE_RUN, NULL);
    self->order = order;
    self->paced = order->method == TSR_CODE_METHOD_DRAW && !view_motion_is_reduced();
    /* Below the priority of drawing, so that a slow machine still gets its frames. */
    self->timer =
        g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, REFRESH_MS, take_arrivals, self, NULL);
    app_work_start(&kind, self, g_object_ref(self));
    return self;
}

void app_code_run_stop(AppCodeRun *self)
{
    self->stopping = true;
}

const AppCodeOrder *app_code_run_order(AppCodeRun *self)
{
    return self->order;
}

bool app_code_run_is_running(AppCodeRun *self)
{
    return self->timer != 0;
}

const TsrError *app_code_run_error(AppCodeRun *self)
{
    return self->error.code == TSR_OK ? NULL : &self->error;
}

static const AppCodeBlock *last_block(const AppCodeRun *self)
{
    static const AppCodeBlock none;
    return self->blocks->len > 0 ? self->blocks->pdata[self->blocks->len - 1] : &none;
}

guint app_code_run_count(AppCodeRun *self)
{
    return last_block(self)->first + last_block(self)->count;
}

uint64_t app_code_run_duplicates(AppCodeRun *self)
{
    return last_block(self)->duplicates;
}

const TsrShape *app_code_run_shape(AppCodeRun *self)
{
    return self->blocks->len > 0 ? tsr_codes_shape(self->codes) : NULL;
}

const GPtrArray *app_code_run_blocks(AppCodeRun *self)
{
    return self->blocks;
}

static GType item_type(GListModel *model)
{
    return GTK_TYPE_STRING_OBJECT;
}

static guint item_count(GListModel *model)
{
    return app_code_run_count(APP_CODE_RUN(model));
}

static int compare_with_block(const void *key, const void *member)
{
    guint index = *(const guint *)key;
    const AppCodeBlock *block = *(AppCodeBlock *const *)member;
    return index < block->first ? -1 : index >= block->first + block->count;
}

static gpointer item_at(GListModel *model, guint index)
{
    const GPtrArray *blocks = APP_CODE_RUN(model)->blocks;
    if (index >= item_count(model))
        return NULL;
    const AppCodeBlock *block = *(AppCodeBlock **)bsearch(&index, blocks->pdata, blocks->len,
                                                          sizeof(gpointer), compare_with_block);
    const char *end = block->lines + block->size;
    const char *line = block->lines;
    const char *line_end = memchr(line, '\n', block->size);
    for (guint i = block->first; i < index; i++) {
        line = line_end + 1;
        line_end = memchr(line, '\n', (size_t)(end - line));
    }
    g_autofree char *code = g_strndup(line, (size_t)(line_end - line));
    return gtk_string_object_new(code);
}

static void list_model_init(GListModelInterface *model)
{
    model->get_item_type = item_type;
    model->get_n_items = item_count;
    model->get_item = item_at;
}

static void finalize(GObject *object)
{
    AppCodeRun *self = APP_CODE_RUN(object);
    app_code_order_free(self->order);
    tsr_codes_free(self->codes);
    g_async_queue_unref(self->arriving);
    g_ptr_array_unref(self->blocks);
    G_OBJECT_CLASS(app_code_run_parent_class)->finalize(object);
}

static void app_code_run_class_init(AppCodeRunClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    progressed_signal = g_signal_new("progressed", APP_TYPE_CODE_RUN, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 0);
}

static void app_code_run_init(AppCodeRun *self)
{
    self->arriving = g_async_queue_new();
    self->blocks = g_ptr_array_new_with_free_func(g_free);
}
