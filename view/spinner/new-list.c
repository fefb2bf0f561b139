#include "view/spinner/new-list.h"

#include "internal/autoptr.h"
#include "view/host.h"
#include "view/spinner/link.h"
#include "view/spinner/saved/aside.h"
#include "view/spinner/state.h"
#include "view/spinner/wording.h"
#include "view/wording/sentence.h"

/* The order keeps a winner in view: the caller has ended any spin on the old list, the new one is
 * read while its winner is kept, and then the focus moves. */
static void put_whole_list(ViewSpinner *spinner, const ViewWholeList *list, ViewListFile *file)
{
    g_autofree char *out = list->out ? view_labels_text(list->out) : NULL;
    view_keeper_set_settings(out, list->absent);
    view_saved_wheels_set_name(spinner->saved, list->name);
    view_spinner_open_record(spinner);
    if (!spinner->keeper.name)
        spinner->keeper.first_win = tsr_record_win_count(spinner->keeper.record);
    view_entries_replace(&spinner->entries, list->text, list->reading);
    spinner->entries.file = file;
    spinner->has_unread_edit = true;
    view_spinner_take_edits(spinner);
    if (*spinner->entries.remarks || file)
        spinner->news |= VIEW_SPINNER_SHOW_ENTRIES;
    view_spinner_tell(spinner, VIEW_SPINNER_TEXT | VIEW_SPINNER_FOCUS_SPIN);
}

void view_spinner_put_list(ViewSpinner *spinner, const char *text, ViewListFile *file,
                           const char *name)
{
    put_whole_list(spinner, &(ViewWholeList){(char *)text, .name = (char *)name}, file);
}

static ViewWholeList *copy_list(ViewSpinner *spinner)
{
    g_autofree char *out = view_setting(VIEW_SPINNER_SETTINGS, "out", "");
    ViewWholeList *list = g_new(ViewWholeList, 1);
    *list = (ViewWholeList){
        g_strdup(view_entries_text(&spinner->entries)),      spinner->entries.reading,
        g_strdup(view_saved_wheels_name(spinner->saved)),    view_labels_from_text(out),
        view_setting(VIEW_SPINNER_SETTINGS, "absent", NULL),
    };
    return list;
}

/* Takes over `list`, a copy of the present one or NULL. A new list must follow at once. */
static void offer_undo(ViewSpinner *spinner, ViewWholeList *list)
{
    view_whole_list_free(spinner->displaced);
    spinner->displaced = list;
    if (list)
        list->file = view_entries_give_up_file(&spinner->entries);
    spinner->news |= VIEW_SPINNER_FILE | VIEW_SPINNER_OFFER_UNDO;
}

void view_spinner_displace_list(ViewSpinner *spinner)
{
    view_spinner_cut_spin_short(spinner);
    offer_undo(spinner, copy_list(spinner));
}

static void replace_list(ViewSpinner *spinner, const char *text, const char *name)
{
    view_spinner_displace_list(spinner);
    view_spinner_put_list(spinner, text, NULL, name);
}

const char *view_spinner_undo_offer(const ViewSpinner *spinner)
{
    return spinner->displaced ? "Entries replaced" : NULL;
}

void view_spinner_undo(ViewSpinner *spinner)
{
    ViewWholeList *old = g_steal_pointer(&spinner->displaced);
    if (!old) /* as during any spin */
        return;
    spinner->news |= VIEW_SPINNER_FILE | VIEW_SPINNER_OFFER_UNDO;
    put_whole_list(spinner, old, g_steal_pointer(&old->file));
    view_whole_list_free(old);
}

void view_spinner_clear_entries(ViewSpinner *spinner)
{
    view_spinner_displace_list(spinner);
    spinner->news |= VIEW_SPINNER_SHOW_ENTRIES;
    view_spinner_put_list(spinner, "", NULL, "");
}

/* The saved wheel in play if it has been edited, or else NULL. The caller frees it. */
static TsrWheel *read_unsaved_edits(ViewSpinner *spinner)
{
    if (!spinner->keeper.name)
        return NULL;
    g_autoptr(TsrWheel) wheel = view_entries_read(&spinner->entries);
    return view_keeper_is_edited(&spinner->keeper, wheel) ? g_steal_pointer(&wheel) : NULL;
}

void view_spinner_open_saved(ViewSpinner *spinner, const char *name)
{
    TsrError error;
    g_autoptr(TsrWheel) wheel = name ? tsr_wheel_load(NULL, name, &error) : tsr_wheel_new_classic();
    if (!wheel) {
        view_alert(&spinner->listener, "Could Not Open the Wheel", &error);
        return;
    }
    g_autofree char *left = g_strdup(spinner->keeper.name);
    TsrWheel *edited = g_strcmp0(left, name) != 0 ? read_unsaved_edits(spinner) : NULL;
    g_autofree char *text = tsr_wheel_to_text(wheel);
    replace_list(spinner, text, name ? name : "");
    if (edited)
        view_saved_wheels_offer_update(spinner->saved, left, edited);
}

char *view_spinner_open_range(ViewSpinner *spinner, const char *range)
{
    TsrError error;
    g_autoptr(TsrWheel) wheel = tsr_wheel_new_range(range, &error);
    if (!wheel)
        return view_sentence(error.message);
    g_autofree char *text = tsr_wheel_to_text(wheel);
    replace_list(spinner, text, "");
    return NULL;
}

void view_spinner_open_aside(ViewSpinner *spinner, const char *id)
{
    TsrError error;
    g_autoptr(ViewWholeList) list = view_load_list_aside(id, &error);
    if (!list) {
        view_alert(&spinner->listener, VIEW_LIST_UNREADABLE, &error);
        return;
    }
    view_spinner_displace_list(spinner);
    put_whole_list(spinner, list, NULL);
}

void view_spinner_open_link(ViewSpinner *spinner, const char *fragment)
{
    TsrError error;
    g_autofree char *text = view_linked_list(fragment, &error);
    if (text && g_str_equal(text, view_entries_text(&spinner->entries)))
        return; /* whoever is out of it stays out */
    if (text)
        view_spinner_cut_spin_short(spinner);
    g_autoptr(ViewWholeList) own = copy_list(spinner);
    bool keeps = text && view_list_is_worth_keeping(own);
    if (!text || (keeps && !view_set_list_aside(own, &error))) {
        view_alert(&spinner->listener, "Could Not Open the Link", &error);
        return;
    }
    offer_undo(spinner, keeps ? g_steal_pointer(&own) : NULL);
    view_spinner_put_list(spinner, text, NULL, "");
    view_note(&spinner->listener, "%s",
              keeps ? "Your list is kept in Saved Wheels" : "Opened a shared wheel");
}

/* ---- Passing the list on ---- */

/* NULL, after a note, if there is nothing to `verb`. The caller frees the result. */
static TsrWheel *read_sound_list(ViewSpinner *spinner, const char *verb)
{
    g_autoptr(TsrWheel) wheel = view_entries_read(&spinner->entries);
    view_spinner_tell(spinner, VIEW_SPINNER_REMARKS);
    if (tsr_wheel_count(wheel) > 0)
        return g_steal_pointer(&wheel);
    view_spinner_tell(spinner, VIEW_SPINNER_SHOW_ENTRIES);
    if (spinner->entries.has_fault)
        view_note(&spinner->listener, "Correct the entries first");
    else
        view_note(&spinner->listener, "There are no entries to %s", verb);
    return NULL;
}

void view_spinner_save(ViewSpinner *spinner)
{
    TsrWheel *wheel = read_sound_list(spinner, "save");
    if (wheel)
        view_saved_wheels_save(spinner->saved, wheel);
}

char *view_spinner_link(ViewSpinner *spinner)
{
    g_autoptr(TsrWheel) wheel = read_sound_list(spinner, "share");
    TsrError error;
    char *fragment = wheel ? view_wheel_link(wheel, &error) : NULL;
    if (wheel && !fragment)
        view_alert(&spinner->listener, "Could Not Share the Wheel", &error);
    return fragment;
}
