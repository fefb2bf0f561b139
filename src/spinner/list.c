#include "base/error.h"
#include "spinner/entries.h"
#include "table/input.h"
#include "table/read.h"

struct TsrWheelList {
    TsrInput *input; /* with the notes of the last reading after its own */
    bool is_named;
    TsrTableChoices choices;
    GPtrArray *column_names;
};

static TsrWheelList *wrap(TsrInput *input, bool is_named)
{
    if (!input)
        return NULL;
    TsrWheelList *list = g_new(TsrWheelList, 1);
    *list = (TsrWheelList){input, is_named, {.skip = TSR_NONE}, g_ptr_array_new()};
    return list;
}

TsrWheelList *tsr_wheel_list_new_as(const void *bytes, size_t size, const char *name,
                                    const char *encoding, const char *sheet, TsrError *error)
{
    TsrInputChoices choices = {TSR_WHEEL_LIST_MAX_BYTES, encoding, sheet};
    return wrap(tsr_input_new(bytes, size, name ? name : "the list", &choices, error), name);
}

TsrWheelList *tsr_wheel_list_load_as(const char *path, const char *encoding, const char *sheet,
                                     TsrError *error)
{
    TsrInputChoices choices = {TSR_WHEEL_LIST_MAX_BYTES, encoding, sheet};
    return wrap(tsr_input_load(path, &choices, error), true);
}

TsrWheelList *tsr_wheel_list_new(const void *bytes, size_t size, const char *name, TsrError *error)
{
    return tsr_wheel_list_new_as(bytes, size, name, NULL, NULL, error);
}

TsrWheelList *tsr_wheel_list_load(const char *path, TsrError *error)
{
    return tsr_wheel_list_load_as(path, NULL, NULL, error);
}

void tsr_wheel_list_free(TsrWheelList *list)
{
    if (!list)
        return;
    tsr_input_free(list->input);
    g_free(list->choices.labels);
    g_free(list->choices.weights);
    g_ptr_array_unref(list->column_names);
    g_free(list);
}

const char *tsr_wheel_list_text(const TsrWheelList *list)
{
    return list->input->text;
}

const char *tsr_wheel_list_sheet(const TsrWheelList *list, size_t index)
{
    return index < list->input->sheets->len ? list->input->sheets->pdata[index] : NULL;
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
    TsrInput *input = list->input;
    tsr_notes_drop_from(input->notes, TSR_NOTE_FILE + 1);
    g_auto(TsrTable) table = {&list->choices, input->notes};
    TsrWheel *wheel =
        tsr_table_read(&table, input->text, error) ? tsr_wheel_from_table(&table, error) : NULL;
    g_ptr_array_unref(list->column_names);
    list->column_names = g_steal_pointer(&table.column_names);
    if (!wheel)
        tsr_notes_drop_from(input->notes, TSR_NOTE_FILE + 1);
    if (!wheel && list->is_named)
        tsr_error_prefix(error, "%s", input->name);
    return wheel;
}

const char *tsr_wheel_list_note(const TsrWheelList *list, size_t index)
{
    return tsr_notes_at(list->input->notes, index);
}

const char *tsr_wheel_list_column(const TsrWheelList *list, size_t index)
{
    return index < list->column_names->len ? list->column_names->pdata[index] : NULL;
}
