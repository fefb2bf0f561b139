#include "view/spinner/wording.h"

#include <string.h>

#include "view/wording/numbers.h"
#include "view/wording/sentence.h"

const char *view_entries_noun(size_t count)
{
    return count == 1 ? "entry" : "entries";
}

char *view_wheel_tally(const TsrWheel *wheel)
{
    size_t count = tsr_wheel_count(wheel);
    size_t remaining = tsr_wheel_remaining(wheel);
    return remaining < count ? g_strdup_printf("%zu of %zu left", remaining, count)
                             : g_strdup_printf("%zu %s", count, view_entries_noun(count));
}

char *view_entry_chance(const TsrWheel *wheel, size_t entry)
{
    double chance = tsr_wheel_chance(wheel, entry);
    bool has_rival = false;
    for (size_t i = 0; chance > 0.999 && !has_rival && i < tsr_wheel_count(wheel); i++)
        has_rival = i != entry && tsr_wheel_chance(wheel, i) > 0;
    return has_rival ? g_strdup(">99.9%") : g_strdup_printf("%.3g%%", 100 * chance);
}

char *view_history_row_name(size_t index, const char *label)
{
    return g_strdup_printf("%zu. %s", index + 1, label);
}

char *view_put_back_name(const char *label)
{
    return g_strconcat("Put Back ", label, NULL);
}

char *view_remove_wheel_name(const char *name)
{
    return g_strconcat("Remove ", name, NULL);
}

char *view_more_rows(size_t count)
{
    g_autofree char *number = view_grouped_count(count);
    return g_strdup_printf("And %s more.", number);
}

char *view_labels_text(const GPtrArray *labels)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < labels->len; i++)
        g_string_append_printf(text, "%s\n", (const char *)labels->pdata[i]);
    return g_string_free(text, FALSE);
}

GPtrArray *view_labels_from_text(const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    GPtrArray *labels = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; lines[i]; i++)
        if (*lines[i])
            g_ptr_array_add(labels, g_strdup(lines[i]));
    return labels;
}

char *view_list_remarks(const TsrWheelList *list)
{
    GString *remarks = g_string_new(NULL);
    for (size_t i = 0; tsr_wheel_list_note(list, i); i++) {
        g_autofree char *sentence = view_sentence(tsr_wheel_list_note(list, i));
        g_string_append_printf(remarks, "%s%s.", i ? "\n\n" : "", sentence);
    }
    return g_string_free(remarks, FALSE);
}

bool view_is_same_day(const char *time, const char *now)
{
    return time && strncmp(time, now, strlen("2026-03-02")) == 0;
}

char *view_win_date(const char *time, const char *now)
{
    g_autoptr(GDateTime) date = time ? g_date_time_new_from_iso8601(time, NULL) : NULL;
    if (!date)
        return g_strdup("");
    if (view_is_same_day(time, now))
        return g_date_time_format(date, "Today, %H:%M");
    bool is_this_year = strncmp(time, now, strlen("2026")) == 0;
    return g_date_time_format(date, is_this_year ? "%a %-d %b, %H:%M" : "%-d %b %Y");
}

ViewQuestion view_several_question(void)
{
    return (ViewQuestion){
        "Draw Several Winners",
        "They are drawn in turn and taken out. Nobody wins twice, even with several tickets.",
        {view_cancel(), {"draw", "_Draw", VIEW_SUGGESTED}},
    };
}

ViewQuestion view_range_question(void)
{
    return (ViewQuestion){
        "Spin a Range of Numbers",
        "Its numbers take the place of the entries.",
        {view_cancel(), {"use", "_Use Range", VIEW_SUGGESTED}},
    };
}

ViewQuestion view_clear_history_question(void)
{
    return (ViewQuestion){
        "Clear the History?",
        "Winners that are taken out stay out.",
        {view_cancel(), {"clear", "C_lear", VIEW_DESTRUCTIVE}},
    };
}
