#include "table/lines.h"

#include <string.h>

#include "base/text.h"
#include "table/meaning/heading.h"
#include "table/meaning/title.h"
#include "table/read.h"

typedef enum {
    HEADING,
    SEVERAL_ENTRIES,
    OPEN_QUOTE,
    BULLET,
    FOOTER,
    DOUBTS,
} Doubt;

static const char *const advice[] = {
    [HEADING] = "remove it if it is a heading",
    [SEVERAL_ENTRIES] = "if it is several, give each a line of its own",
    [OPEN_QUOTE] = "if its quote closes on a later line, join the lines",
    [BULLET] = "remove the bullets or numbers if they are no part of the entries",
    [FOOTER] = "remove it if it is a total or a footer",
};

typedef struct {
    TsrNotes *notes;
    TsrLineFunc visit;
    void *data;
    TsrCsvRow row;
    char padding; /* the separator that ends every line, or 0 */
    size_t lines;
    TsrTitleWatch entries;
    TsrExcerpt first;
    size_t first_line;
    GString *last;
    size_t last_line;
    bool remarked[DOUBTS];
} Column;

bool tsr_lines_each(const TsrInput *input, TsrLineFunc visit, void *data)
{
    g_autoptr(GString) copy = g_string_new(NULL);
    const char *at = input->text;
    for (size_t line = 1; *at; line++) {
        const char *start = at;
        at = tsr_next_line(at);
        g_string_append_len(g_string_truncate(copy, 0), start, at - start);
        if (*tsr_text_trim(copy->str) && !visit(copy->str, line, data))
            return false;
    }
    return true;
}

void tsr_lines_each_cell(const char *text, size_t line, TsrLineFunc visit, void *data)
{
    g_auto(TsrCsvRow) row = {0};
    for (const char *separator = TSR_SEPARATORS; *separator; separator++) {
        if (!strchr(text, *separator) && !(*separator == ',' && strchr(text, '"')))
            continue;
        if (!tsr_csv_read(&row, text, *separator)) {
            /* The rest of a quoted cell may be on the next line. */
            g_autofree char *closed = g_strconcat(text, "\"", NULL);
            tsr_csv_read(&row, closed, *separator);
        }
        for (const char *cell = NULL; (cell = tsr_csv_next_cell(&row, cell));) {
            g_autofree char *copy = g_strdup(cell);
            if (*copy)
                visit(copy, line, data);
        }
    }
}

static bool find_padding(char *text, size_t line, void *data)
{
    Column *column = data;
    if (tsr_csv_is_wrapping(text))
        return true;
    char last = text[strlen(text) - 1];
    if (column->lines++ == 0)
        column->padding = last;
    return last == column->padding && strchr(",;", last);
}

/* One remark of each kind is enough to make the user look at the file. */
static void remark(Column *column, size_t line, const char *text, Doubt doubt)
{
    if (!column->remarked[doubt])
        tsr_note(column->notes, TSR_NOTE_DOUBT, "line %zu: '%s' is taken as one entry; %s", line,
                 tsr_excerpt(text).text, advice[doubt]);
    column->remarked[doubt] = true;
}

static void watch(Column *column, const char *text, size_t line)
{
    if (column->entries.lines == 0) {
        column->first = tsr_excerpt(text);
        column->first_line = line;
        TsrHeading heading = tsr_heading_of(text);
        if (text[1] && (tsr_is_title(text) || tsr_heading_is_sure(heading)))
            remark(column, line, text, HEADING);
    }
    /* A title has a blank line under it, where the entries have none. */
    if (column->entries.lines == 2 && line == column->last_line + 1 &&
        column->last_line > column->first_line + 1)
        remark(column, column->first_line, column->first.text, HEADING);
    size_t marker =
        column->entries.lines < 3 ? tsr_marker_length(text, column->entries.lines + 1) : 0;
    if (marker > 0 && text[marker])
        remark(column, line, text, BULLET);
    tsr_title_watch(&column->entries, text);
    g_string_assign(column->last, text);
    column->last_line = line;
}

static bool visit_line(char *text, size_t line, void *data)
{
    Column *column = data;
    if (tsr_csv_is_wrapping(text))
        return true;
    for (size_t end = strlen(text); end > 0 && text[end - 1] == column->padding; end--)
        text[end - 1] = '\0';
    bool opens = *tsr_text_trim(text) == '"';
    bool closes = opens && tsr_csv_read(&column->row, text, TSR_ONE_COLUMN);
    bool is_quoted = closes && !column->row.misquoted;
    char *entry = is_quoted ? column->row.cells->str : text;
    if (!*entry)
        return true;
    if (!is_quoted && text[1] && strpbrk(text, TSR_SEPARATORS))
        remark(column, line, text, SEVERAL_ENTRIES);
    if (opens && !closes && text[1])
        remark(column, line, text, OPEN_QUOTE);
    watch(column, entry, line);
    return column->visit(entry, line, column->data);
}

static bool visit_lines(const TsrInput *input, TsrNotes *notes, TsrLineFunc visit, void *data)
{
    g_autoptr(GString) last = g_string_new(NULL);
    Column column = {notes, visit, data, .last = last};
    if (!tsr_lines_each(input, find_padding, &column) || column.lines < 2)
        column.padding = '\0';
    bool visited = tsr_lines_each(input, visit_line, &column);
    tsr_csv_row_clear(&column.row);
    if (tsr_title_is_likely(&column.entries))
        remark(&column, column.first_line, column.first.text, HEADING);
    if (tsr_is_closing(last->str))
        remark(&column, column.last_line, last->str, FOOTER);
    return visited;
}

static bool names_its_labels(const TsrTable *table)
{
    if (!tsr_table_has_full_header(table))
        return false;
    TsrHeading heading =
        tsr_heading_of(tsr_grid_cell(table->grid, table->header, table->labels[0]));
    return tsr_heading_is_sure(heading) && heading.kind <= TSR_HEADING_THING;
}

static bool visit_labels(const TsrTable *table, TsrLineFunc visit, void *data)
{
    for (size_t i = 0; i < table->rows->len; i++) {
        g_autofree char *label = tsr_table_label(table, i);
        if (!visit(label, tsr_table_row(table, i)->line, data))
            return false;
    }
    return true;
}

bool tsr_lines_each_entry(const TsrInput *input, GPtrArray *notes, TsrLineFunc visit, void *data)
{
    g_autoptr(TsrNotes) decided = tsr_notes_new();
    char none[] = "none";
    g_auto(TsrTable) table = {&(TsrTableChoices){.weights = none, .skip = TSR_NONE}, decided};
    TsrSeparation separation = tsr_separation_of(input->text, false);
    bool is_table = separation.is_export &&
                    tsr_table_read_separated(&table, input->text, separation, NULL) &&
                    names_its_labels(&table);
    if (!is_table)
        tsr_notes_drop_from(decided, 0);
    bool visited =
        is_table ? visit_labels(&table, visit, data) : visit_lines(input, decided, visit, data);
    tsr_notes_copy_to(input->notes, input->name, notes);
    tsr_notes_copy_to(decided, input->name, notes);
    return visited;
}
