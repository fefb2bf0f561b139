#include "table/grid/grid.h"

#include <string.h>

#include "base/abort.h"
#include "base/error.h"
#include "base/text.h"

enum {
    MAX_CELLS = 5000000,
};

static bool is_rule(const char *line)
{
    size_t size = strspn(line, "|-:+ ");
    return strchr("\n", line[size]) && memchr(line, '-', size);
}

const char *tsr_grid_skip_markup(const char *text, int separator)
{
    while (separator != TSR_WHOLE_LINES &&
           (tsr_csv_is_wrapping(text) || (separator == '|' && is_rule(text))))
        text = tsr_next_line(text);
    return text;
}

static void add_cell(TsrGrid *grid, TsrGridRow *row, const char *cell)
{
    row->written++;
    if (!*cell)
        return;
    row->width = row->written;
    row->filled++;
    g_ptr_array_set_size(grid->cells, (int)(row->first_cell + row->width - 1));
    g_ptr_array_add(grid->cells, tsr_text_tidy(g_string_chunk_insert(grid->strings, cell)));
}

static bool add_row(TsrGrid *grid, TsrGridRow *row, TsrError *error)
{
    if (row->filled == 0) {
        *row = (TsrGridRow){row->line, row->blanks + 1, row->first_cell};
        return true;
    }
    if (grid->rows->len == TSR_GRID_MAX_ROWS)
        return TSR_FAIL(error, TSR_ERROR_LIMIT, "more than the limit of 100,000 entries");
    if (row->width > TSR_GRID_MAX_COLUMNS)
        return TSR_FAIL(error, TSR_ERROR_LIMIT, "more than the limit of 1,000 columns");
    g_array_append_vals(grid->rows, row, 1);
    *row = (TsrGridRow){row->line, .first_cell = grid->cells->len};
    return true;
}

static bool add_cells(TsrGrid *grid, TsrGridRow *row, const TsrCsvRow *read, bool stand_up,
                      TsrError *error)
{
    if (row->first_cell + read->count > MAX_CELLS)
        return TSR_FAIL(error, TSR_ERROR_LIMIT, "more than the limit of 5,000,000 cells");
    for (const char *cell = NULL; (cell = tsr_csv_next_cell(read, cell));) {
        add_cell(grid, row, cell);
        if (stand_up && !add_row(grid, row, error))
            return false;
    }
    return stand_up || add_row(grid, row, error);
}

static size_t count_lines(const char *text, const char *end)
{
    size_t lines = 0;
    for (; text < end; text++)
        lines += *text == '\n';
    return lines;
}

TsrGrid *tsr_grid_new(const char *text, int separator, bool stand_up, TsrError *error)
{
    g_autoptr(TsrGrid) grid = g_new0(TsrGrid, 1);
    grid->separator = separator;
    grid->rows = g_array_new(FALSE, FALSE, sizeof(TsrGridRow));
    grid->cells = g_ptr_array_new();
    grid->strings = g_string_chunk_new(4096);
    g_auto(TsrCsvRow) read = {0};
    TsrGridRow row = {.line = 1};
    for (const char *end; *text; text = end) {
        end = tsr_grid_skip_markup(text, separator);
        if (*text == '\n') {
            end = text + 1;
            row.blanks++;
        } else if (end == text) {
            end = tsr_csv_read(&read, text, separator);
            if (!end)
                tsr_error_set(error, TSR_ERROR_INVALID,
                              "line %zu: a quote opens and does not close; close it, or read whole "
                              "lines (--lines)",
                              row.line);
            if (!end || !add_cells(grid, &row, &read, stand_up, error))
                return NULL;
        }
        row.line += count_lines(text, end);
    }
    return g_steal_pointer(&grid);
}

void tsr_grid_free(TsrGrid *grid)
{
    if (!grid)
        return;
    g_array_unref(grid->rows);
    g_ptr_array_unref(grid->cells);
    g_string_chunk_free(grid->strings);
    g_free(grid);
}

const TsrGridRow *tsr_grid_row(const TsrGrid *grid, size_t row)
{
    TSR_ASSERT(row < grid->rows->len);
    return &g_array_index(grid->rows, TsrGridRow, row);
}

const char *tsr_grid_cell(const TsrGrid *grid, size_t row, size_t column)
{
    const TsrGridRow *found = tsr_grid_row(grid, row);
    const char *cell =
        column < found->width ? grid->cells->pdata[found->first_cell + column] : NULL;
    return cell ? cell : "";
}

const char *tsr_grid_first_filled(const TsrGrid *grid, size_t row)
{
    size_t column = 0;
    while (!*tsr_grid_cell(grid, row, column))
        column++;
    return tsr_grid_cell(grid, row, column);
}

bool tsr_grid_is_lone(const TsrGrid *grid, size_t row)
{
    return tsr_grid_row(grid, row)->filled == 1;
}

void tsr_grid_add_to_set(const TsrGrid *grid, size_t row, TsrLineSet *set)
{
    tsr_line_set_add_private(set, tsr_grid_row(grid, row)->line, tsr_grid_first_filled(grid, row));
}

void tsr_grid_cut_start(TsrGrid *grid, size_t row, size_t size)
{
    TsrGridRow *found = &g_array_index(grid->rows, TsrGridRow, row);
    char *cell = grid->cells->pdata[found->first_cell];
    grid->cells->pdata[found->first_cell] = tsr_text_trim(cell + size);
    found->filled -= !cell[size];
}

bool tsr_grid_is_set_apart(const TsrGrid *grid, size_t row)
{
    size_t below = row + 1 < grid->rows->len ? tsr_grid_row(grid, row + 1)->blanks : 0;
    return tsr_grid_row(grid, row)->blanks > below;
}
