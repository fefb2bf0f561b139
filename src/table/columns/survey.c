#include "table/columns/survey.h"

#include <string.h>

#include "table/meaning/title.h"

enum {
    SAMPLE_CELLS = 1000,
    COLUMNS_NAMED = 8,
};

/* Titles, totals and footers say nothing of what a column holds. */
static bool is_typical(const TsrTable *table, size_t index, bool has_wide_rows)
{
    size_t row = g_array_index(table->rows, size_t, index);
    const char *start = tsr_grid_first_filled(table->grid, row);
    return table->is_exact || !has_wide_rows ||
           (tsr_table_row(table, index)->filled > 1 && !tsr_is_closing(start));
}

static TsrContent commonest(const size_t *contents)
{
    size_t filled = 0;
    TsrContent most = TSR_CONTENT_EMPTY;
    for (TsrContent each = TSR_CONTENT_NUMBER; each < TSR_CONTENT_KINDS; each++) {
        filled += contents[each];
        if (contents[each] > 0 && (most == TSR_CONTENT_EMPTY || contents[each] >= contents[most]))
            most = each;
    }
    if (contents[TSR_CONTENT_NUMBER] > 0 && 2 * contents[TSR_CONTENT_NUMBER] >= filled)
        return TSR_CONTENT_NUMBER;
    return most;
}

static char *describe(size_t index, TsrContent content)
{
    static const char *const contents[TSR_CONTENT_KINDS] = {
        [TSR_CONTENT_EMPTY] = "empty",         [TSR_CONTENT_NUMBER] = "numbers",
        [TSR_CONTENT_COLOR] = "colours",       [TSR_CONTENT_EMAIL] = "emails",
        [TSR_CONTENT_DIGITS] = "ids or dates", [TSR_CONTENT_TEXT] = "text",
    };
    return g_strdup_printf("Column %zu (%s)", index + 1, contents[content]);
}

/* A register's headings are dates, but an email or a number is more likely to be somebody's. */
static bool may_be_heading(const char *cell)
{
    TsrContent content = tsr_content_of(cell);
    return *cell && !strchr(cell, '@') && content != TSR_CONTENT_NUMBER &&
           (content != TSR_CONTENT_DIGITS || strpbrk(cell, " /-."));
}

static void survey_column(TsrSurvey *survey, size_t index, const GArray *typical)
{
    TsrTable *table = survey->table;
    const char *name =
        table->header == TSR_NONE ? "" : tsr_grid_cell(table->grid, table->header, index);
    TsrColumn *column = &survey->columns[index];
    column->heading = tsr_heading_of(name);
    column->is_nameless = table->choices->is_discreet && !may_be_heading(name);
    size_t contents[TSR_CONTENT_KINDS] = {0};
    g_autoptr(GHashTable) different = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < typical->len && column->filled < SAMPLE_CELLS; i++) {
        const char *cell = tsr_table_cell(table, g_array_index(typical, size_t, i), index);
        if (!*cell)
            continue;
        column->filled++;
        contents[tsr_content_of(cell)]++;
        g_hash_table_add(different, (char *)cell);
        name = *name ? name : cell;
    }
    column->content = commonest(contents);
    column->variety = g_hash_table_size(different);
    g_ptr_array_add(table->column_names, column->is_nameless ? describe(index, column->content)
                                                             : g_strdup(tsr_excerpt(name).text));
}

/* In "Brown,Ada" the first word is no colour, and a lone "Name" above may head both columns. */
static void doubt_first_words(TsrSurvey *survey)
{
    for (TsrColumn *column = survey->columns; column < survey->columns + survey->count; column++) {
        if (column->content == TSR_CONTENT_EMPTY || column->content == TSR_CONTENT_NUMBER)
            continue;
        column->heading = (TsrHeading){TSR_HEADING_UNKNOWN};
        if (column->content == TSR_CONTENT_COLOR)
            column->content = TSR_CONTENT_TEXT;
        return;
    }
}

void tsr_survey_columns(TsrSurvey *survey, TsrTable *table)
{
    survey->table = table;
    survey->count = table->header == TSR_NONE ? 0 : tsr_grid_row(table->grid, table->header)->width;
    size_t wide_rows = 0;
    for (size_t i = 0; i < table->rows->len; i++) {
        survey->count = MAX(survey->count, tsr_table_row(table, i)->width);
        wide_rows += tsr_table_row(table, i)->filled > 1;
    }
    g_autoptr(GArray) typical = g_array_new(FALSE, FALSE, sizeof(size_t));
    for (size_t i = 0; i < table->rows->len; i++)
        if (typical->len >= SAMPLE_CELLS || is_typical(table, i, 2 * wide_rows > table->rows->len))
            g_array_append_val(typical, i);
    for (size_t i = 0; typical->len == 0 && i < table->rows->len; i++)
        g_array_append_val(typical, i);
    for (size_t i = 0; i < survey->count; i++)
        survey_column(survey, i, typical);
    if (!tsr_table_has_full_header(table))
        doubt_first_words(survey);
}

bool tsr_survey_has_ids(const TsrSurvey *survey, size_t column, size_t fewest_counted)
{
    const TsrTable *table = survey->table;
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    const char *top = NULL;
    bool counting = true;
    bool alike = true;
    bool round = true;
    for (size_t i = 0; i < table->rows->len; i++) {
        const char *cell = tsr_table_cell(table, i, column);
        size_t length = strspn(cell, "0123456789");
        bool is_whole = length > 0 && !cell[length];
        if (!is_whole && !is_typical(table, i, true))
            continue;
        if (!is_whole || !g_hash_table_add(seen, (char *)cell))
            return false;
        if (length > 1 && *cell == '0')
            return true;
        top = top ? top : cell;
        guint64 number = g_ascii_strtoull(cell, NULL, 10);
        counting &= number + 1 == g_ascii_strtoull(top, NULL, 10) + g_hash_table_size(seen);
        alike &= length >= 3 && (length == strlen(top) || (length >= 5 && strlen(top) >= 5));
        round &= number % 5 == 0;
    }
    size_t rows = g_hash_table_size(seen);
    return (counting && rows >= fewest_counted) || (alike && !round && rows > 1);
}

void tsr_survey_name(const TsrSurvey *survey, size_t column, GString *text)
{
    const char *name = survey->table->column_names->pdata[column];
    if (survey->columns[column].is_nameless)
        g_string_append_printf(text, "%c%s", g_ascii_tolower(*name), name + 1);
    else
        g_string_append_printf(text, "column %zu ('%s')", column + 1, name);
}

char *tsr_survey_name_unused(const TsrSurvey *survey, bool (*wanted)(const TsrColumn *))
{
    GString *names = g_string_new(NULL);
    for (size_t i = 0, named = 0; i < survey->count && named <= COLUMNS_NAMED; i++) {
        const TsrColumn *column = &survey->columns[i];
        if (column->used || column->content == TSR_CONTENT_EMPTY || (wanted && !wanted(column)))
            continue;
        if (named++ == COLUMNS_NAMED)
            g_string_append(names, " and more");
        else
            tsr_survey_name(survey, i, g_string_append(names, names->len ? ", " : ""));
    }
    return g_string_free(names, FALSE);
}
