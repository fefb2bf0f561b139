#include "table/read.h"

#include <string.h>

#include "base/error.h"
#include "table/body/body.h"
#include "table/columns/columns.h"
#include "table/rows/rows.h"

static bool is_web_page(const char *text)
{
    static const char *const starts[] = {"<!doctype", "<html", "<?xml", "<table", "<ul>", "<ol>"};
    text += strspn(text, " \t\n");
    for (size_t i = 0; i < G_N_ELEMENTS(starts); i++)
        if (g_ascii_strncasecmp(text, starts[i], strlen(starts[i])) == 0)
            return true;
    return false;
}

static void note_punctuation(const TsrTable *table)
{
    for (size_t row = 0; row < table->grid->rows->len; row++) {
        const char *cell = tsr_grid_cell(table->grid, row, 0);
        if (strpbrk(cell, TSR_SEPARATORS)) {
            tsr_note(table->notes, TSR_NOTE_COLUMNS, "each line is one label, as in '%s'",
                     tsr_excerpt(cell).text);
            return;
        }
    }
}

static bool cut(TsrTable *table, const char *text, TsrSeparation found, TsrError *error)
{
    if (!table->choices->whole_lines && is_web_page(text))
        return TSR_FAIL(error, TSR_ERROR_INVALID,
                        "this is the source of a web page; open it in a browser and copy the list");
    table->grid = tsr_grid_new(text, found.separator, found.is_one_row, error);
    if (table->grid && found.is_one_row)
        tsr_note(table->notes, TSR_NOTE_COLUMNS,
                 "there is only one line, so each part of it is an entry");
    if (table->grid && found.is_punctuation && !table->choices->is_discreet)
        note_punctuation(table);
    return table->grid != NULL;
}

bool tsr_table_read_separated(TsrTable *table, const char *text, TsrSeparation separation,
                              TsrError *error)
{
    table->header = table->weights = table->colors = table->amounts = TSR_NONE;
    table->rows = g_array_new(FALSE, FALSE, sizeof(size_t));
    table->titles = g_array_new(FALSE, FALSE, sizeof(size_t));
    table->column_names = g_ptr_array_new_with_free_func(g_free);
    return cut(table, text, separation, error) && tsr_table_find_body(table, error) &&
           tsr_table_find_columns(table, error) && tsr_table_find_entries(table, error);
}

bool tsr_table_read(TsrTable *table, const char *text, TsrError *error)
{
    const TsrTableChoices *choices = table->choices;
    bool columns_wanted =
        choices->labels || (choices->weights && !g_str_equal(choices->weights, "none"));
    TsrSeparation separation = choices->whole_lines ? (TsrSeparation){TSR_WHOLE_LINES}
                                                    : tsr_separation_of(text, columns_wanted);
    return tsr_table_read_separated(table, text, separation, error);
}
