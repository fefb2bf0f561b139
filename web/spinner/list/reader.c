#include "web/spinner/list/reader.h"

#include <string.h>

#include "view/spinner/list/arrival.h"
#include "view/spinner/wording.h"
#include "web/bridge/json.h"
#include "web/bridge/messages.h"

json_t *web_list_file(const ViewListFile *file)
{
    if (!file)
        return json_null();
    return json_pack("{so so sb so ss sb}", "path", web_text(file->path), "remarks",
                     web_text(file->remarks), "isWorkbook", file->is_workbook, "choices",
                     web_texts((const char *const *)file->choices), "menuTitle",
                     view_list_file_menu_title(file), "hasMenu", view_list_file_has_menu(file));
}

static char *copy_text(const json_t *text)
{
    return g_strdup(json_string_value(text));
}

ViewListFile *web_parse_list_file(const char *json)
{
    json_auto_t *given = json_loads(json, 0, NULL);
    if (!given)
        return NULL;
    const json_t *choices = json_object_get(given, "choices");
    ViewListFile *file = g_new(ViewListFile, 1);
    *file = (ViewListFile){
        copy_text(json_object_get(given, "path")),
        copy_text(json_object_get(given, "remarks")),
        json_is_true(json_object_get(given, "isWorkbook")),
        g_new0(char *, json_array_size(choices) + 1),
    };
    for (size_t i = 0; i < json_array_size(choices); i++)
        file->choices[i] = copy_text(json_array_get(choices, i));
    return file;
}

/* Takes over both. `text` is NULL after a failure that `error` holds already. */
static json_t *hand_over(char *text, ViewListFile *file, TsrError *error)
{
    if (text && file)
        text = view_list_file_condense(text, WEB_SPINNER_MOST_MEBIBYTES, file, error);
    json_t *read = json_null();
    ViewListener listener = web_listener("reader");
    if (text)
        read = json_pack("{so so}", "text", web_taken_text(text), "file", web_list_file(file));
    else
        view_alert(&listener, VIEW_LIST_UNREADABLE, error);
    view_list_file_free(file);
    return read;
}

json_t *web_spinner_read_file(const char *path, bool is_pasted)
{
    TsrError error;
    ViewListFile *file = NULL;
    char *text = view_list_file_open(path, &file, &error);
    bool fits = text && strlen(text) <= (size_t)WEB_SPINNER_MOST_MEBIBYTES << 20;
    if (is_pasted && fits && !view_is_pasted_table(text))
        g_clear_pointer(&file, view_list_file_free);
    return hand_over(text, file, &error);
}

json_t *web_spinner_reread_file(const char *json, unsigned choice)
{
    TsrError error;
    ViewListFile *file = web_parse_list_file(json);
    return hand_over(view_list_file_reopen(file, choice), file, &error);
}

const char *web_spinner_unreadable(void)
{
    return VIEW_LIST_UNREADABLE;
}
