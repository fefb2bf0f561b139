#include "spinner/record/merge.h"

#include <string.h>

#include "spinner/record/record.h"

/* Texts, each counted as often as it was put in. */
typedef GHashTable Bag;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Bag, g_hash_table_unref)

static Bag *bag_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static void bag_put(Bag *bag, const char *text)
{
    size_t count = GPOINTER_TO_SIZE(g_hash_table_lookup(bag, text));
    g_hash_table_insert(bag, g_strdup(text), GSIZE_TO_POINTER(count + 1));
}

static bool bag_take(Bag *bag, const char *text)
{
    size_t count = GPOINTER_TO_SIZE(g_hash_table_lookup(bag, text));
    if (count > 0)
        g_hash_table_insert(bag, g_strdup(text), GSIZE_TO_POINTER(count - 1));
    return count > 0;
}

/* Afterwards a label is there as often as in the list that had more of it. */
static bool join_labels(GPtrArray *ours, const GPtrArray *theirs)
{
    g_autoptr(Bag) known = bag_new();
    guint count = ours->len;
    for (guint i = 0; i < count; i++)
        bag_put(known, ours->pdata[i]);
    for (guint i = 0; i < theirs->len; i++)
        if (!bag_take(known, theirs->pdata[i]))
            g_ptr_array_add(ours, g_strdup(theirs->pdata[i]));
    return ours->len > count;
}

static int64_t instant_of(const TsrRecord *record, size_t win)
{
    return tsr_time_instant(tsr_record_win_time(record, win));
}

/* Those who are out of an earlier round were put back by the later one, unless they have won since
 * it was last drawn from. */
static GPtrArray *still_out(const TsrRecord *earlier, const TsrRecord *later)
{
    int64_t last = 0;
    for (size_t i = 0; i < later->wins->len; i++)
        last = MAX(last, instant_of(later, i));
    g_autoptr(Bag) since = bag_new();
    for (size_t i = 0; last > 0 && i < earlier->wins->len; i++)
        if (instant_of(earlier, i) > last)
            bag_put(since, tsr_record_win_label(earlier, i));
    GPtrArray *labels = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < earlier->out->len; i++)
        if (bag_take(since, earlier->out->pdata[i]))
            g_ptr_array_add(labels, g_strdup(earlier->out->pdata[i]));
    return labels;
}

static bool merge_out(TsrRecord *ours, const TsrRecord *theirs)
{
    if (ours->round == theirs->round)
        return join_labels(ours->out, theirs->out);
    bool is_behind = ours->round < theirs->round;
    g_autoptr(GPtrArray) kept = is_behind ? still_out(ours, theirs) : still_out(theirs, ours);
    if (is_behind) {
        ours->round = theirs->round;
        g_ptr_array_set_size(ours->out, 0);
        join_labels(ours->out, theirs->out);
    }
    return join_labels(ours->out, kept) || is_behind;
}

static bool merge_absent(TsrRecord *ours, const TsrRecord *theirs)
{
    int order = ours->absent->len > 0 ? strcmp(ours->day, theirs->day) : -1;
    if (theirs->absent->len == 0 || order > 0)
        return false;
    if (order < 0) {
        g_ptr_array_set_size(ours->absent, 0);
        g_strlcpy(ours->day, theirs->day, sizeof ours->day);
    }
    return join_labels(ours->absent, theirs->absent);
}

static char *key_of(const TsrWin *win)
{
    return g_strconcat(win->time ? win->time : "", " ", win->label, NULL);
}

static void append_win(GArray *wins, const TsrWin *win)
{
    TsrWin copy = {g_strdup(win->label), g_strdup(win->time), win->round};
    g_array_append_val(wins, copy);
}

/* Each side keeps its own order, even where its clock was put back. */
static bool merge_wins(TsrRecord *ours, const TsrRecord *theirs)
{
    g_autoptr(Bag) known = bag_new();
    size_t count = ours->wins->len;
    for (size_t i = 0; i < count; i++) {
        g_autofree char *key = key_of(tsr_record_win(ours, i));
        bag_put(known, key);
    }
    size_t next = 0;
    for (size_t i = 0; i < theirs->wins->len; i++) {
        g_autofree char *key = key_of(tsr_record_win(theirs, i));
        if (bag_take(known, key))
            continue;
        while (next < count && instant_of(ours, next) <= instant_of(theirs, i))
            append_win(ours->wins, tsr_record_win(ours, next++));
        append_win(ours->wins, tsr_record_win(theirs, i));
    }
    while (next < count)
        append_win(ours->wins, tsr_record_win(ours, next++));
    /* The merged history was built after the old one. */
    if (count > 0)
        g_array_remove_range(ours->wins, 0, (guint)count);
    return ours->wins->len > count;
}

bool tsr_record_merge(TsrRecord *ours, const TsrRecord *theirs)
{
    /* Who is out depends on each side's own wins, so it comes first. */
    bool has_out = merge_out(ours, theirs);
    bool has_absent = merge_absent(ours, theirs);
    return merge_wins(ours, theirs) || has_out || has_absent;
}
