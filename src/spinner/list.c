#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "base/text.h"
#include "spinner/reading.h"

enum {

    EXCERPT_CHARACTERS = 30,
};

struct TsrWheelList {
    char *name;
    char *text;
    TsrChoices choices;
    GPtrArray *notes;
    GPtrArray *column_names;
};

TsrExcerpt tsr_excerpt(const char *cell)
{
    const char *end = cell;
    for (int i = 0; i < EXCERPT_CHARACTERS && *end; i++)
        end = g_utf8_next_char(end);
    TsrExcerpt excerpt;
    g_snprintf(excerpt.text, sizeof excerpt.text, "%.*s%s", (int)(end - cell), cell,
               *end ? "..." : "");
    return excerpt;
}

static bool is_web_page(const char *text)
{
    static const char *const starts[] = {"<!doctype", "<html", "<?xml", "<table", "<ul>", "<ol>"};
    text += strspn(text, " \t\n");
    for (size_t i = 0; i < G_N_ELEMENTS(starts); i++)
        if (g_ascii_strncasecmp(text, starts[i], strlen(starts[i])) == 0)
            return true;
    return false;
}

static void unify_line_breaks(char *text)
{
    char *out = text;
    for (const char *in = text; *in;) {
        gunichar c = g_utf8_get_char(in);
        const char *next = g_utf8_next_char(in);
        if (tsr_is_line_break(c))
            *out++ = '\n';
        else
            while (in < next)
                *out++ = *in++;
        in = next;
    }
    *out = '\0';
}

TsrWheelList *tsr_wheel_list_new(const void *bytes, size_t size, const char *name, TsrError *error)
{
    const char *shown = name ? name : "the list";
    if (size > TSR_WHEEL_LIST_MAX_BYTES) {
        tsr_error_set(error, TSR_ERROR_LIMIT, "%s: larger than the limit of 32 MiB", shown);
        return NULL;
    }
    char *text = tsr_text_decode(bytes, size, shown, error);
    if (!text)
        return NULL;
    unify_line_breaks(text);
    TsrWheelList *list = g_new0(TsrWheelList, 1);
    list->name = g_strdup(name);
    list->text = text;
    list->choices.skip = TSR_NONE;
    list->notes = g_ptr_array_new_with_free_func(g_free);
    list->column_names = g_ptr_array_new_with_free_func(g_free);
    return list;
}

TsrWheelList *tsr_wheel_list_load(const char *path, TsrError *error)
{
    size_t size = 0;
    g_autofree char *bytes = tsr_file_read(path, TSR_WHEEL_LIST_MAX_BYTES, &size, error);
    return bytes ? tsr_wheel_list_new(bytes, size, path, error) : NULL;
}

void tsr_wheel_list_free(TsrWheelList *list)
{
    if (!list)
        return;
    g_free(list->name);
    g_free(list->text);
    g_free(list->choices.labels);
    g_free(list->choices.weights);
    g_ptr_array_unref(list->notes);
    g_ptr_array_unref(list->column_names);
    g_free(list);
}

const char *tsr_wheel_list_text(const TsrWheelList *list)
{
    return list->text;
}

static void set_choice(char **choice, const char *value)
{
    char *copy = value ? g_utf8_make_valid(value, -1) : NULL;
    g_free(*choice);
    *choice = copy;
}

void tsr_wheel_list_set_labels(TsrWheelList *list, const char *columns)
{
    set_choice(&list->choices.labels, columns);
}

void tsr_wheel_list_set_weights(TsrWheelList *list, const char *column)
{
    set_choice(&list->choices.weights, column);
}

void tsr_wheel_list_set_skip(TsrWheelList *list, size_t lines)
{
    list->choices.skip = MIN(lines, TSR_NONE - 1);
}

void tsr_wheel_list_set_whole_lines(TsrWheelList *list, bool whole)
{
    list->choices.whole_lines = whole;
}

TsrWheel *tsr_wheel_list_read(TsrWheelList *list, TsrError *error)
{
    g_ptr_array_set_size(list->notes, 0);
    g_ptr_array_set_size(list->column_names, 0);
    TsrReading reading = {&list->choices, list->notes, list->column_names};
    TsrWheel *wheel = NULL;
    if (!list->choices.whole_lines && is_web_page(list->text))
        tsr_error_set(error, TSR_ERROR_INVALID,
                      "this is the source of a web page; open it in a browser and copy the list");
    else if (tsr_reading_split(&reading, list->text, error) &&
             tsr_reading_find_rows(&reading, error) && tsr_reading_find_columns(&reading, error))
        wheel = tsr_reading_make_wheel(&reading, error);
    tsr_sheet_free(reading.sheet);
    if (!wheel && list->name)
        tsr_error_prefix(error, "%s", list->name);
    return wheel;
}

const char *tsr_wheel_list_note(const TsrWheelList *list, size_t index)
{
    return index < list->notes->len ? list->notes->pdata[index] : NULL;
}

const char *tsr_wheel_list_column(const TsrWheelList *list, size_t index)
{
    return index < list->column_names->len ? list->column_names->pdata[index] : NULL;
}
