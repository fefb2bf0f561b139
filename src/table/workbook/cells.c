#include "table/workbook/cells.h"

#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "table/grid/csv.h"

/* Excel's own bounds. */
enum {
    MAX_ROW = 1 << 20,
    MAX_COLUMN = 1 << 14,
};

/* A string is made of runs of text, and may have a guide to its pronunciation among them. */
typedef struct {
    GString *text;
    bool in_guide;
} RichText;

typedef struct {
    RichText rich;
    GArray *starts;
} Strings;

typedef struct {
    const TsrCellStock *stock;
    const char *part;
    size_t limit;
    GString *text;
    size_t line; /* where `text` ends */
    size_t tabs;

    size_t row; /* the cell being read, from 1 */
    size_t column;
    size_t style;
    char type[sizeof "inlineStr"];
    bool is_hidden;
    RichText value;
    GString *formula;

    TsrLineSet hidden;
    TsrLineSet uncomputed;
} Sheet;

/* _x000D_ stands for a character that XML can't hold. A cell must stay on its line. */
static void append_unescaped(GString *out, const char *text)
{
    while (*text) {
        gunichar c = g_utf8_get_char(text);
        if (g_str_has_prefix(text, "_x") && strspn(text + 2, "0123456789abcdefABCDEF") == 4 &&
            text[6] == '_') {
            c = (gunichar)g_ascii_strtoull(text + 2, NULL, 16);
            text += strlen("_x000D_");
        } else {
            text = g_utf8_next_char(text);
        }
        bool is_gap = c < ' ' || tsr_is_line_break(c);
        g_string_append_unichar(out, is_gap ? ' ' : g_unichar_validate(c) ? c : 0xFFFD);
    }
}

static void leave_rich_text(RichText *rich, const char *element, const char *text)
{
    if (g_str_equal(element, "rPh"))
        rich->in_guide = false;
    else if (g_str_equal(element, "t") && !rich->in_guide)
        append_unescaped(rich->text, text);
}

static bool enter_strings(void *data, const char *element, const char **attributes, TsrError *error)
{
    Strings *strings = data;
    strings->rich.in_guide |= g_str_equal(element, "rPh");
    if (g_str_equal(element, "si")) {
        guint32 start = (guint32)g_string_append_c(strings->rich.text, '\0')->len;
        g_array_append_val(strings->starts, start);
    }
    return true;
}

static bool leave_strings(void *data, const char *element, const char *text, TsrError *error)
{
    leave_rich_text(&((Strings *)data)->rich, element, text);
    return true;
}

bool tsr_cell_stock_read_strings(TsrCellStock *stock, TsrPackage *package, const char *part,
                                 TsrError *error)
{
    stock->strings = g_string_new(NULL);
    stock->starts = g_array_new(FALSE, FALSE, sizeof(guint32));
    Strings strings = {{stock->strings}, stock->starts};
    return tsr_package_read(package, part, &(TsrXmlReader){enter_strings, leave_strings}, &strings,
                            error);
}

void tsr_cell_stock_clear(TsrCellStock *stock)
{
    tsr_number_styles_clear(&stock->styles);
    if (stock->strings) {
        g_string_free(stock->strings, TRUE);
        g_array_unref(stock->starts);
    }
}

/* The column of a reference such as "AB12", or 0 if it has none. */
static size_t column_of(const char *reference)
{
    size_t column = 0;
    for (; g_ascii_isupper(*reference) && column <= MAX_COLUMN; reference++)
        column = column * 26 + (size_t)(*reference - 'A' + 1);
    return column;
}

/* A row or a cell that does not give its place follows the one before. */
static bool enter_sheet(void *data, const char *element, const char **attributes, TsrError *error)
{
    Sheet *sheet = data;
    sheet->value.in_guide |= g_str_equal(element, "rPh");
    if (g_str_equal(element, "row")) {
        guint64 given = g_ascii_strtoull(tsr_xml_attribute(attributes, "r"), NULL, 10);
        sheet->row = given ? MIN(given, MAX_ROW + 1) : sheet->row + 1;
        sheet->column = 0;
        sheet->is_hidden = tsr_xml_flag(attributes, "hidden");
    } else if (g_str_equal(element, "c")) {
        size_t given = column_of(tsr_xml_attribute(attributes, "r"));
        sheet->column = given ? given : sheet->column + 1;
        guint64 style = g_ascii_strtoull(tsr_xml_attribute(attributes, "s"), NULL, 10);
        sheet->style = (size_t)MIN(style, SIZE_MAX);
        g_strlcpy(sheet->type, tsr_xml_attribute(attributes, "t"), sizeof sheet->type);
        g_string_truncate(sheet->value.text, 0);
        g_string_truncate(sheet->formula, 0);
    }
    return true;
}

static bool take_value(Sheet *sheet, const char *stored, TsrError *error)
{
    const TsrCellStock *stock = sheet->stock;
    GString *value = sheet->value.text;
    if (g_str_equal(sheet->type, "s")) {
        guint64 index = g_ascii_strtoull(stored, NULL, 10);
        if (!stock->starts || index >= stock->starts->len)
            return tsr_package_fail_damaged(error, sheet->part, "a cell's text is missing");
        g_string_assign(value, stock->strings->str + g_array_index(stock->starts, guint32, index));
    } else if (g_str_equal(sheet->type, "b")) {
        g_string_assign(value, *stored == '1' ? "TRUE" : "FALSE");
    } else if ((!*sheet->type || g_str_equal(sheet->type, "n")) && !strpbrk(stored, "\t\r\n")) {
        tsr_number_spell(&stock->styles, sheet->style, stored, value);
    } else {
        append_unescaped(value, stored);
    }
    return true;
}

static bool write_cell(Sheet *sheet, const GString *cell, TsrError *error)
{
    bool starts_row = sheet->row > sheet->line || sheet->text->len == 0;
    bool follows = starts_row || (sheet->row == sheet->line && sheet->column > sheet->tabs + 1);
    if (!follows || sheet->row > MAX_ROW || sheet->column > MAX_COLUMN)
        return tsr_package_fail_damaged(error, sheet->part, "a cell is out of place");
    if (starts_row && sheet->is_hidden)
        tsr_line_set_add_private(&sheet->hidden, sheet->row, cell->str);
    for (; sheet->line < sheet->row; sheet->line++, sheet->tabs = 0)
        g_string_append_c(sheet->text, '\n');
    for (; sheet->tabs + 1 < sheet->column; sheet->tabs++)
        g_string_append_c(sheet->text, '\t');
    if (strpbrk(cell->str, "\"`" TSR_SEPARATORS))
        tsr_csv_append_quoted(sheet->text, cell->str, cell->len);
    else
        g_string_append(sheet->text, cell->str);
    return sheet->text->len < sheet->limit ||
           TSR_FAIL(error, TSR_ERROR_LIMIT, "the sheet's text is past the limit of %zu MiB",
                    sheet->limit >> 20);
}

static bool leave_sheet(void *data, const char *element, const char *text, TsrError *error)
{
    Sheet *sheet = data;
    leave_rich_text(&sheet->value, element, text);
    if (g_str_equal(element, "f"))
        append_unescaped(g_string_assign(sheet->formula, "="), text);
    if (g_str_equal(element, "v"))
        return !*text || take_value(sheet, text, error);
    if (!g_str_equal(element, "c"))
        return true;
    if (sheet->value.text->len > 0)
        return write_cell(sheet, sheet->value.text, error);
    if (sheet->formula->len == 0 || g_str_equal(sheet->type, "str"))
        return true;
    tsr_line_set_add_private(&sheet->uncomputed, sheet->row, sheet->formula->str);
    return write_cell(sheet, sheet->formula, error);
}

char *tsr_sheet_to_text(TsrPackage *package, const char *part, const TsrCellStock *stock,
                        size_t limit, TsrNotes *notes, TsrError *error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) value = g_string_new(NULL);
    g_autoptr(GString) formula = g_string_new(NULL);
    Sheet sheet = {stock, part + 1, limit, text, .line = 1, .value = {value}, .formula = formula};
    if (!tsr_package_read(package, part, &(TsrXmlReader){enter_sheet, leave_sheet}, &sheet, error))
        return NULL;
    tsr_note_lines(notes, TSR_NOTE_FILE, &sheet.uncomputed,
                   "is a formula with no saved result; save the workbook from a spreadsheet",
                   "are formulas with no saved result; save the workbook from a spreadsheet");
    tsr_note_lines(notes, TSR_NOTE_FILE, &sheet.hidden, "is hidden in the sheet, but is read",
                   "are hidden in the sheet, but are read");
    if (text->len > 0)
        g_string_append_c(text, '\n');
    return g_string_free(g_steal_pointer(&text), FALSE);
}
