#include "spinner/record/record.h"

#include <string.h>

#include "base/abort.h"
#include "spinner/wheel.h"

static void clear_win(void *data)
{
    TsrWin *win = data;
    g_free(win->label);
    g_free(win->time);
}

TsrRecord *tsr_record_new(void)
{
    TsrRecord *record = g_new0(TsrRecord, 1);
    record->round = 1;
    record->out = g_ptr_array_new_with_free_func(g_free);
    record->absent = g_ptr_array_new_with_free_func(g_free);
    record->wins = g_array_new(FALSE, FALSE, sizeof(TsrWin));
    g_array_set_clear_func(record->wins, clear_win);
    return record;
}

void tsr_record_free(TsrRecord *record)
{
    if (!record)
        return;
    g_ptr_array_unref(record->out);
    g_ptr_array_unref(record->absent);
    g_array_unref(record->wins);
    g_free(record);
}

/* The order in which entries with one label go out. One that weighs nothing comes last, or it would
 * stand in for a winner who could then win again. */
typedef enum {
    WAS_OUT,
    WAS_IN,
    WEIGHTLESS,
    RANK_COUNT,
} Rank;

static Rank rank_of(const TsrWheel *wheel, size_t entry)
{
    if (g_str_equal(tsr_wheel_weight(wheel, entry), "0"))
        return WEIGHTLESS;
    return tsr_wheel_is_out(wheel, entry) ? WAS_OUT : WAS_IN;
}

/* Leaves `count` of the entries with the label of `last` out, and the rest in. */
static void settle_alike(TsrWheel *wheel, size_t last, size_t count)
{
    size_t ranked[RANK_COUNT] = {0};
    size_t entry = last;
    do {
        entry = tsr_wheel_next_alike(wheel, entry);
        ranked[rank_of(wheel, entry)]++;
    } while (entry != last);
    size_t owed[RANK_COUNT];
    for (Rank rank = 0; rank < RANK_COUNT; rank++) {
        owed[rank] = MIN(ranked[rank], count);
        count -= owed[rank];
    }
    do {
        entry = tsr_wheel_next_alike(wheel, entry);
        size_t *left = &owed[rank_of(wheel, entry)];
        tsr_wheel_set_out(wheel, entry, *left > 0);
        *left -= *left > 0;
    } while (entry != last);
}

void tsr_record_apply(const TsrRecord *record, TsrWheel *wheel, const char *time)
{
    /* How many to take out, under the last entry with each label. */
    g_autofree size_t *owed = g_new0(size_t, tsr_wheel_count(wheel));
    for (size_t i = 0; tsr_record_out(record, i); i++) {
        size_t last = tsr_wheel_find_last(wheel, tsr_record_out(record, i));
        if (last != SIZE_MAX)
            owed[last]++;
    }
    for (size_t i = 0; tsr_record_absent(record, time, i); i++) {
        size_t last = tsr_wheel_find_last(wheel, tsr_record_absent(record, time, i));
        if (last != SIZE_MAX)
            owed[last] = SIZE_MAX;
    }
    for (size_t i = 0; i < tsr_wheel_count(wheel); i++)
        if (tsr_wheel_next_alike(wheel, i) <= i)
            settle_alike(wheel, i, owed[i]);
}

static const char *label_at(const GPtrArray *labels, size_t index)
{
    return index < labels->len ? labels->pdata[index] : NULL;
}

static bool find_latest(const GPtrArray *labels, const char *label, guint *index)
{
    for (*index = labels->len; (*index)-- > 0;)
        if (g_str_equal(labels->pdata[*index], label))
            return true;
    return false;
}

const char *tsr_record_out(const TsrRecord *record, size_t index)
{
    return label_at(record->out, index);
}

bool tsr_record_take_out(TsrRecord *record, const char *label, TsrError *error)
{
    char *tidy = tsr_label_new(label, "label", error);
    if (tidy)
        g_ptr_array_add(record->out, tidy);
    return tidy != NULL;
}

void tsr_record_put_back(TsrRecord *record, const char *label)
{
    g_autofree char *tidy = tsr_label_new(label, "label", NULL);
    guint index = 0;
    if (tidy && find_latest(record->out, tidy, &index))
        g_ptr_array_remove_index(record->out, index);
}

size_t tsr_record_round(const TsrRecord *record)
{
    return record->round;
}

void tsr_record_new_round(TsrRecord *record)
{
    if (record->out->len > 0 && record->round < TSR_RECORD_MAX_ROUND)
        record->round++;
    g_ptr_array_set_size(record->out, 0);
}

static bool has_marks_for(const TsrRecord *record, const char *time)
{
    return time && strncmp(record->day, time, TSR_DAY_LENGTH) == 0;
}

const char *tsr_record_absent(const TsrRecord *record, const char *time, size_t index)
{
    return has_marks_for(record, time) ? label_at(record->absent, index) : NULL;
}

bool tsr_record_set_absent(TsrRecord *record, const char *label, bool absent, const char *time,
                           TsrError *error)
{
    g_autofree char *tidy = tsr_label_new(label, "label", error);
    if (!tidy || !tsr_time_check(time, error))
        return false;
    if (!has_marks_for(record, time)) {
        g_ptr_array_set_size(record->absent, 0);
        g_strlcpy(record->day, time, sizeof record->day);
    }
    guint index = 0;
    bool is_marked = find_latest(record->absent, tidy, &index);
    if (absent && !is_marked)
        g_ptr_array_add(record->absent, g_steal_pointer(&tidy));
    else if (!absent && is_marked)
        g_ptr_array_remove_index(record->absent, index);
    return true;
}

size_t tsr_record_win_count(const TsrRecord *record)
{
    return record->wins->len;
}

TsrWin *tsr_record_win(const TsrRecord *record, size_t win)
{
    TSR_ASSERT(win < record->wins->len);
    return &g_array_index(record->wins, TsrWin, win);
}

const char *tsr_record_win_label(const TsrRecord *record, size_t win)
{
    return tsr_record_win(record, win)->label;
}

const char *tsr_record_win_time(const TsrRecord *record, size_t win)
{
    return tsr_record_win(record, win)->time;
}

size_t tsr_record_win_round(const TsrRecord *record, size_t win)
{
    return tsr_record_win(record, win)->round;
}

bool tsr_record_add_win(TsrRecord *record, const char *label, const char *time, TsrError *error)
{
    g_autofree char *tidy = tsr_label_new(label, "label", error);
    if (!tidy || (time && !tsr_time_check(time, error)))
        return false;
    TsrWin win = {g_steal_pointer(&tidy), g_strdup(time), record->round};
    g_array_append_val(record->wins, win);
    return true;
}

void tsr_record_remove_win(TsrRecord *record, size_t win)
{
    TSR_ASSERT(win < record->wins->len);
    g_array_remove_index(record->wins, (guint)win);
}

char *tsr_record_history_to_text(const TsrRecord *record)
{
    GString *text = g_string_new("date,time,round,label\n");
    for (size_t i = 0; i < record->wins->len; i++) {
        const TsrWin *win = tsr_record_win(record, i);
        g_string_append_printf(text, "%.*s,%.*s,%zu,", TSR_DAY_LENGTH, win->time ? win->time : "",
                               TSR_CLOCK_LENGTH, win->time ? win->time + TSR_DAY_LENGTH + 1 : "",
                               win->round);
        tsr_label_append_cell(text, win->label);
        g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}
