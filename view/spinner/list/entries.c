#include "view/spinner/list/entries.h"

#include <string.h>

#include "internal/autoptr.h"
#include "view/host.h"
#include "view/spinner/list/arrival.h"
#include "view/spinner/raffle.h"
#include "view/spinner/wording.h"
#include "view/wording/sentence.h"

ViewEntries view_entries_recall(void)
{
    g_autoptr(TsrWheel) classic = tsr_wheel_new_classic();
    char *classic_text = tsr_wheel_to_text(classic);
    char *text = view_setting(VIEW_SPINNER_SETTINGS, "entries", classic_text);
    tsr_free(classic_text);
    return (ViewEntries){text, view_reading_recall(), .may_be_raw_table = true,
                         .columns = g_new0(char *, 1)};
}

void view_entries_clear(ViewEntries *entries)
{
    g_free(entries->text);
    view_list_file_free(entries->file);
    g_free(entries->remarks);
    g_strfreev(entries->columns);
}

void view_entries_replace(ViewEntries *entries, const char *text, ViewReading reading)
{
    g_free(entries->text);
    entries->text = g_strdup(text);
    entries->reading = reading;
    entries->edited.read = NULL;
    entries->may_be_raw_table = true;
    g_clear_pointer(&entries->file, view_list_file_free);
}

/* Choices belong to one list, so they go when all of it does, as on Select All and Paste. */
void view_entries_edit(ViewEntries *entries, ViewTextField field, bool is_empty)
{
    entries->edited = field;
    if (is_empty)
        entries->reading = (ViewReading){0};
    g_clear_pointer(&entries->file, view_list_file_free);
}

ViewTable *view_entries_table(const ViewEntries *entries)
{
    return entries->file ? entries->file->table : NULL;
}

const char *view_entries_choices_title(const ViewEntries *entries)
{
    return view_entries_table(entries) ? "Titles and Lines" : "Columns and Titles";
}

ViewListFile *view_entries_give_up_file(ViewEntries *entries)
{
    if (!view_entries_table(entries))
        return NULL;
    ViewListFile *file = view_list_file_new();
    file->table = g_steal_pointer(&entries->file->table);
    return file;
}

const char *view_entries_text(ViewEntries *entries)
{
    if (entries->edited.read) {
        g_free(entries->text);
        entries->text = entries->edited.read(entries->edited.data);
        entries->edited.read = NULL;
    }
    return entries->text;
}

static bool is_blank(const char *text)
{
    while (g_ascii_isspace(*text))
        text++;
    return !*text;
}

static void take_up_kept_table(ViewEntries *entries)
{
    ViewTable *table = view_kept_table(&entries->text, &entries->reading);
    if (!table)
        return;
    entries->file = view_list_file_new();
    entries->file->table = table;
}

/* `list` may be NULL. `error` counts only if there is no wheel. */
static void take_outcome(ViewEntries *entries, const TsrWheelList *list, const TsrWheel *wheel,
                         const TsrError *error)
{
    if (list) {
        g_strfreev(entries->columns);
        entries->columns = view_reading_columns(entries->shown, list, !view_entries_table(entries));
    }
    entries->has_fault = !wheel && !is_blank(list ? tsr_wheel_list_text(list) : entries->text);
    g_free(entries->remarks);
    entries->remarks = wheel                ? view_list_remarks(list)
                       : entries->has_fault ? view_sentence(error->message)
                                            : g_strdup("");
}

static TsrWheel *read_text(ViewEntries *entries)
{
    TsrError error;
    g_autoptr(TsrWheelList) list =
        tsr_wheel_list_new(entries->text, strlen(entries->text), NULL, &error);
    if (list)
        view_reading_apply(entries->reading, list);
    TsrWheel *wheel = list ? tsr_wheel_list_read(list, &error) : NULL;
    entries->shown = entries->reading;
    take_outcome(entries, list, wheel, &error);
    entries->needs_choices = entries->has_fault && list && tsr_wheel_list_column(list, 1);
    return wheel;
}

/* A fault leaves the text as it was, so that a wrong choice loses nothing. */
static TsrWheel *read_table(ViewEntries *entries, ViewTable *table)
{
    TsrError error;
    TsrWheel *wheel = view_table_read(table, &error);
    const TsrWheelList *list = view_table_list(table);
    entries->shown = view_table_reading(table);
    if (!wheel && error.code == TSR_ERROR_EXHAUSTED)
        wheel = tsr_wheel_new();
    take_outcome(entries, list, wheel, &error);
    entries->needs_choices = entries->has_fault && !tsr_wheel_list_column(list, 0);
    if (wheel) {
        g_free(entries->text);
        entries->text = tsr_wheel_to_text(wheel);
        entries->reading = (ViewReading){0};
    }
    return wheel;
}

TsrWheel *view_entries_read(ViewEntries *entries)
{
    view_entries_text(entries);
    if (entries->may_be_raw_table && !entries->file)
        take_up_kept_table(entries);
    entries->may_be_raw_table = false;
    ViewTable *table = view_entries_table(entries);
    TsrWheel *wheel = table ? read_table(entries, table) : read_text(entries);
    view_set_setting(VIEW_SPINNER_SETTINGS, "entries", entries->text);
    view_reading_remember(entries->reading);
    return wheel ? wheel : tsr_wheel_new();
}
