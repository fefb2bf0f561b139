#include "table/table.h"

void tsr_table_clear(TsrTable *table)
{
    g_clear_pointer(&table->grid, tsr_grid_free);
    g_clear_pointer(&table->rows, g_array_unref);
    g_clear_pointer(&table->titles, g_array_unref);
    g_clear_pointer(&table->listing, g_array_unref);
    g_clear_pointer(&table->column_names, g_ptr_array_unref);
}

const TsrGridRow *tsr_table_row(const TsrTable *table, size_t index)
{
    return tsr_grid_row(table->grid, g_array_index(table->rows, size_t, index));
}

const char *tsr_table_cell(const TsrTable *table, size_t index, size_t column)
{
    return tsr_grid_cell(table->grid, g_array_index(table->rows, size_t, index), column);
}

char *tsr_table_label(const TsrTable *table, size_t index)
{
    return tsr_table_label_of(table, g_array_index(table->rows, size_t, index));
}

char *tsr_table_label_of(const TsrTable *table, size_t row)
{
    GString *label = g_string_new(NULL);
    for (size_t i = 0; i < table->label_count; i++) {
        const char *part = tsr_grid_cell(table->grid, row, table->labels[i]);
        g_string_append(g_string_append(label, label->len && *part ? " " : ""), part);
    }
    if (table->hides_addresses)
        tsr_content_drop_addresses(label);
    if (table->hides_ids)
        tsr_content_drop_id(label);
    return g_string_free(label, FALSE);
}

TsrTick tsr_table_tick(const TsrTable *table, size_t row)
{
    const GByteArray *ticks = table->choices->ticks;
    return ticks && row < ticks->len ? ticks->data[row] : TSR_TICK_NONE;
}

bool tsr_table_has_full_header(const TsrTable *table)
{
    return table->header != TSR_NONE && !tsr_grid_is_lone(table->grid, table->header);
}
