#include "view/spinner/list/editing.h"

#include "view/spinner/list/arrival.h"
#include "view/spinner/new-list.h"
#include "view/spinner/state.h"
#include "view/spinner/wording.h"

enum {
    MOST_ROWS_READ_AT_ONCE = 2000,
};

void view_spinner_edit(ViewSpinner *spinner, ViewTextField field, bool is_empty)
{
    view_entries_edit(&spinner->entries, field, is_empty);
    spinner->has_unread_edit = true;
    view_spinner_tell(spinner, VIEW_SPINNER_FILE | VIEW_SPINNER_AWAIT_PAUSE);
}

void view_spinner_choose_reading(ViewSpinner *spinner, ViewReading reading)
{
    ViewTable *table = view_entries_table(&spinner->entries);
    spinner->has_unread_edit = true;
    if (table) {
        view_table_choose(table, reading);
        view_spinner_read_edits(spinner);
    } else {
        spinner->entries.reading = spinner->entries.shown = reading;
        view_spinner_tell(spinner, VIEW_SPINNER_AWAIT_PAUSE);
    }
}

void view_spinner_read_edits(ViewSpinner *spinner)
{
    view_spinner_take_edits(spinner);
    view_spinner_tell(spinner, 0);
}

/* ---- Tables ---- */

/* The chances of a long table wait for a pause, so that its ticks keep up with the hand. */
static void follow_ticks(ViewSpinner *spinner, const ViewTable *table)
{
    spinner->has_unread_edit = true;
    if (view_table_count(table) <= MOST_ROWS_READ_AT_ONCE)
        view_spinner_read_edits(spinner);
    else
        view_spinner_tell(spinner, VIEW_SPINNER_REMARKS | VIEW_SPINNER_AWAIT_PAUSE);
}

void view_spinner_tick_row(ViewSpinner *spinner, size_t index, bool in)
{
    ViewTable *table = view_entries_table(&spinner->entries);
    if (!table)
        return;
    view_table_tick(table, index, in);
    follow_ticks(spinner, table);
}

void view_spinner_tick_all_rows(ViewSpinner *spinner, bool in)
{
    ViewTable *table = view_entries_table(&spinner->entries);
    if (!table)
        return;
    view_table_tick_all(table, in);
    follow_ticks(spinner, table);
}

ViewTableRow view_spinner_table_row(const ViewSpinner *spinner, size_t index)
{
    return view_table_row(view_entries_table(&spinner->entries), index,
                          spinner->edited ? spinner->edited : view_spinner_wheel(spinner));
}

void view_spinner_edit_as_text(ViewSpinner *spinner)
{
    if (!view_entries_table(&spinner->entries))
        return;
    view_spinner_take_edits(spinner);
    g_clear_pointer(&spinner->entries.file, view_list_file_free);
    spinner->has_unread_edit = true;
    spinner->news |= VIEW_SPINNER_TEXT | VIEW_SPINNER_FILE;
    view_spinner_read_edits(spinner);
}

/* ---- New lists ---- */

void view_spinner_paste(ViewSpinner *spinner, const char *text)
{
    if (!text || !*text) {
        view_note(&spinner->listener, "There is no text to paste");
        return;
    }
    TsrError error;
    g_autofree char *list = view_pasted_list(text, &error);
    if (list)
        view_spinner_take_file(spinner, list,
                               view_is_pasted_table(list) ? view_list_file_new() : NULL, false);
    else
        view_alert(&spinner->listener, VIEW_LIST_UNREADABLE, &error);
}

void view_spinner_open_file(ViewSpinner *spinner, const char *path)
{
    TsrError error;
    ViewListFile *file = NULL;
    g_autofree char *text = view_list_file_open(path, &file, &error);
    if (text)
        view_spinner_take_file(spinner, text, file, false);
    else
        view_alert(&spinner->listener, VIEW_LIST_UNREADABLE, &error);
}

void view_spinner_reopen_file(ViewSpinner *spinner, unsigned choice)
{
    if (!spinner->entries.file || choice >= g_strv_length(spinner->entries.file->choices))
        return;
    view_spinner_cut_spin_short(spinner);
    ViewListFile *file = g_steal_pointer(&spinner->entries.file);
    g_autofree char *text = view_list_file_reopen(file, choice);
    view_spinner_take_file(spinner, text, file, true);
}

void view_spinner_take_file(ViewSpinner *spinner, const char *text, ViewListFile *file,
                            bool is_reopened)
{
    if (is_reopened)
        view_spinner_cut_spin_short(spinner);
    else
        view_spinner_displace_list(spinner);
    if (file) {
        view_table_free(file->table);
        file->table = view_opened_table(text);
    }
    view_spinner_put_list(spinner, file && file->table ? "" : text, file, "");
}
