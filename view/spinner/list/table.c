#include "view/spinner/list/table.h"

#include <string.h>

#include "view/spinner/wording.h"

struct ViewTable {
    TsrWheelList *list;
    ViewReading chosen;
    ViewReading shown;
    GByteArray *ticks; /* of the list's rows, with any that are newer than its last reading */
};

static TsrWheelList *new_list(const char *text)
{
    TsrWheelList *list = tsr_wheel_list_new(text, strlen(text), NULL, NULL);
    if (list)
        tsr_wheel_list_set_discreet(list, true);
    return list;
}

ViewTable *view_table_new(const char *text, ViewReading reading)
{
    TsrWheelList *list = new_list(text);
    if (!list)
        return NULL;
    ViewTable *table = g_new(ViewTable, 1);
    *table = (ViewTable){list, reading, reading, g_byte_array_new()};
    return table;
}

void view_table_free(ViewTable *table)
{
    if (!table)
        return;
    tsr_wheel_list_free(table->list);
    g_byte_array_unref(table->ticks);
    g_free(table);
}

TsrWheel *view_table_read(ViewTable *table, TsrError *error)
{
    view_reading_apply(table->chosen, table->list);
    TsrWheel *wheel = tsr_wheel_list_read(table->list, error);
    table->shown = view_reading_in_use(table->chosen, table->list);
    g_byte_array_set_size(table->ticks, 0);
    for (const TsrWheelListRow *row; (row = tsr_wheel_list_row(table->list, table->ticks->len));)
        g_byte_array_append(table->ticks, &(guint8){row->entry != SIZE_MAX}, 1);
    return wheel;
}

const TsrWheelList *view_table_list(const ViewTable *table)
{
    return table->list;
}

/* ---- Columns ---- */

bool view_table_has_choice(const ViewTable *table)
{
    bool is_asking = tsr_wheel_list_column(table->list, 0) && table->ticks->len == 0;
    return view_reading_can_choose_columns(table->shown) &&
           (is_asking || table->chosen.labels || tsr_wheel_list_column(table->list, 1));
}

ViewReading view_table_reading(const ViewTable *table)
{
    return table->shown;
}

/* Other lines may be another table, to which the columns and ticks don't belong. */
static void start_again(ViewTable *table, ViewReading reading)
{
    TsrWheelList *list = new_list(tsr_wheel_list_text(table->list));
    if (!list)
        return;
    tsr_wheel_list_free(table->list);
    table->list = list;
    table->chosen = (ViewReading){.skip = reading.skip, .whole_lines = reading.whole_lines};
    g_byte_array_set_size(table->ticks, 0);
}

void view_table_choose(ViewTable *table, ViewReading reading)
{
    ViewReading shown = table->shown;
    if (reading.skip != shown.skip || reading.whole_lines != shown.whole_lines) {
        start_again(table, reading);
        return;
    }
    if (reading.labels != shown.labels || reading.joined != shown.joined) {
        table->chosen.labels = reading.labels;
        table->chosen.joined =
            reading.labels && reading.joined != reading.labels ? reading.joined : 0;
    }
    if (reading.weights != shown.weights)
        table->chosen.weights = reading.weights;
}

/* ---- Rows ---- */

size_t view_table_count(const ViewTable *table)
{
    return table->ticks->len;
}

size_t view_table_ticked(const ViewTable *table)
{
    size_t ticked = 0;
    for (size_t i = 0; i < table->ticks->len; i++)
        ticked += table->ticks->data[i];
    return ticked;
}

static bool is_entry(const ViewTable *table, size_t index)
{
    return tsr_wheel_list_row(table->list, index)->kind == TSR_ROW_ENTRY;
}

bool view_table_is_all_ticked(const ViewTable *table)
{
    for (size_t i = 0; i < table->ticks->len; i++)
        if (!table->ticks->data[i] && is_entry(table, i))
            return false;
    return view_table_ticked(table) > 0;
}

char *view_table_tally(const ViewTable *table)
{
    if (table->ticks->len == 0)
        return g_strdup("");
    return g_strdup_printf("%zu of %zu", view_table_ticked(table), view_table_count(table));
}

void view_table_tick(ViewTable *table, size_t index, bool in)
{
    if (index >= table->ticks->len || !tsr_wheel_list_row(table->list, index)->label)
        return;
    tsr_wheel_list_set_row_in(table->list, index, in);
    table->ticks->data[index] = in;
}

void view_table_tick_all(ViewTable *table, bool in)
{
    for (size_t i = 0; i < table->ticks->len; i++)
        if (table->ticks->data[i] != in && (!in || is_entry(table, i)))
            view_table_tick(table, i, in);
}

static const char *why_left_out(TsrRowKind kind)
{
    static const char *const reasons[] = {
        [TSR_ROW_ENTRY] = "",
        [TSR_ROW_TITLE] = "Title",
        [TSR_ROW_HEADER] = "Heading",
        [TSR_ROW_TOTAL] = "Total",
        [TSR_ROW_FIGURE] = "Not a person",
        [TSR_ROW_FOOTER] = "Footer",
        [TSR_ROW_PRIVATE] = "Email or id",
        [TSR_ROW_UNLABELLED] = "No label",
    };
    return reasons[kind];
}

ViewTableRow view_table_row(const ViewTable *table, size_t index, const TsrWheel *wheel)
{
    const TsrWheelListRow *read = tsr_wheel_list_row(table->list, index);
    bool is_ticked = table->ticks->data[index];
    bool is_on_wheel = is_ticked && read->entry < tsr_wheel_count(wheel);
    bool has_weight = is_on_wheel && table->shown.weights > VIEW_NO_WEIGHTS;
    ViewTableRow row = {
        .label = read->label && *read->label ? g_strdup(read->label)
                                             : g_strdup_printf("Line %zu", read->line),
        .weight = g_strdup(has_weight ? tsr_wheel_weight(wheel, read->entry) : ""),
        .is_ticked = is_ticked,
        .can_tick = read->label != NULL,
    };
    if (!is_on_wheel)
        row.chance = g_strdup(is_ticked ? "" : why_left_out(read->kind));
    else if (tsr_wheel_is_out(wheel, read->entry))
        row.chance = g_strdup("Out");
    else
        row.chance = view_entry_chance(wheel, read->entry);
    return row;
}

void view_table_row_clear(ViewTableRow *row)
{
    g_free(row->label);
    g_free(row->weight);
    g_free(row->chance);
}
