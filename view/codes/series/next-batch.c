#include "view/codes/series/next-batch.h"

#include "view/codes/series/batch-orders.h"
#include "view/codes/series/batch-wording.h"
#include "view/codes/series/expiry.h"
#include "view/wording/sentence.h"

struct ViewNextBatch {
    ViewListener listener;
    const ViewSeriesSession *series;
    char *label; /* NULL for a number */
    int64_t expires;
    ViewNextBatchWords words;
};

static char *unless_blank(const char *typed)
{
    g_autofree char *text = g_strstrip(g_strdup(typed));
    return *text ? g_steal_pointer(&text) : NULL;
}

/* The expiry comes first, since a long label is cut short. */
static char *summarize(const ViewNextBatch *next)
{
    if (next->words.has_fault)
        return g_strdup("The expiry needs correcting");
    if (next->expires == 0)
        return next->label ? g_strdup_printf("“%s”", next->label) : g_strdup(VIEW_NEXT_BATCH_TITLE);
    g_autofree char *expiry = view_expiry_words(next->expires);
    return next->label ? g_strdup_printf("%s · “%s”", expiry, next->label)
                       : g_steal_pointer(&expiry);
}

static void clear(ViewNextBatch *next)
{
    g_free(next->label);
    g_free(next->words.summary);
    g_free(next->words.note);
}

static void read_fields(ViewNextBatch *next, const char *label, const char *expiry)
{
    g_autofree char *date = unless_blank(expiry);
    TsrError fault;
    clear(next);
    next->label = unless_blank(label);
    next->expires = 0;
    next->words.has_fault = date && !view_read_expiry(date, &next->expires, &fault);
    next->words.note =
        next->words.has_fault
            ? view_sentence(fault.message)
            : view_expiry_consequence(next->expires, view_series_location(next->series));
    next->words.summary = summarize(next);
}

ViewNextBatch *view_next_batch_new(ViewListener listener, const ViewSeriesSession *series)
{
    ViewNextBatch *next = g_new(ViewNextBatch, 1);
    *next = (ViewNextBatch){listener, series};
    read_fields(next, "", "");
    return next;
}

void view_next_batch_free(ViewNextBatch *next)
{
    if (next)
        clear(next);
    g_free(next);
}

void view_next_batch_fill(ViewNextBatch *next, const char *label, const char *expiry)
{
    read_fields(next, label, expiry);
    view_changed(&next->listener, VIEW_NEXT_BATCH_WORDS);
}

const ViewNextBatchWords *view_next_batch_words(const ViewNextBatch *next)
{
    return &next->words;
}

ViewCodeOrder *view_next_batch_order(ViewNextBatch *next, uint64_t count)
{
    const ViewSeriesFigures *figures = view_series_figures(next->series);
    if (!figures->has_series)
        return NULL;
    if (next->words.has_fault) {
        view_changed(&next->listener, VIEW_NEXT_BATCH_REFUSED);
        view_announce(&next->listener, "%s", next->words.note);
        return NULL;
    }
    return view_issue_order_new(view_series_location(next->series), figures->name, count,
                                next->label, next->expires);
}

void view_next_batch_follow(ViewNextBatch *next, const ViewCodeRun *run)
{
    const ViewCodeOrder *order = view_code_run_order(run);
    if (!next->label || !view_code_run_is_ready(run) || order->is_reprint ||
        g_strcmp0(order->batch, next->label) != 0)
        return;
    g_clear_pointer(&next->label, g_free);
    g_free(next->words.summary);
    next->words.summary = summarize(next);
    view_changed(&next->listener, VIEW_NEXT_BATCH_WORDS | VIEW_NEXT_BATCH_LABEL_SPENT);
}
