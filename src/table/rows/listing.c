#include "table/rows/listing.h"

#include <string.h>

/* As "Teacher: jo@school.org" and "Meeting 81200000000" do. */
static bool may_be_private(const char *text)
{
    return tsr_content_has_id(text) || strchr(text, '@') ||
           tsr_content_is_value(tsr_content_of(text));
}

/* A title or a total may stand outside the column of labels. What else stands there is no label. */
static char *find_label(const TsrTable *table, size_t row, TsrRole role)
{
    g_autofree char *label = tsr_table_label_of(table, row);
    if (*label)
        return g_steal_pointer(&label);
    const char *start = tsr_grid_first_filled(table->grid, row);
    return role == TSR_ROLE_UNLABELLED || may_be_private(start) ? NULL : g_strdup(start);
}

static void add_row(TsrTable *table, size_t row, TsrRole role)
{
    TsrTick tick = tsr_table_tick(table, row);
    TsrListedRow listed = {row, role, find_label(table, row, role)};
    listed.is_in = listed.label && (tick ? tick == TSR_TICK_IN : tsr_role_is_entry(role));
    if (table->choices->is_discreet && listed.label && !listed.is_in && !tsr_role_is_entry(role) &&
        may_be_private(listed.label))
        *listed.label = '\0';
    g_array_append_val(table->listing, listed);
}

static void clear_row(void *listed)
{
    g_free(((TsrListedRow *)listed)->label);
}

static int by_row(const void *one, const void *other)
{
    size_t first = ((const TsrListedRow *)one)->row;
    size_t second = ((const TsrListedRow *)other)->row;
    return (first > second) - (first < second);
}

void tsr_table_list_rows(TsrTable *table, const TsrRole *roles)
{
    table->listing = g_array_new(FALSE, FALSE, sizeof(TsrListedRow));
    g_array_set_clear_func(table->listing, clear_row);
    for (size_t i = 0; i < table->titles->len; i++)
        add_row(table, g_array_index(table->titles, size_t, i), TSR_ROLE_CAPTION);
    /* A lone heading may be a team that is called "Players". */
    if (table->header != TSR_NONE && !tsr_table_has_full_header(table))
        add_row(table, table->header, TSR_ROLE_REPEATED_HEADER);
    for (size_t i = 0; i < table->rows->len; i++)
        add_row(table, g_array_index(table->rows, size_t, i), roles[i]);
    g_array_sort(table->listing, by_row);
}

void tsr_table_keep_listed(TsrTable *table)
{
    g_array_set_size(table->rows, 0);
    for (size_t i = 0; i < table->listing->len; i++) {
        const TsrListedRow *listed = &g_array_index(table->listing, TsrListedRow, i);
        if (listed->is_in)
            g_array_append_val(table->rows, listed->row);
    }
}
