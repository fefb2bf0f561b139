#include "view/spinner/list/editing.h"

#include "view/spinner/new-list.h"
#include "view/spinner/state.h"
#include "view/spinner/wording.h"

void view_spinner_edit(ViewSpinner *spinner, ViewTextField field, bool is_empty)
{
    view_entries_edit(&spinner->entries, field, is_empty);
    spinner->has_unread_edit = true;
    view_spinner_tell(spinner, VIEW_SPINNER_FILE | VIEW_SPINNER_AWAIT_PAUSE);
}

void view_spinner_choose_reading(ViewSpinner *spinner, ViewReading reading)
{
    spinner->entries.reading = reading;
    spinner->has_unread_edit = true;
    view_spinner_tell(spinner, VIEW_SPINNER_AWAIT_PAUSE);
}

void view_spinner_read_edits(ViewSpinner *spinner)
{
    view_spinner_take_edits(spinner);
    view_spinner_tell(spinner, 0);
}

void view_spinner_paste(ViewSpinner *spinner, const char *text)
{
    if (!text || !*text) {
        view_note(&spinner->listener, "There is no text to paste");
        return;
    }
    TsrError error;
    g_autofree char *list = view_pasted_list(text, &error);
    if (list)
        view_spinner_take_file(spinner, list, NULL, false);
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
    view_spinner_put_list(spinner, text, (ViewReading){0}, file, "", NULL);
}
