#include "view/levels/pack/packing.h"

#include <tessera/import.h>

#include "internal/autoptr.h"
#include "view/levels/pack/names.h"
#include "view/wording/sentence.h"

/* The job's own. */
typedef struct {
    char *folder; /* the job may outlive the store, so it opens its own */
    GArray *pages;
    char *path;
    bool may_replace;
    size_t page_count, level_count;
} Order;

struct ViewPacking {
    ViewSelect *select;
    ViewListener listener;
    Order *order; /* until the start */
    ViewJob *job;
    double started;
    bool stopping;
};

static bool write_pack(void *data, ViewJob *job, TsrError *error)
{
    Order *order = data;
    if (!order->may_replace && g_file_test(order->path, G_FILE_TEST_EXISTS)) {
        g_autofree char *name = g_filename_display_basename(order->path);
        return view_fail(error, TSR_ERROR_CONFLICT,
                         "“%s” is there already. To replace it, give that name in full.", name);
    }
    g_autoptr(TsrStore) store = tsr_store_open(order->folder, error);
    return store && tsr_store_write_pack(store, &g_array_index(order->pages, size_t, 0),
                                         order->pages->len, order->path, &order->page_count,
                                         &order->level_count, view_job_report, job, error);
}

static void free_order(void *data)
{
    Order *order = data;
    g_free(order->folder);
    g_array_unref(order->pages);
    g_free(order->path);
    g_free(order);
}

void view_packing_note_stop(const ViewSelect *select)
{
    view_note(view_select_listener(select), "Stopped. No pack was made.");
}

static void note_pack(const ViewPacking *packing, const Order *order)
{
    g_autofree char *name = g_filename_display_basename(order->path);
    g_autofree char *size = view_spell_pack_size(order->page_count, order->level_count);
    view_note(view_select_listener(packing->select), "Packed %s into “%s”", size, name);
}

static void finish(void *owner, void *data, const TsrError *error)
{
    ViewPacking *packing = owner;
    view_changed(&packing->listener, VIEW_PACKING_RAN);
    if (!error) {
        view_changed(&packing->listener, VIEW_PACKING_WRITTEN);
        note_pack(packing, data);
    } else if (error->code == TSR_ERROR_CANCELLED) {
        view_packing_note_stop(packing->select);
    } else {
        view_alert(view_select_listener(packing->select), "Could Not Make the Pack", error);
    }
    view_changed(&packing->listener, VIEW_PACKING_OVER);
}

ViewPacking *view_packing_new(ViewSelect *select, const ViewPackChoice *choice, const char *path,
                              ViewListener listener)
{
    bool named_in_full = view_is_pack_name(path);
    Order order = {
        .folder = g_strdup(tsr_store_folder(view_select_store(select))),
        .pages = view_pack_choice_pages(choice),
        .path = g_strconcat(path, named_in_full ? "" : VIEW_PACK_ENDING, NULL),
        .may_replace = named_in_full,
    };
    ViewPacking *packing = g_new(ViewPacking, 1);
    *packing = (ViewPacking){select, listener, g_memdup2(&order, sizeof order)};
    return packing;
}

void view_packing_free(ViewPacking *packing)
{
    view_job_drop(&packing->job);
    g_clear_pointer(&packing->order, free_order);
    g_free(packing);
}

void view_packing_start(ViewPacking *packing, double now)
{
    static const ViewJobKind kind = {write_pack, finish, free_order, .must_finish = true};
    packing->started = now;
    view_job_start(&packing->job, &kind, packing, g_steal_pointer(&packing->order));
}

void view_packing_stop(ViewPacking *packing)
{
    packing->stopping = true;
    view_job_stop(packing->job);
}

ViewQuestion view_packing_progress_question(void)
{
    return (ViewQuestion){
        "Making the Pack",
        NULL,
        {{"stop", "_Stop"}},
    };
}

ViewProgressBar view_packing_progress_at(ViewProgress work)
{
    ViewProgressBar bar = {true, -1, "Reading the pages…"};
    if (work.total) {
        bar.fraction = (double)work.done / (double)work.total;
        g_snprintf(bar.text, sizeof bar.text, "%d%%", (int)(100 * bar.fraction));
    }
    return bar;
}

ViewProgressBar view_packing_progress(const ViewPacking *packing, double now)
{
    if (!packing->job || packing->stopping ||
        now < packing->started + VIEW_PACKING_SECONDS_BEFORE_PROGRESS)
        return (ViewProgressBar){.shown = false};
    return view_packing_progress_at(view_job_progress(packing->job));
}
