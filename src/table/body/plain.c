#include "table/body/plain.h"

#include <string.h>

#include "table/body/header.h"
#include "table/meaning/title.h"

enum {
    MAX_TITLES = 3,
    SAMPLE_ROWS = 100,
};

static bool is_title_row(const TsrGrid *grid, size_t row)
{
    return tsr_grid_is_lone(grid, row) && tsr_is_title(tsr_grid_first_filled(grid, row));
}

static bool has_marker(const TsrGrid *grid, size_t row, size_t number)
{
    const char *cell = tsr_grid_cell(grid, row, 0);
    size_t length = tsr_marker_length(cell, number);
    return length > 0 && (cell[length] || !tsr_grid_is_lone(grid, row));
}

/* How many rows from `first` on have bullets or numbers; 0 unless all do but totals and footers. */
static size_t count_marked(const TsrGrid *grid, size_t first)
{
    size_t row = first;
    while (row < grid->rows->len && has_marker(grid, row, row - first + 1))
        row++;
    for (size_t rest = row; rest < grid->rows->len; rest++)
        if (!tsr_is_closing(tsr_grid_first_filled(grid, rest)))
            return 0;
    return row - first >= 2 ? row - first : 0;
}

/* In a list of classes, "Class 5B" is an entry like the others. Above each class, it is a title. */
static size_t count_titles(const TsrGrid *grid)
{
    size_t end = MIN(grid->rows->len, SAMPLE_ROWS);
    size_t titles = 0;
    while (titles < end && is_title_row(grid, titles))
        titles++;
    for (size_t row = titles; row < end; row++) {
        bool heads_group = row > titles + 1 && row + 1 < grid->rows->len &&
                           !is_title_row(grid, row - 1) && !is_title_row(grid, row + 1);
        if (tsr_is_title(tsr_grid_first_filled(grid, row)) && !heads_group &&
            !tsr_is_closing(tsr_grid_first_filled(grid, row)))
            return 0;
    }
    return titles < grid->rows->len && titles <= MAX_TITLES ? titles : 0;
}

static size_t find_first_entry(TsrTable *table)
{
    const TsrGrid *grid = table->grid;
    size_t rows = grid->rows->len;
    size_t titles = count_titles(grid);
    for (size_t row = 0; row < MIN(rows, MAX_TITLES + 1); row++) {
        if (tsr_grid_is_lone(grid, row) && (tsr_is_lone_header(grid, row, row <= titles) ||
                                            tsr_header_is_chosen(grid, row, table->choices))) {
            table->header = row;
            return row + 1;
        }
    }
    size_t lone = 0;
    for (; lone < MIN(rows, MAX_TITLES) && tsr_grid_is_lone(grid, lone); lone++)
        if (count_marked(grid, lone) > 0)
            return lone;
    bool above_numbers = lone > 0 && lone < rows && !tsr_grid_is_lone(grid, lone) &&
                         tsr_content_of(tsr_grid_cell(grid, 0, 0)) != TSR_CONTENT_NUMBER &&
                         tsr_content_of(tsr_grid_cell(grid, lone, 0)) == TSR_CONTENT_NUMBER;
    return above_numbers ? lone : titles;
}

/* "Class 5A" at the top, and "Class 5B" further down. */
static bool is_title_like(const TsrGrid *grid, size_t row, size_t title)
{
    const char *top = tsr_grid_first_filled(grid, title);
    const char *cell = tsr_grid_first_filled(grid, row);
    return (g_ascii_strncasecmp(cell, top, strcspn(top, " ") + 1) == 0 ||
            (g_str_has_suffix(top, ":") && g_str_has_suffix(cell, ":"))) &&
           is_title_row(grid, row);
}

void tsr_table_take_plain_list(TsrTable *table)
{
    size_t first = find_first_entry(table);
    size_t above = MIN(first, table->header);
    for (size_t row = 0; row < table->grid->rows->len; row++) {
        if (row == table->header)
            continue;
        if (row < first || (above > 0 && is_title_like(table->grid, row, above - 1)))
            g_array_append_val(table->titles, row);
        else
            g_array_append_val(table->rows, row);
    }
}

void tsr_table_remove_markers(TsrTable *table)
{
    size_t first = g_array_index(table->rows, size_t, 0);
    for (size_t i = 0, count = count_marked(table->grid, first); i < count; i++)
        tsr_grid_cut_start(table->grid, first + i,
                           tsr_marker_length(tsr_grid_cell(table->grid, first + i, 0), i + 1));
}
