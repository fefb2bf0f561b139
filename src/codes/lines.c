#include "codes/lines.h"

#include <csv.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "base/title.h"

static const char delimiters[] = ",;\t";

static TsrLines *wrap(const char *name, char *text)
{
    TsrLines *list = g_new(TsrLines, 1);
    *list = (TsrLines){g_utf8_make_valid(name, -1), text};
    return list;
}

TsrLines *tsr_lines_new(const char *name, const char *text, TsrError *error)
{
    const char *bad = NULL;
    if (g_utf8_validate(text, -1, &bad))
        return wrap(name, g_strdup(text));
    tsr_error_set(error, TSR_ERROR_INVALID, "%s: line %zu is not UTF-8", name,
                  tsr_text_line_at(text, (size_t)(bad - text)));
    return NULL;
}

TsrLines *tsr_lines_load(const char *path, size_t limit, TsrError *error)
{
    char *text = tsr_text_read(path, limit, error);
    return text ? wrap(path, text) : NULL;
}

void tsr_lines_free(TsrLines *list)
{
    if (!list)
        return;
    g_free(list->name);
    g_free(list->text);
    g_free(list);
}

bool tsr_lines_each(const TsrLines *list, TsrEntryFunc visit, void *data)
{
    g_autoptr(GString) copy = g_string_new(NULL);
    const char *at = list->text;
    for (size_t line = 1; *at; line++) {
        const char *start = at;
        while (*at && *at != '\n' && *at != '\r')
            at++;
        g_string_append_len(g_string_truncate(copy, 0), start, at - start);
        if (*tsr_text_trim(copy->str) && !visit(copy->str, line, data))
            return false;
        at += at[0] == '\r' && at[1] == '\n' ? 2 : at[0] != '\0';
    }
    return true;
}

typedef struct {
    TsrEntryFunc visit;
    void *data;
    size_t line;
} Cells;

static void visit_cell(void *text, size_t size, void *data)
{
    const Cells *cells = data;
    if (size > 0 && *tsr_text_trim(text))
        cells->visit(text, cells->line, cells->data);
}

static void split_cells(const char *text, char delimiter, Cells *cells)
{
    struct csv_parser parser;
    csv_init(&parser, CSV_APPEND_NULL);
    csv_set_delim(&parser, (unsigned char)delimiter);
    csv_parse(&parser, text, strlen(text), visit_cell, NULL, cells);
    csv_fini(&parser, visit_cell, NULL, cells);
    csv_free(&parser);
}

void tsr_lines_each_cell(const char *text, size_t line, TsrEntryFunc visit, void *data)
{
    Cells cells = {visit, data, line};
    for (const char *delimiter = delimiters; *delimiter; delimiter++)
        if (strchr(text, *delimiter) || (*delimiter == ',' && *text == '"'))
            split_cells(text, *delimiter, &cells);
}

typedef enum {
    HEADING,
    SEVERAL_ENTRIES,
    OPEN_QUOTE,
    DOUBTS,
} Doubt;

static const char *const advice[] = {
    [HEADING] = "remove it if it is a heading",
    [SEVERAL_ENTRIES] = "give each a line of its own",
    [OPEN_QUOTE] = "if its quote closes on a later line, join the lines",
};

typedef struct {
    const TsrLines *list;
    GPtrArray *notes;
    TsrEntryFunc visit;
    void *data;
    char padding; /* the delimiter that ends every line, or 0 */
    size_t lines;
    TsrTitleWatch entries;
    char *first; /* entry */
    size_t first_line;
    size_t last_line;
    bool remarked[DOUBTS];
} Column;

/* Excel's line that names the delimiter, or the fence around a block of Markdown. */
static bool is_wrapping(const char *text)
{
    return (g_str_has_prefix(text, "sep=") && strlen(text) <= 5) || g_str_has_prefix(text, "```");
}

static bool find_padding(char *text, size_t line, void *data)
{
    Column *column = data;
    if (is_wrapping(text))
        return true;
    char last = text[strlen(text) - 1];
    if (column->lines++ == 0)
        column->padding = last;
    return last == column->padding && strchr(delimiters, last);
}

/* False, with the text unchanged, unless it is one quoted cell. */
static bool unquote(char *text)
{
    size_t length = strlen(text);
    if (length < 2 || text[0] != '"' || text[length - 1] != '"')
        return false;
    for (size_t i = 1; i < length - 1; i++)
        if (text[i] == '"' && (++i == length - 1 || text[i] != '"'))
            return false;
    char *out = text;
    for (size_t i = 1; i < length - 1; i += text[i] == '"' ? 2 : 1)
        *out++ = text[i];
    *out = '\0';
    return true;
}

static bool looks_like_heading(const char *text)
{
    static const char *const headings[] = {"word", "words", "element", "elements"};
    for (size_t i = 0; i < G_N_ELEMENTS(headings); i++)
        if (g_ascii_strcasecmp(text, headings[i]) == 0)
            return true;
    return g_str_has_prefix(text, "# ") || (text[1] && g_str_has_suffix(text, ":"));
}

/* One remark of each kind is enough to make the user look at the file. */
static void remark(Column *column, size_t line, const char *text, Doubt doubt)
{
    if (column->remarked[doubt])
        return;
    column->remarked[doubt] = true;
    g_autofree char *start = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), 60));
    g_ptr_array_add(column->notes, g_strdup_printf("%s: line %zu: '%s' is taken as one entry; %s",
                                                   column->list->name, line, start, advice[doubt]));
}

static void watch_for_heading(Column *column, const char *text, size_t line)
{
    if (!column->first) {
        column->first = g_strdup(text);
        column->first_line = line;
    }
    /* A title has a blank line under it, where the entries have none. */
    bool titled = column->entries.lines == 2 && line == column->last_line + 1 &&
                  column->last_line > column->first_line + 1;
    if (titled || (column->entries.lines == 0 && looks_like_heading(text)))
        remark(column, column->first_line, column->first, HEADING);
    tsr_title_watch(&column->entries, text);
    column->last_line = line;
}

static bool visit_entry(char *text, size_t line, void *data)
{
    Column *column = data;
    if (is_wrapping(text))
        return true;
    for (size_t end = strlen(text); end > 0 && text[end - 1] == column->padding; end--)
        text[end - 1] = '\0';
    bool quoted = unquote(tsr_text_trim(text));
    if (!*tsr_text_trim(text))
        return true;
    if (!quoted && text[1] && strpbrk(text, delimiters))
        remark(column, line, text, SEVERAL_ENTRIES);
    if (!quoted && text[0] == '"' && text[1] && !strchr(text + 1, '"'))
        remark(column, line, text, OPEN_QUOTE);
    watch_for_heading(column, text, line);
    return column->visit(text, line, column->data);
}

bool tsr_lines_each_entry(const TsrLines *list, GPtrArray *notes, TsrEntryFunc visit, void *data)
{
    Column column = {list, notes, visit, data};
    if (!tsr_lines_each(list, find_padding, &column) || column.lines < 2)
        column.padding = '\0';
    bool visited = tsr_lines_each(list, visit_entry, &column);
    if (tsr_title_is_likely(&column.entries))
        remark(&column, column.first_line, column.first, HEADING);
    g_free(column.first);
    return visited;
}
