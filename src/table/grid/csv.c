#include "table/grid/csv.h"

#include <csv.h>
#include <string.h>

#include "base/text.h"

enum {
    NEVER_IN_UTF8 = 0xFF,
};

typedef enum {
    QUOTES_STRICT,
    QUOTES_LOOSE, /* Dwayne "The Rock" Johnson */
    QUOTES_NONE,  /* "Weird Al" Yankovic */
} Quoting;

typedef struct {
    TsrCsvRow *row;
    int separator;
    bool ended;
} Parse;

/* A spreadsheet writes ="007" to keep a cell as text. */
static bool is_text_formula(const char *cell, size_t size)
{
    return size > 3 && memcmp(cell, "=\"", 2) == 0 &&
           memchr(cell + 2, '"', size - 2) == cell + size - 1;
}

static void add_cell(void *bytes, size_t size, void *data)
{
    const Parse *parse = data;
    GString *cells = parse->row->cells;
    size_t start = cells->len;
    if (parse->separator != TSR_WHOLE_LINES && is_text_formula(bytes, size))
        g_string_append_len(cells, (char *)bytes + 2, (gssize)size - 3);
    else
        g_string_append_len(cells, bytes, (gssize)size);
    g_string_truncate(cells, start + strlen(tsr_text_trim(cells->str + start)));
    parse->row->count++;
    parse->row->filled += cells->len > start;
    g_string_append_c(cells, '\0');
}

static void end_row(int terminator, void *data)
{
    ((Parse *)data)->ended = true;
}

static int is_plain_space(unsigned char c)
{
    return c == ' ';
}

const char *tsr_next_line(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

/* Sets `end` to after the last line that it looked at. Only with strict quoting may a cell run on
 * to another line. */
static bool parse_row(TsrCsvRow *row, const char *text, int separator, Quoting quoting,
                      const char **end)
{
    GString *cells = row->cells ? g_string_truncate(row->cells, 0) : g_string_new(NULL);
    *row = (TsrCsvRow){cells, .misquoted = quoting != QUOTES_STRICT};
    Parse parse = {row, separator};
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
        *end = tsr_next_line(line);
        size_t size = (size_t)(*end - line);
        /* libcsv grows its buffer by this much at a time. */
        csv_set_blk_size(&parser, (size_t)(*end - text) + 1);
        parsed = csv_parse(&parser, line, size, add_cell, end_row, &parse) == size;
    } while (parsed && !parse.ended && **end && quoting == QUOTES_STRICT);
    if (parsed && !parse.ended)
        csv_parse(&parser, "\n", 1, add_cell, end_row, &parse);
    csv_free(&parser);
    return parsed && parse.ended;
}

/* Is the first quote closed in the middle of a cell? */
static bool starts_with_quotation(const char *line)
{
    if (*line != '"')
        return false;
    const char *close = line + 1 + strcspn(line + 1, "\"\n");
    return *close == '"' && close[1] == ' ';
}

static bool has_paired_quotes(const char *line, const char *end)
{
    bool paired = true;
    for (; line < end; line++)
        paired ^= *line == '"';
    return paired;
}

const char *tsr_csv_read(TsrCsvRow *row, const char *text, int separator)
{
    const char *end = NULL;
    if (parse_row(row, text, separator, separator == TSR_WHOLE_LINES ? QUOTES_NONE : QUOTES_STRICT,
                  &end))
        return end;
    if (end != tsr_next_line(text))
        return NULL;
    if (!starts_with_quotation(text) && parse_row(row, text, separator, QUOTES_LOOSE, &end))
        return end;
    return has_paired_quotes(text, end) && parse_row(row, text, separator, QUOTES_NONE, &end)
               ? end
               : NULL;
}

const char *tsr_csv_next_cell(const TsrCsvRow *row, const char *cell)
{
    cell = cell ? cell + strlen(cell) + 1 : row->cells->str;
    return cell < row->cells->str + row->cells->len ? cell : NULL;
}

void tsr_csv_row_clear(TsrCsvRow *row)
{
    if (row->cells)
        g_string_free(row->cells, TRUE);
}

void tsr_csv_append_quoted(GString *text, const char *cell, size_t size)
{
    size_t start = text->len;
    size_t quoted = csv_write(NULL, 0, cell, size);
    csv_write(g_string_set_size(text, start + quoted)->str + start, quoted, cell, size);
}

int tsr_csv_declared_separator(const char *line)
{
    line += *line == '"';
    if (g_ascii_strncasecmp(line, "sep=", 4) != 0 || !line[4] || !strchr(TSR_SEPARATORS, line[4]))
        return 0;
    return strchr("\n", line[5 + strspn(line + 5, "\" " TSR_SEPARATORS)]) ? line[4] : 0;
}

bool tsr_csv_is_wrapping(const char *line)
{
    return tsr_csv_declared_separator(line) || strncmp(line, "```", 3) == 0;
}
