#include "view/spinner/list/entries.h"

#include <string.h>

#include "internal/autoptr.h"
#include "view/host.h"
#include "view/spinner/raffle.h"
#include "view/spinner/wording.h"
#include "view/wording/sentence.h"

ViewEntries view_entries_recall(void)
{
    g_autoptr(TsrWheel) classic = tsr_wheel_new_classic();
    char *classic_text = tsr_wheel_to_text(classic);
    char *text = view_setting(VIEW_SPINNER_SETTINGS, "entries", classic_text);
    tsr_free(classic_text);
    return (ViewEntries){text, view_reading_recall(), .columns = g_new0(char *, 1)};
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

TsrWheel *view_entries_read(ViewEntries *entries)
{
    view_set_setting(VIEW_SPINNER_SETTINGS, "entries", view_entries_text(entries));
    view_reading_remember(entries->reading);
    TsrError error;
    TsrWheel *wheel = NULL;
    g_autoptr(TsrWheelList) list =
        tsr_wheel_list_new(entries->text, strlen(entries->text), NULL, &error);
    if (list) {
        view_reading_apply(entries->reading, list);
        wheel = tsr_wheel_list_read(list, &error);
        g_strfreev(entries->columns);
        entries->columns = view_reading_columns(entries->reading, list);
    }
    entries->has_fault = !wheel && !is_blank(entries->text);
    entries->needs_choices = entries->has_fault && list && tsr_wheel_list_column(list, 1);
    g_free(entries->remarks);
    if (wheel) {
        entries->remarks = view_list_remarks(list);
        return wheel;
    }
    entries->remarks = entries->has_fault ? view_sentence(error.message) : g_strdup("");
    return tsr_wheel_new();
}
