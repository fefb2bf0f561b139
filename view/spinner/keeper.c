#include "view/spinner/keeper.h"

#include "internal/autoptr.h"
#include "view/host.h"
#include "view/spinner/raffle.h"
#include "view/spinner/roll.h"
#include "view/spinner/wording.h"

#define SPINNER VIEW_SPINNER_SETTINGS

/* Set once the settings' history has been offered to a saved wheel. */
static const char CARRIED_OVER[] = "records";

void view_keeper_clear(ViewKeeper *keeper)
{
    tsr_record_free(keeper->record);
    g_free(keeper->name);
    tsr_wheel_free(keeper->saved);
    g_clear_pointer(&keeper->saved_labels, g_hash_table_unref);
    *keeper = (ViewKeeper){0};
}

/* ---- In the settings ---- */

static GPtrArray *recall(const char *key)
{
    g_autofree char *text = view_setting(SPINNER, key, "");
    return view_labels_from_text(text);
}

/* A line that is no label, which only an editor can have put there, is passed over. The first line
 * of the absent is the time at which they were marked. */
static TsrRecord *recall_record(void)
{
    TsrRecord *record = tsr_record_new();
    g_autoptr(GPtrArray) history = recall("history");
    g_autoptr(GPtrArray) out = recall("out");
    g_autoptr(GPtrArray) absent = recall("absent");
    for (guint i = 0; i < history->len; i++)
        tsr_record_add_win(record, history->pdata[i], NULL, NULL);
    for (guint i = 0; i < out->len; i++)
        tsr_record_take_out(record, out->pdata[i], NULL);
    for (guint i = 1; i < absent->len; i++)
        tsr_record_set_absent(record, absent->pdata[i], true, absent->pdata[0], NULL);
    return record;
}

void view_keeper_set_settings(const char *out, const char *absent)
{
    view_set_setting(SPINNER, "out", out ? out : "");
    view_set_setting(SPINNER, "absent", absent);
}

static void remember_roll(const TsrRecord *record)
{
    g_autofree char *now = view_local_time();
    g_autoptr(GString) out = g_string_new(NULL);
    g_autoptr(GString) absent = g_string_new(now);
    for (size_t i = 0; tsr_record_out(record, i); i++)
        g_string_append_printf(out, "%s\n", tsr_record_out(record, i));
    for (size_t i = 0; tsr_record_absent(record, now, i); i++)
        g_string_append_printf(absent, "\n%s", tsr_record_absent(record, now, i));
    view_keeper_set_settings(out->str, tsr_record_absent(record, now, 0) ? absent->str : NULL);
}

/* ---- From one record to another ---- */

typedef struct {
    const TsrRecord *record;
    size_t first_win;
    GHashTable *labels; /* whose wins go along */
} Source;

static char *win_key(const TsrRecord *record, size_t win)
{
    const char *time = tsr_record_win_time(record, win);
    return g_strconcat(time ? time : "", "\n", tsr_record_win_label(record, win), NULL);
}

/* Wins without dates can't be told apart, so they go only into an empty history. */
static bool take_in_wins(TsrRecord *record, const Source *source, TsrError *error)
{
    bool was_empty = tsr_record_win_count(record) == 0;
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < tsr_record_win_count(record); i++)
        g_hash_table_add(known, win_key(record, i));
    for (size_t i = source->first_win; i < tsr_record_win_count(source->record); i++) {
        const char *label = tsr_record_win_label(source->record, i);
        const char *time = tsr_record_win_time(source->record, i);
        g_autofree char *key = win_key(source->record, i);
        bool is_new = was_empty || (time && !g_hash_table_contains(known, key));
        if (is_new && g_hash_table_contains(source->labels, label) &&
            !tsr_record_add_win(record, label, time, error))
            return false;
    }
    return true;
}

static bool take_in(TsrRecord *record, void *data, TsrError *error)
{
    const Source *source = data;
    g_autofree char *now = view_local_time();
    g_autoptr(GHashTable) already_out = view_count_out(record);
    const char *label = NULL;
    for (size_t i = 0; (label = tsr_record_out(source->record, i)); i++)
        if (!view_count_down(already_out, label) && !tsr_record_take_out(record, label, error))
            return false;
    for (size_t i = 0; (label = tsr_record_absent(source->record, now, i)); i++)
        if (!tsr_record_set_absent(record, label, true, now, error))
            return false;
    return take_in_wins(record, source, error);
}

/* The command can't clear the settings, so it may have carried them over and gone on from there. */
static bool take_in_if_unused(TsrRecord *record, void *source, TsrError *error)
{
    bool is_used = tsr_record_round(record) > 1 || tsr_record_out(record, 0) ||
                   tsr_record_win_count(record) > 0;
    return is_used || take_in(record, source, error);
}

/* NULL if there is no such wheel, or none that can be read. */
static TsrWheel *load_wheel(const char *name)
{
    return *name ? tsr_wheel_load(NULL, name, NULL) : NULL;
}

static bool carry_over(const char *name, GHashTable *labels, TsrError *error)
{
    g_autoptr(TsrRecord) old = recall_record();
    if (!tsr_record_out(old, 0) && view_number_setting(SPINNER, CARRIED_OVER, false))
        return true;
    g_autoptr(TsrRecord) record =
        tsr_record_change(NULL, name, take_in_if_unused, &(Source){old, 0, labels}, error);
    if (!record)
        return false;
    view_keeper_set_settings(NULL, NULL);
    view_set_number_setting(SPINNER, CARRIED_OVER, true);
    return true;
}

bool view_carry_over_settings(TsrError *error)
{
    g_autofree char *name = view_setting(SPINNER, "name", "");
    g_autoptr(TsrWheel) wheel = load_wheel(name);
    g_autoptr(GHashTable) labels = wheel ? view_count_labels(wheel) : NULL;
    return !labels || carry_over(name, labels, error);
}

/* ---- The keeper ---- */

/* Takes over `record`, which is NULL after a failure. */
static bool adopt(ViewKeeper *keeper, TsrRecord *record)
{
    keeper->is_adrift = !record;
    if (!record)
        return false;
    tsr_record_free(keeper->record);
    keeper->record = record;
    return true;
}

bool view_keeper_open(ViewKeeper *keeper, const char *name, TsrError *error)
{
    view_keeper_clear(keeper);
    keeper->saved = load_wheel(name);
    if (!keeper->saved) {
        keeper->record = recall_record();
        return true;
    }
    keeper->name = g_strdup(name);
    keeper->saved_labels = view_count_labels(keeper->saved);
    keeper->record = tsr_record_new();
    if (carry_over(name, keeper->saved_labels, error))
        return adopt(keeper, tsr_record_load(NULL, name, error));
    g_autoptr(TsrRecord) old = recall_record();
    take_in(keeper->record, &(Source){old, 0, keeper->saved_labels}, NULL);
    return adopt(keeper, NULL);
}

bool view_keeper_move(ViewKeeper *keeper, const char *name, TsrError *error)
{
    TsrWheel *saved = load_wheel(name);
    if (!saved) {
        remember_roll(keeper->record);
        view_keeper_open(keeper, "", NULL);
        keeper->first_win = tsr_record_win_count(keeper->record);
        return true;
    }
    GHashTable *labels = view_count_labels(saved);
    Source source = {keeper->record, keeper->first_win, labels};
    TsrRecord *record = tsr_record_change(NULL, name, take_in, &source, error);
    TsrRecord *old = g_steal_pointer(&keeper->record);
    view_keeper_clear(keeper);
    *keeper = (ViewKeeper){old, 0, g_strdup(name), saved, labels};
    if (record)
        view_keeper_set_settings(NULL, NULL);
    view_set_number_setting(SPINNER, CARRIED_OVER, true);
    return adopt(keeper, record);
}

bool view_keeper_change(ViewKeeper *keeper, TsrRecordFunc change, void *data, TsrError *error)
{
    bool is_kept = true;
    if (keeper->name && !keeper->is_adrift) {
        if (adopt(keeper, change ? tsr_record_change(NULL, keeper->name, change, data, error)
                                 : tsr_record_load(NULL, keeper->name, error)))
            return true;
        is_kept = error->code == TSR_ERROR_NOT_FOUND && view_keeper_move(keeper, "", error);
    }
    if (!change)
        return is_kept;
    is_kept = change(keeper->record, data, is_kept ? error : NULL) && is_kept;
    if (!keeper->name) {
        g_autofree char *history =
            view_winners_text(keeper->record, tsr_record_win_count(keeper->record));
        view_set_setting(SPINNER, "history", history);
        remember_roll(keeper->record);
    }
    keeper->first_win = MIN(keeper->first_win, tsr_record_win_count(keeper->record));
    return is_kept;
}

bool view_keeper_is_estranged(const ViewKeeper *keeper, const TsrWheel *wheel)
{
    for (size_t i = 0; keeper->name && i < tsr_wheel_count(wheel); i++)
        if (g_hash_table_contains(keeper->saved_labels, tsr_wheel_label(wheel, i)))
            return false;
    return keeper->name && tsr_wheel_count(wheel) > 0;
}

bool view_keeper_is_edited(const ViewKeeper *keeper, const TsrWheel *wheel)
{
    if (!keeper->name || tsr_wheel_count(wheel) == 0 || view_keeper_is_estranged(keeper, wheel))
        return false;
    g_autofree char *before = tsr_wheel_to_text(keeper->saved);
    g_autofree char *after = tsr_wheel_to_text(wheel);
    return !g_str_equal(before, after);
}
