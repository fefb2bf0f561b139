#include "view/spinner/roll.h"

#include "view/host.h"
#include "view/spinner/wording.h"

static GHashTable *new_counts(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

size_t view_count_of(GHashTable *counts, const char *label)
{
    return GPOINTER_TO_SIZE(g_hash_table_lookup(counts, label));
}

static void count_up(GHashTable *counts, const char *label)
{
    size_t count = view_count_of(counts, label);
    g_hash_table_insert(counts, g_strdup(label), GSIZE_TO_POINTER(count + 1));
}

bool view_count_down(GHashTable *counts, const char *label)
{
    size_t count = view_count_of(counts, label);
    if (count > 0)
        g_hash_table_insert(counts, g_strdup(label), GSIZE_TO_POINTER(count - 1));
    return count > 0;
}

GHashTable *view_count_labels(const TsrWheel *wheel)
{
    GHashTable *counts = new_counts();
    for (size_t i = 0; i < tsr_wheel_count(wheel); i++)
        count_up(counts, tsr_wheel_label(wheel, i));
    return counts;
}

GHashTable *view_count_out(const TsrRecord *record)
{
    GHashTable *counts = new_counts();
    for (size_t i = 0; tsr_record_out(record, i); i++)
        count_up(counts, tsr_record_out(record, i));
    return counts;
}

GHashTable *view_count_absent(const TsrRecord *record)
{
    g_autofree char *now = view_local_time();
    GHashTable *counts = new_counts();
    for (size_t i = 0; tsr_record_absent(record, now, i); i++)
        count_up(counts, tsr_record_absent(record, now, i));
    return counts;
}

size_t view_people_remaining(const TsrWheel *wheel)
{
    g_autoptr(GHashTable) people = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < tsr_wheel_count(wheel); i++)
        if (tsr_wheel_chance(wheel, i) > 0)
            g_hash_table_add(people, (char *)tsr_wheel_label(wheel, i));
    return g_hash_table_size(people);
}

char *view_roll_tally(const TsrRecord *record, const TsrWheel *wheel)
{
    g_autoptr(GHashTable) marked = view_count_absent(record);
    size_t absent = 0;
    for (size_t i = 0; g_hash_table_size(marked) > 0 && i < tsr_wheel_count(wheel); i++)
        absent += (size_t)g_hash_table_remove(marked, tsr_wheel_label(wheel, i));
    g_autofree char *tally = view_wheel_tally(wheel);
    return absent ? g_strdup_printf("%s, %zu absent", tally, absent) : g_steal_pointer(&tally);
}

char *view_winners_text(const TsrRecord *record, size_t count)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < count; i++)
        g_string_append_c(g_string_append(text, tsr_record_win_label(record, i)), '\n');
    return g_string_free(text, FALSE);
}

GPtrArray *view_winners_so_far(const TsrRecord *record, size_t first_win)
{
    g_autofree char *now = view_local_time();
    g_autoptr(GHashTable) out = view_count_out(record);
    GPtrArray *winners = g_ptr_array_new();
    for (size_t i = first_win; i < tsr_record_win_count(record); i++) {
        const char *label = tsr_record_win_label(record, i);
        if (tsr_record_win_round(record, i) == tsr_record_round(record) &&
            (view_is_same_day(tsr_record_win_time(record, i), now) || view_count_down(out, label)))
            g_ptr_array_add(winners, (char *)label);
    }
    return winners;
}
