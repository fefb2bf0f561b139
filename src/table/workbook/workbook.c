#include "table/workbook/workbook.h"

#include <string.h>

#include "base/error.h"
#include "table/meaning/vocabulary.h"
#include "table/workbook/cells.h"

enum {
    MAX_SHEETS = 1000,
    SHEETS_NAMED = 12,
};

typedef struct {
    const char *part;
    bool hidden;
} Sheet;

typedef struct {
    TsrPackage *package;
    /* The parts that the one last read links to: by id, and one of each type by "/TYPE". */
    GHashTable *links;
    char *folder; /* which those links start from */
    GPtrArray *names;
    GArray *sheets;
    TsrCellStock stock;
} Workbook;

static bool enter_links(void *data, const char *element, const char **attributes, TsrError *error)
{
    Workbook *book = data;
    const char *type = strrchr(tsr_xml_attribute(attributes, "Type"), '/');
    if (!type)
        return true;
    char *part = g_canonicalize_filename(tsr_xml_attribute(attributes, "Target"), book->folder);
    g_hash_table_insert(book->links, g_strdup(tsr_xml_attribute(attributes, "Id")), g_strdup(part));
    g_hash_table_insert(book->links, g_strdup(type), part);
    return true;
}

/* The links of /xl/workbook.xml are in /xl/_rels/workbook.xml.rels, and those of / likewise. */
static bool read_links(Workbook *book, const char *part, TsrError *error)
{
    const char *name = strrchr(part, '/') + 1;
    g_free(book->folder);
    book->folder = g_strndup(part, (size_t)(name - part));
    g_autofree char *list = g_strconcat(book->folder, "_rels/", name, ".rels", NULL);
    g_hash_table_remove_all(book->links);
    return !tsr_package_has(book->package, list) ||
           tsr_package_read(book->package, list, &(TsrXmlReader){enter_links}, book, error);
}

static bool enter_book(void *data, const char *element, const char **attributes, TsrError *error)
{
    Workbook *book = data;
    if (g_str_equal(element, "workbookPr"))
        book->stock.styles.from_1904 |= tsr_xml_flag(attributes, "date1904");
    if (!g_str_equal(element, "sheet"))
        return true;
    const char *name = tsr_xml_attribute(attributes, "name");
    const char *state = tsr_xml_attribute(attributes, "state");
    Sheet sheet = {g_hash_table_lookup(book->links, tsr_xml_attribute(attributes, "id")),
                   *state && !g_str_equal(state, "visible")};
    if (book->sheets->len == MAX_SHEETS)
        return TSR_FAIL(error, TSR_ERROR_LIMIT, "more than the limit of 1,000 sheets");
    g_array_append_val(book->sheets, sheet);
    g_ptr_array_add(book->names, g_strdup(name));
    return true;
}

static bool read_contents(Workbook *book, TsrError *error)
{
    if (!read_links(book, "/", error))
        return false;
    g_autofree char *main = g_strdup(g_hash_table_lookup(book->links, "/officeDocument"));
    if (main && g_str_has_suffix(main, ".xml") &&
        !(read_links(book, main, error) &&
          tsr_package_read(book->package, main, &(TsrXmlReader){enter_book}, book, error)))
        return false;
    if (book->sheets->len == 0)
        return TSR_FAIL(error, TSR_ERROR_INVALID,
                        "this is a document or a zip file, but no .xlsx workbook; save it as plain "
                        "text or CSV, or as .xlsx");
    const char *strings = g_hash_table_lookup(book->links, "/sharedStrings");
    const char *styles = g_hash_table_lookup(book->links, "/styles");
    return (!strings || tsr_cell_stock_read_strings(&book->stock, book->package, strings, error)) &&
           (!styles || tsr_number_styles_read(&book->stock.styles, book->package, styles, error));
}

/* As in: 1 ('5A'), 2 ('5B'). The caller frees the result. */
static char *name_sheets(const Workbook *book, size_t except)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < MIN(book->names->len, SHEETS_NAMED); i++)
        if (i != except)
            g_string_append_printf(text, "%s%zu ('%s')", text->len ? ", " : "", i + 1,
                                   tsr_excerpt(book->names->pdata[i]).text);
    if (book->names->len > SHEETS_NAMED)
        g_string_append(text, " and more");
    return g_string_free(text, FALSE);
}

/* A name comes first, since sheets are often called "2026". */
static size_t find_sheet(const Workbook *book, const char *wanted)
{
    guint exact = 0;
    g_autofree char *valid = g_utf8_make_valid(wanted, -1);
    if (g_ptr_array_find_with_equal_func(book->names, wanted, g_str_equal, &exact))
        return exact;
    for (size_t i = 0; i < book->names->len; i++)
        if (tsr_same_phrase(book->names->pdata[i], valid))
            return i;
    guint64 number = 0;
    return g_ascii_string_to_unsigned(wanted, 10, 1, book->names->len, &number, NULL) ? number - 1
                                                                                      : SIZE_MAX;
}

static char *read_sheet(Workbook *book, size_t index, size_t limit, TsrNotes *notes,
                        TsrError *error)
{
    const char *part = g_array_index(book->sheets, Sheet, index).part;
    if (part)
        return tsr_sheet_to_text(book->package, part, &book->stock, limit, notes, error);
    tsr_package_fail_damaged(error, book->names->pdata[index], "the sheet is missing");
    return NULL;
}

static char *read_wanted(Workbook *book, const char *wanted, size_t limit, TsrNotes *notes,
                         TsrError *error)
{
    size_t index = find_sheet(book, wanted);
    if (index != SIZE_MAX)
        return read_sheet(book, index, limit, notes, error);
    g_autofree char *names = name_sheets(book, SIZE_MAX);
    tsr_error_set(error, TSR_ERROR_INVALID, "there is no sheet '%s'; choose from %s (--sheet)",
                  wanted, names);
    return NULL;
}

static char *read_first(Workbook *book, size_t limit, TsrNotes *notes, TsrError *error)
{
    for (size_t i = 0; i < book->sheets->len; i++) {
        if (g_array_index(book->sheets, Sheet, i).hidden)
            continue;
        g_autofree char *text = read_sheet(book, i, limit, notes, error);
        if (text && !*text)
            continue;
        g_autofree char *others = name_sheets(book, i);
        if (*others)
            tsr_note(notes, TSR_NOTE_FILE, "sheet %zu ('%s') is read; or choose %s (--sheet)",
                     i + 1, tsr_excerpt(book->names->pdata[i]).text, others);
        return g_steal_pointer(&text);
    }
    return g_strdup("");
}

char *tsr_workbook_to_text(const void *bytes, size_t size, const char *wanted, size_t limit,
                           GPtrArray *names, TsrNotes *notes, TsrError *error)
{
    g_autoptr(TsrPackage) package = tsr_package_open(bytes, size, error);
    g_autoptr(GHashTable) links = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GArray) sheets = g_array_new(FALSE, FALSE, sizeof(Sheet));
    Workbook book = {package, links, .names = names, .sheets = sheets};
    char *text = NULL;
    if (package && read_contents(&book, error))
        text = wanted ? read_wanted(&book, wanted, limit, notes, error)
                      : read_first(&book, limit, notes, error);
    g_free(book.folder);
    tsr_cell_stock_clear(&book.stock);
    return text;
}
