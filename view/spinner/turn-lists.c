#include "view/spinner/turn-lists.h"

#include <string.h>

#include "view/host.h"
#include "view/spinner/roll.h"
#include "view/spinner/state.h"
#include "view/spinner/wording.h"
#include "view/wording/names.h"

enum {
    MOST_NAME_CHARACTERS = 50,
};

static const char ABSENT[] = "Absent today";

static size_t rows_left_off(size_t count)
{
    return count - MIN(count, VIEW_SPINNER_MOST_ROWS);
}

/* Those before a running spin's own, which is the last with its label. */
static size_t wins_on_show(const ViewSpinner *spinner)
{
    const TsrRecord *record = spinner->keeper.record;
    const char *coming = view_spinner_coming_label(spinner);
    for (size_t win = tsr_record_win_count(record); coming && win-- > 0;)
        if (g_str_equal(tsr_record_win_label(record, win), coming))
            return win;
    return tsr_record_win_count(record);
}

size_t view_spinner_each_win(const ViewSpinner *spinner, ViewTurnFunc add_row, void *data)
{
    const TsrRecord *record = spinner->keeper.record;
    g_autofree char *now = view_local_time();
    size_t count = wins_on_show(spinner);
    for (size_t i = rows_left_off(count); i < count; i++) {
        g_autofree char *date =
            view_win_date(spinner->keeper.name ? tsr_record_win_time(record, i) : NULL, now);
        add_row(&(ViewTurnRow){i + 1, tsr_record_win_label(record, i), date}, data);
    }
    return rows_left_off(count);
}

size_t view_spinner_each_out(const ViewSpinner *spinner, ViewTurnFunc add_row, void *data)
{
    const TsrRecord *record = spinner->keeper.record;
    g_autofree char *now = view_local_time();
    g_autoptr(GHashTable) out = view_count_out(record);
    g_autoptr(GHashTable) listed = view_count_absent(record);
    const char *label = view_spinner_coming_label(spinner);
    for (size_t i = 0; label && i < spinner->coming.taken_out; i++)
        view_count_down(out, label);

    g_autoptr(GPtrArray) labels = g_ptr_array_new();
    for (size_t i = 0; (label = tsr_record_out(record, i)); i++)
        if (view_count_of(out, label) > 0 && g_hash_table_add(listed, g_strdup(label)))
            g_ptr_array_add(labels, (char *)label);
    size_t first_absent = labels->len;
    for (size_t i = 0; (label = tsr_record_absent(record, now, i)); i++)
        g_ptr_array_add(labels, (char *)label);

    for (size_t i = rows_left_off(labels->len); i < labels->len; i++) {
        size_t count = view_count_of(out, labels->pdata[i]);
        g_autofree char *entries = count > 1 ? g_strdup_printf("%zu entries", count) : g_strdup("");
        bool is_absent = i >= first_absent;
        add_row(&(ViewTurnRow){0, labels->pdata[i], is_absent ? ABSENT : entries, is_absent}, data);
    }
    return rows_left_off(labels->len);
}

size_t view_spinner_each_person(const ViewSpinner *spinner, const char *search,
                                ViewTurnFunc add_row, void *data)
{
    const TsrWheel *wheel = view_spinner_wheel(spinner);
    g_autofree char *wanted = view_searchable(search ? search : "");
    g_autoptr(GHashTable) absent = view_count_absent(spinner->keeper.record);
    g_autoptr(GHashTable) found = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < tsr_wheel_count(wheel); i++) {
        const char *label = tsr_wheel_label(wheel, i);
        g_autofree char *letters = *wanted ? view_searchable(label) : NULL;
        if ((letters && !strstr(letters, wanted)) || !g_hash_table_add(found, (char *)label))
            continue;
        if (g_hash_table_size(found) <= VIEW_SPINNER_MOST_ROWS)
            add_row(&(ViewTurnRow){0, label, "", view_count_of(absent, label) > 0}, data);
    }
    return rows_left_off(g_hash_table_size(found));
}

char *view_spinner_history_lines(const ViewSpinner *spinner)
{
    return view_winners_text(spinner->keeper.record, wins_on_show(spinner));
}

/* Without the byte-order mark, Excel would garble every accent. */
char *view_spinner_history_csv(const ViewSpinner *spinner)
{
    g_autofree char *text = tsr_record_history_to_text(spinner->keeper.record);
    return g_strconcat("\xEF\xBB\xBF", text, NULL);
}

char *view_spinner_history_file_name(const ViewSpinner *spinner)
{
    const char *name = spinner->keeper.name ? spinner->keeper.name : "Spinner";
    g_autofree char *start =
        g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), MOST_NAME_CHARACTERS));
    return g_strconcat(g_strchug(g_strdelimit(start, "/\\:*?\"<>|.", ' ')), " history.csv", NULL);
}
