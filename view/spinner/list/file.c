#include "view/spinner/list/file.h"

#include <string.h>

#include "internal/autoptr.h"
#include "view/spinner/list/arrival.h"
#include "view/spinner/wording.h"
#include "view/wording/encodings.h"
#include "view/wording/sentence.h"

/* `list` is NULL after a failure that `error` holds already. */
static char *editable_text(TsrWheelList *list, TsrError *error)
{
    g_autoptr(TsrWheel) wheel = list ? tsr_wheel_list_read(list, error) : NULL;
    bool fits = wheel || (list && error->code != TSR_ERROR_LIMIT);
    return fits ? g_strdup(tsr_wheel_list_text(list)) : NULL;
}

char *view_pasted_list(const char *text, TsrError *error)
{
    g_autoptr(TsrWheelList) list = tsr_wheel_list_new(text, strlen(text), NULL, error);
    return editable_text(list, error);
}

static const char *choice_at(const TsrWheelList *workbook, size_t place)
{
    return workbook && place > 0 ? tsr_wheel_list_sheet(workbook, place - 1)
                                 : view_encoding_label(place);
}

ViewListFile *view_list_file_new(void)
{
    ViewListFile *file = g_new(ViewListFile, 1);
    *file = (ViewListFile){g_strdup(""), g_strdup(""), .choices = g_new0(char *, 1)};
    return file;
}

/* Before a list is read, its notes are only those on the file. The caller frees the result. */
static char *remarks_on_file(TsrWheelList *list)
{
    tsr_wheel_list_set_discreet(list, true);
    return view_list_remarks(list);
}

static ViewListFile *new_file(const char *path, const TsrWheelList *list, const char *remarks)
{
    const TsrWheelList *workbook = list && tsr_wheel_list_sheet(list, 0) ? list : NULL;
    g_autoptr(GStrvBuilder) choices = g_strv_builder_new();
    for (size_t i = 0; *remarks && choice_at(workbook, i); i++)
        g_strv_builder_add(choices, choice_at(workbook, i));
    ViewListFile *file = g_new(ViewListFile, 1);
    *file = (ViewListFile){g_strdup(path), g_strdup(remarks), workbook != NULL,
                           g_strv_builder_end(choices)};
    return file;
}

char *view_list_file_open(const char *path, ViewListFile **file, TsrError *error)
{
    g_autoptr(TsrWheelList) list = tsr_wheel_list_load(path, error);
    g_autofree char *remarks = list ? remarks_on_file(list) : view_sentence(error->message);
    char *text = !list && view_asks_for_encoding(error) ? g_strdup("") : editable_text(list, error);
    if (text)
        *file = new_file(path, list, remarks);
    return text;
}

void view_list_file_free(ViewListFile *file)
{
    if (!file)
        return;
    g_free(file->path);
    g_free(file->remarks);
    g_strfreev(file->choices);
    view_table_free(file->table);
    g_free(file);
}

char *view_list_file_reopen(ViewListFile *file, size_t choice)
{
    const char *encoding = file->is_workbook ? NULL : view_encoding_name(choice);
    const char *sheet = file->is_workbook && choice > 0 ? file->choices[choice] : NULL;
    TsrError error;
    g_autoptr(TsrWheelList) list = tsr_wheel_list_load_as(file->path, encoding, sheet, &error);
    g_autofree char *notes = list ? remarks_on_file(list) : NULL;
    char *text = editable_text(list, &error);
    g_free(file->remarks);
    file->remarks = text ? g_steal_pointer(&notes) : view_sentence(error.message);
    return text ? text : g_strdup("");
}

char *view_list_file_condense(char *text, unsigned most, ViewListFile *file, TsrError *error)
{
    size_t room = (size_t)most << 20;
    if (strlen(text) <= room)
        return text;
    g_autoptr(ViewTable) table = view_opened_table(text);
    g_free(text);
    g_autoptr(TsrWheel) wheel = table ? view_table_read(table, NULL) : NULL;
    g_autofree char *entries = wheel ? tsr_wheel_to_text(wheel) : NULL;
    if (!entries || strlen(entries) > room) {
        view_fail(error, TSR_ERROR_LIMIT,
                  "this list is more than the %u MiB that can be edited here; leave out some of "
                  "its rows or columns",
                  most);
        return NULL;
    }
    g_autofree char *on_file = file->remarks;
    g_autofree char *on_table = view_list_remarks(view_table_list(table));
    file->remarks = g_strchomp(
        g_strconcat("The list is long, so only its labels, weights and colours are kept.\n\n",
                    on_file, *on_file ? "\n\n" : "", on_table, NULL));
    return g_steal_pointer(&entries);
}

const char *view_list_file_menu_title(const ViewListFile *file)
{
    return file->is_workbook ? "Sheet" : "Encoding";
}

bool view_list_file_has_menu(const ViewListFile *file)
{
    return g_strv_length(file->choices) > 2;
}
