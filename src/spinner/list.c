#include "base/abort.h"
#include "base/error.h"
#include "spinner/entries.h"
#include "table/input.h"
#include "table/read.h"
#include "table/rows/listing.h"

struct TsrWheelList {
    TsrInput *input; /* with the notes of the last reading after its own */
    bool is_named;
    TsrTableChoices choices;

    /* As last read. */
    GPtrArray *column_names;
    TsrColumnUse *uses;
    GArray *listing;       /* or NULL */
    TsrWheelListRow *rows; /* with the listing's labels */
};

static TsrWheelList *wrap(TsrInput *input, bool is_named)
{
    if (!input)
        return NULL;
    TsrWheelList *list = g_new(TsrWheelList, 1);
    *list = (TsrWheelList){
        input, is_named, {.skip = TSR_NONE, .ticks = g_byte_array_new()}, g_ptr_array_new()};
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

static void forget_reading(TsrWheelList *list)
{
    g_clear_pointer(&list->column_names, g_ptr_array_unref);
    g_clear_pointer(&list->uses, g_free);
    g_clear_pointer(&list->listing, g_array_unref);
    g_clear_pointer(&list->rows, g_free);
}

void tsr_wheel_list_free(TsrWheelList *list)
{
    if (!list)
        return;
    tsr_input_free(list->input);
    g_free(list->choices.labels);
    g_free(list->choices.weights);
    g_byte_array_unref(list->choices.ticks);
    forget_reading(list);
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

void tsr_wheel_list_set_discreet(TsrWheelList *list, bool discreet)
{
    list->choices.is_discreet = discreet;
}

void tsr_wheel_list_set_row_in(TsrWheelList *list, size_t index, bool in)
{
    TSR_ASSERT(tsr_wheel_list_row(list, index));
    size_t row = g_array_index(list->listing, TsrListedRow, index).row;
    GByteArray *ticks = list->choices.ticks;
    while (ticks->len <= row)
        g_byte_array_append(ticks, &(guint8){TSR_TICK_NONE}, 1);
    ticks->data[row] = in ? TSR_TICK_IN : TSR_TICK_OUT;
}

static TsrColumnUse use_of(const TsrTable *table, size_t column)
{
    for (size_t i = 0; i < table->label_count; i++)
        if (table->labels[i] == column)
            return i == 0 ? TSR_COLUMN_LABELS : TSR_COLUMN_JOINED;
    if (column == table->weights)
        return TSR_COLUMN_WEIGHTS;
    return column == table->colors ? TSR_COLUMN_COLORS : TSR_COLUMN_UNUSED;
}

static void keep_reading(TsrWheelList *list, TsrTable *table)
{
    static const TsrRowKind kinds[TSR_ROLES] = {
        [TSR_ROLE_TOTAL] = TSR_ROW_TOTAL,
        [TSR_ROLE_FIGURE] = TSR_ROW_FIGURE,
        [TSR_ROLE_CAPTION] = TSR_ROW_TITLE,
        [TSR_ROLE_FOOTER] = TSR_ROW_FOOTER,
        [TSR_ROLE_REPEATED_HEADER] = TSR_ROW_HEADER,
        [TSR_ROLE_PRIVATE] = TSR_ROW_PRIVATE,
        [TSR_ROLE_UNLABELLED] = TSR_ROW_UNLABELLED,
    };
    forget_reading(list);
    list->column_names = g_steal_pointer(&table->column_names);
    list->uses = g_new(TsrColumnUse, list->column_names->len);
    for (size_t i = 0; i < list->column_names->len; i++)
        list->uses[i] = use_of(table, i);
    if (!table->listing)
        return;
    list->listing = g_steal_pointer(&table->listing);
    list->rows = g_new(TsrWheelListRow, list->listing->len);
    for (size_t i = 0, entries = 0; i < list->listing->len; i++) {
        const TsrListedRow *row = &g_array_index(list->listing, TsrListedRow, i);
        list->rows[i] =
            (TsrWheelListRow){tsr_grid_row(table->grid, row->row)->line, kinds[row->role],
                              row->label, row->is_in ? entries++ : SIZE_MAX};
    }
}

TsrWheel *tsr_wheel_list_read(TsrWheelList *list, TsrError *error)
{
    TsrInput *input = list->input;
    tsr_notes_drop_from(input->notes, TSR_NOTE_FILE + 1);
    g_auto(TsrTable) table = {&list->choices, input->notes};
    TsrWheel *wheel =
        tsr_table_read(&table, input->text, error) ? tsr_wheel_from_table(&table, error) : NULL;
    keep_reading(list, &table);
    if (!wheel)
        tsr_notes_drop_from(input->notes, TSR_NOTE_FILE + 1);
    if (!wheel && list->is_named)
        tsr_error_prefix(error, "%s", input->name);
    return wheel;
}

const char *tsr_wheel_list_note(const TsrWheelList *list, size_t index)
{
    const TsrNotes *notes = list->input->notes;
    return list->choices.is_discreet ? tsr_notes_discreet_at(notes, index)
                                     : tsr_notes_at(notes, index);
}

const char *tsr_wheel_list_column(const TsrWheelList *list, size_t index)
{
    return index < list->column_names->len ? list->column_names->pdata[index] : NULL;
}

TsrColumnUse tsr_wheel_list_column_use(const TsrWheelList *list, size_t index)
{
    return index < list->column_names->len ? list->uses[index] : TSR_COLUMN_UNUSED;
}

const TsrWheelListRow *tsr_wheel_list_row(const TsrWheelList *list, size_t index)
{
    return list->listing && index < list->listing->len ? &list->rows[index] : NULL;
}
