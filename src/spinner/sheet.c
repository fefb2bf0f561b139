#include "spinner/sheet.h"

#include <csv.h>
#include <string.h>

#include "base/error.h"
#include "spinner/wheel.h"

enum {
    /* Room for titles and headings. The wheel enforces the exact limit. */
    MAX_ROWS = 2 * TSR_WHEEL_MAX_ENTRIES,
    MAX_CELLS = 5000000,
    NEVER_IN_UTF8 = 0xFF,
};

typedef struct {
    TsrSheet *sheet;
    GString *scratch;
    TsrSheetRow row;
    bool row_ended;
} Builder;

typedef enum {
    QUOTES_STRICT,
    QUOTES_LOOSE, /* Dwayne "The Rock" Johnson */
    QUOTES_NONE,  /* "Weird Al" Yankovic */
} Quoting;

/* A spreadsheet writes ="007" to keep a cell as text. */
static void unwrap_formula(GString *cell)
{
    if (cell->len > 3 && g_str_has_prefix(cell->str, "=\"") &&
        strchr(cell->str + 2, '"') == cell->str + cell->len - 1)
        g_string_erase(g_string_truncate(cell, cell->len - 1), 0, 2);
}

static void add_cell(void *bytes, size_t size, void *data)
{
    Builder *builder = data;
    GPtrArray *cells = builder->sheet->cells;
    TsrSheetRow *row = &builder->row;
    row->written++;
    if (size == 0 || row->first_cell + row->written > MAX_CELLS + 1)
        return;
    g_string_append_len(g_string_truncate(builder->scratch, 0), bytes, (gssize)size);
    if (builder->sheet->separator != TSR_WHOLE_LINES)
        unwrap_formula(builder->scratch);
    const char *cell = tsr_label_tidy(builder->scratch->str);
    if (!*cell)
        return;
    row->width = row->written;
    row->filled++;
    g_ptr_array_set_size(cells, (int)(row->first_cell + row->width - 1));
    g_ptr_array_add(cells, g_string_chunk_insert(builder->sheet->strings, cell));
}

static void end_row(int terminator, void *data)
{
    ((Builder *)data)->row_ended = true;
}

static int is_plain_space(unsigned char c)
{
    return c == ' ';
}

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

/* Reads the row that starts at `text`, and sets `end` to after the last line that it looked at.
 * Only with strict quoting may a cell run on to another line. */
static bool parse_row(Builder *builder, const char *text, Quoting quoting, const char **end)
{
    int separator = builder->sheet->separator;
    builder->row = (TsrSheetRow){.line = builder->row.line, .first_cell = builder->row.first_cell};
    builder->row_ended = false;
    g_ptr_array_set_size(builder->sheet->cells, (int)builder->row.first_cell);

    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL | (quoting == QUOTES_STRICT ? CSV_STRICT : 0));
    csv_set_delim(&parser, separator < 0 ? NEVER_IN_UTF8 : (unsigned char)separator);
    csv_set_quote(&parser, quoting == QUOTES_NONE ? NEVER_IN_UTF8 - 1 : '"');
    if (separator == '\t')
        csv_set_space_func(&parser, is_plain_space);
    bool parsed;
    *end = text;
    do {
        const char *line = *end;
        *end = next_line(line);
        size_t size = (size_t)(*end - line);
        /* libcsv grows its buffer by this much at a time. */
        csv_set_blk_size(&parser, (size_t)(*end - text) + 1);
        parsed = csv_parse(&parser, line, size, add_cell, end_row, builder) == size;
    } while (parsed && !builder->row_ended && **end && quoting == QUOTES_STRICT);
    if (parsed && !builder->row_ended)
        csv_parse(&parser, "\n", 1, add_cell, end_row, builder);
    csv_free(&parser);
    return parsed && builder->row_ended;
}

static size_t count_byte(const char *start, const char *end, char byte)
{
    size_t count = 0;
    for (; start < end; start++)
        count += *start == byte;
    return count;
}

/* Is the first quote closed in the middle of a cell? */
static bool starts_with_quotation(const char *line)
{
    if (*line != '"')
        return false;
    const char *close = line + 1 + strcspn(line + 1, "\"\n");
    return *close == '"' && close[1] == ' ';
}

static bool read_row(Builder *builder, const char *text, const char **end, TsrError *error)
{
    if (builder->sheet->separator == TSR_WHOLE_LINES)
        return parse_row(builder, text, QUOTES_NONE, end);
    if (parse_row(builder, text, QUOTES_STRICT, end))
        return true;
    bool ran_on = *end != next_line(text);
    builder->sheet->misquoted++;
    if (!ran_on && !starts_with_quotation(text) && parse_row(builder, text, QUOTES_LOOSE, end))
        return true;
    if (!ran_on && count_byte(text, *end, '"') % 2 == 0)
        return parse_row(builder, text, QUOTES_NONE, end);
    return TSR_FAIL(error, TSR_ERROR_INVALID,
                    "line %zu: a quote opens and does not close; close it, or read whole lines",
                    builder->row.line);
}

static bool keep_row(TsrSheet *sheet, const TsrSheetRow *row, TsrError *error)
{
    if (row->first_cell + row->written > MAX_CELLS)
        return TSR_FAIL(error, TSR_ERROR_LIMIT, "more than the limit of 5,000,000 cells");
    if (row->filled > 0)
        g_array_append_vals(sheet->rows, row, 1);
    return sheet->rows->len <= MAX_ROWS || tsr_wheel_fail_full(error);
}

/* A list copied from a chat may have Markdown's fences, or its rule under the header. */
static bool is_markup(const char *line, int separator)
{
    if (separator == '|' && strchr("\n", line[strspn(line, "|-: ")]))
        return true;
    return separator != TSR_WHOLE_LINES && strncmp(line, "```", 3) == 0;
}

TsrSheet *tsr_sheet_parse(const char *text, int separator, TsrError *error)
{
    g_autoptr(TsrSheet) sheet = g_new0(TsrSheet, 1);
    sheet->separator = separator;
    sheet->rows = g_array_new(FALSE, FALSE, sizeof(TsrSheetRow));
    sheet->cells = g_ptr_array_new();
    sheet->strings = g_string_chunk_new(4096);
    g_autoptr(GString) scratch = g_string_new(NULL);
    Builder builder = {sheet, scratch, {.line = 1}};
    for (const char *end; *text; text = end) {
        end = next_line(text);
        builder.row.first_cell = sheet->cells->len;

        bool is_row = *text != '\n' && !is_markup(text, separator);
        if (is_row &&
            !(read_row(&builder, text, &end, error) && keep_row(sheet, &builder.row, error)))
            return NULL;
        builder.row.line += count_byte(text, end, '\n');
    }
    return g_steal_pointer(&sheet);
}

void tsr_sheet_free(TsrSheet *sheet)
{
    if (!sheet)
        return;
    g_array_unref(sheet->rows);
    g_ptr_array_unref(sheet->cells);
    g_string_chunk_free(sheet->strings);
    g_free(sheet);
}

TsrSheetRow *tsr_sheet_row(const TsrSheet *sheet, size_t row)
{
    g_assert(row < sheet->rows->len);
    return &g_array_index(sheet->rows, TsrSheetRow, row);
}

const char *tsr_sheet_cell(const TsrSheet *sheet, size_t row, size_t column)
{
    const TsrSheetRow *found = tsr_sheet_row(sheet, row);
    const char *cell =
        column < found->width ? sheet->cells->pdata[found->first_cell + column] : NULL;
    return cell ? cell : "";
}

const char *tsr_sheet_first_filled(const TsrSheet *sheet, size_t row)
{
    size_t column = 0;
    while (!*tsr_sheet_cell(sheet, row, column))
        column++;
    return tsr_sheet_cell(sheet, row, column);
}

void tsr_sheet_stand_up(TsrSheet *sheet)
{
    TsrSheetRow only = *tsr_sheet_row(sheet, 0);
    g_array_set_size(sheet->rows, 0);
    for (size_t i = only.first_cell; i < only.first_cell + only.width; i++) {
        TsrSheetRow row = {only.line, i, .width = 1, .written = 1, .filled = 1};
        if (sheet->cells->pdata[i] && sheet->rows->len <= MAX_ROWS)
            g_array_append_val(sheet->rows, row);
    }
}
