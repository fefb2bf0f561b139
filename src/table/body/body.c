#include "table/body/body.h"

#include "base/error.h"
#include "table/body/header.h"
#include "table/body/plain.h"
#include "table/body/sections.h"
#include "table/meaning/heading.h"

/* This is the header that tsr_wheel_to_text() writes. */
static bool has_own_header(const TsrGrid *grid)
{
    return grid->rows->len > 0 && g_str_equal(tsr_grid_cell(grid, 0, 0), "label") &&
           g_str_equal(tsr_grid_cell(grid, 0, 1), "weight") &&
           g_str_equal(tsr_grid_cell(grid, 0, 2), "color");
}

static bool is_known_header(const TsrTable *table, size_t row)
{
    const TsrGrid *grid = table->grid;
    return tsr_header_is_chosen(grid, row, table->choices) ||
           (tsr_grid_is_lone(grid, row) ? tsr_is_lone_header(grid, row, true)
                                        : tsr_header_find_people(grid, row) != TSR_NONE);
}

/* After the user has skipped the rows before `next`, the header is that one or the last skipped. */
static size_t find_header_near(const TsrTable *table, size_t next)
{
    const TsrGrid *grid = table->grid;
    bool last_is_known = next > 0 && is_known_header(table, next - 1);
    if (!tsr_grid_is_lone(grid, next) &&
        (tsr_is_header(grid, next, last_is_known ? TSR_PLACE_BODY : TSR_PLACE_PREAMBLE) ||
         tsr_header_is_chosen(grid, next, table->choices)))
        return next;
    if (next == 0)
        return TSR_NONE;
    if (last_is_known ||
        (!tsr_grid_is_lone(grid, next - 1) &&
         (!tsr_row_has_value(grid, next - 1) || tsr_is_header(grid, next - 1, TSR_PLACE_TOP))))
        return next - 1;
    return tsr_grid_is_lone(grid, next) && tsr_is_lone_header(grid, next, false) ? next : TSR_NONE;
}

static void take_rows_from(TsrTable *table, size_t first)
{
    for (size_t row = first; row < table->grid->rows->len; row++)
        g_array_append_val(table->rows, row);
}

static bool take_after_skip(TsrTable *table, TsrError *error)
{
    size_t rows = table->grid->rows->len;
    size_t next = 0;
    while (next < rows && tsr_grid_row(table->grid, next)->line <= table->choices->skip)
        next++;
    if (next < rows && !table->is_exact)
        table->header = find_header_near(table, next);
    next += table->header == next;
    if (tsr_table_has_full_header(table))
        return tsr_table_take_section(table, next, error);
    take_rows_from(table, next);
    return true;
}

static bool take_body(TsrTable *table, TsrError *error)
{
    table->is_exact = table->choices->whole_lines;
    if (table->choices->skip != TSR_NONE)
        return take_after_skip(table, error);
    if (table->is_exact) {
        take_rows_from(table, 0);
    } else if (has_own_header(table->grid)) {
        table->is_exact = true;
        table->header = 0;
        take_rows_from(table, 1);
    } else if (!tsr_table_take_section(table, 0, error)) {
        return false;
    } else if (table->header == TSR_NONE) {
        tsr_table_take_plain_list(table);
    }
    return true;
}

static void note_titles(const TsrTable *table)
{
    TsrLineSet titles = {0};
    for (size_t i = 0; i < table->titles->len; i++)
        tsr_grid_add_to_set(table->grid, g_array_index(table->titles, size_t, i), &titles);
    tsr_note_lines(table->notes, TSR_NOTE_TITLE, &titles, "is taken for a title and left out",
                   "are taken for titles and left out");
}

static void note_header(const TsrTable *table)
{
    if (table->header == TSR_NONE || table->choices->skip != TSR_NONE)
        return;
    const char *cell = tsr_grid_first_filled(table->grid, table->header);
    bool is_plain = tsr_table_has_full_header(table) &&
                    (tsr_heading_of(cell).kind ||
                     tsr_header_find_people(table->grid, table->header) != TSR_NONE);
    if (!is_plain)
        tsr_note(table->notes, TSR_NOTE_TITLE, "line %zu, '%s', is taken for a header and left out",
                 tsr_grid_row(table->grid, table->header)->line, tsr_excerpt(cell).text);
}

bool tsr_table_find_body(TsrTable *table, TsrError *error)
{
    if (!take_body(table, error))
        return false;
    if (table->rows->len == 0)
        return TSR_FAIL(error, TSR_ERROR_INVALID, "there are no entries%s",
                        table->grid->rows->len > 0 ? " below the header (--skip)" : "");
    if (!table->is_exact)
        tsr_table_remove_markers(table);
    for (size_t i = 0; i < table->rows->len && !table->is_wide; i++)
        table->is_wide = tsr_table_row(table, i)->filled > 1;
    if (!table->choices->is_discreet) {
        note_titles(table);
        note_header(table);
    }
    return true;
}
