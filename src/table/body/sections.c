#include "table/body/sections.h"

#include "base/error.h"
#include "table/body/header.h"
#include "table/meaning/heading.h"
#include "table/meaning/title.h"

enum {
    PREAMBLE_ROWS = 50,
    MAX_SECTIONS = 20,
};

/* A header and the rows below it. A header that comes again goes on with its section. */
typedef struct {
    size_t header;
    size_t people;  /* their column, or TSR_NONE */
    bool is_chosen; /* it has a heading that the user asked for */
    GArray *rows;
} Section;

typedef struct {
    TsrTable *table;
    const TsrGrid *grid;
    size_t start;
    Section all[MAX_SECTIONS];
    size_t count;
} Sections;

static void clear_sections(Sections *sections)
{
    for (size_t i = 0; i < sections->count; i++)
        g_array_unref(sections->all[i].rows);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sections, clear_sections)

static size_t row_of(const Section *section, size_t index)
{
    return g_array_index(section->rows, size_t, index);
}

static Section *open_section(Sections *sections, size_t header)
{
    Section *section = &sections->all[sections->count++];
    *section = (Section){header, tsr_header_find_people(sections->grid, header),
                         tsr_header_is_chosen(sections->grid, header, sections->table->choices),
                         g_array_new(FALSE, FALSE, sizeof(size_t))};
    return section;
}

/* A lone cell just above a header may be the title of the next section, or the last person of this
 * one, with nothing else filled in. */
static void close_section(Sections *sections, Section *section)
{
    if (section->rows->len == 0)
        return;
    size_t last = row_of(section, section->rows->len - 1);
    const char *cell = tsr_grid_first_filled(sections->grid, last);
    if (tsr_grid_is_lone(sections->grid, last) &&
        (tsr_grid_is_set_apart(sections->grid, last) || g_ascii_isdigit(*cell))) {
        g_array_append_val(sections->table->titles, last);
        g_array_set_size(section->rows, section->rows->len - 1);
    }
}

/* The section that a row of several cells is the header of, or NULL. */
static Section *section_under(Sections *sections, size_t row, TsrHeaderPlace place)
{
    bool may_be_chosen = row - sections->start < PREAMBLE_ROWS;
    for (Section *each = sections->all; each < sections->all + sections->count; each++) {
        if (tsr_header_is_repeated(sections->grid, each->header, row))
            return each;
        may_be_chosen &= !each->is_chosen;
    }
    bool is_header =
        tsr_is_header(sections->grid, row, place) ||
        (may_be_chosen && tsr_header_is_chosen(sections->grid, row, sections->table->choices));
    return is_header && sections->count < MAX_SECTIONS ? open_section(sections, row) : NULL;
}

static void find_sections(Sections *sections)
{
    const TsrGrid *grid = sections->grid;
    size_t given = sections->table->header;
    Section *current = given != TSR_NONE ? open_section(sections, given) : NULL;
    TsrHeaderPlace place = current ? TSR_PLACE_BODY : TSR_PLACE_TOP;
    for (size_t row = sections->start; row < grid->rows->len; row++) {
        if (row - sections->start == PREAMBLE_ROWS) {
            if (!current)
                return;
            place = TSR_PLACE_BODY;
        }
        bool is_lone = tsr_grid_is_lone(grid, row);
        Section *next = is_lone ? NULL : section_under(sections, row, place);
        if (next && current)
            close_section(sections, current);
        for (size_t title = sections->start; next && !current && title < row; title++)
            g_array_append_val(sections->table->titles, title);
        if (next)
            current = next;
        else if (current)
            g_array_append_val(current->rows, row);
        if (place != TSR_PLACE_BODY && !is_lone && !tsr_is_title(tsr_grid_first_filled(grid, row)))
            place = next && next->people != TSR_NONE ? TSR_PLACE_BODY : TSR_PLACE_PREAMBLE;
    }
}

static GHashTable *gather_people(const TsrGrid *grid, const Section *section)
{
    GHashTable *people = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < section->rows->len; i++) {
        const char *name = tsr_grid_cell(grid, row_of(section, i), section->people);
        if (*name && !tsr_is_closing(name))
            g_hash_table_add(people, (char *)name);
    }
    return people;
}

/* An attendance report lists the same people again, with each time that they joined. */
static bool has_everyone_of(const TsrGrid *grid, const Section *section, const Section *other)
{
    g_autoptr(GHashTable) ours = gather_people(grid, section);
    g_autoptr(GHashTable) theirs = gather_people(grid, other);
    GHashTableIter each;
    g_hash_table_iter_init(&each, theirs);
    for (void *name; g_hash_table_iter_next(&each, &name, NULL);)
        if (!g_hash_table_contains(ours, name))
            return false;
    return true;
}

/* A heading that the user chose comes first, then one that names people, then any rows at all. */
static int merit(const Section *section)
{
    if (section->rows->len == 0)
        return 0;
    return 1 + 2 * (section->people != TSR_NONE) + 4 * section->is_chosen;
}

static const Section *choose_section(const Sections *sections, TsrError *error)
{
    const TsrGrid *grid = sections->grid;
    const Section *best = sections->all;
    bool skips = sections->table->choices->skip != TSR_NONE;
    for (const Section *each = best + 1; each < sections->all + sections->count; each++) {
        if (merit(each) != merit(best) || merit(each) == 0 || skips) {
            best = merit(each) > merit(best) ? each : best;
        } else if (each->people == TSR_NONE) {
            best = each->rows->len > best->rows->len ? each : best;
        } else if (has_everyone_of(grid, best, each)) {
            continue;
        } else if (has_everyone_of(grid, each, best)) {
            best = each;
        } else {
            size_t first = tsr_grid_row(grid, best->header)->line;
            size_t second = tsr_grid_row(grid, each->header)->line;
            tsr_error_set(error, TSR_ERROR_INVALID,
                          "lines %zu and %zu start tables of different people; give them the same "
                          "header, or skip %zu lines for the first and %zu for the second (--skip)",
                          first, second, first - 1, second - 1);
            return NULL;
        }
    }
    return best;
}

/* Sorting a sheet can move its header in among the entries. */
static bool is_below_entries(const Sections *sections, const Section *section)
{
    const TsrGrid *grid = sections->grid;
    if (section->header <= sections->start || section->rows->len == 0 ||
        tsr_grid_is_set_apart(grid, section->header))
        return false;
    size_t above = section->header - 1;
    size_t below = row_of(section, 0);
    for (size_t i = 0; i < tsr_grid_row(grid, section->header)->width; i++)
        if (tsr_content_of(tsr_grid_cell(grid, above, i)) !=
            tsr_content_of(tsr_grid_cell(grid, below, i)))
            return false;
    const char *start = tsr_grid_first_filled(grid, above);
    const char *heading = tsr_grid_first_filled(grid, section->header);
    return tsr_row_has_value(grid, above) && !tsr_is_title(start) && !tsr_heading_of(start).kind &&
           g_ascii_strcasecmp(start, heading) < 0 &&
           g_ascii_strcasecmp(heading, tsr_grid_first_filled(grid, below)) < 0;
}

bool tsr_table_take_section(TsrTable *table, size_t start, TsrError *error)
{
    g_auto(Sections) sections = {table, table->grid, start};
    find_sections(&sections);
    if (sections.count == 0)
        return true;
    const Section *chosen = choose_section(&sections, error);
    if (!chosen)
        return false;
    size_t line = tsr_grid_row(table->grid, chosen->header)->line;
    if (chosen == sections.all && is_below_entries(&sections, chosen))
        return TSR_FAIL(error, TSR_ERROR_INVALID,
                        "line %zu is a header, but the line above it looks like an entry; move the "
                        "header to the top, or skip %zu lines (--skip)",
                        line, line);
    table->header = chosen->header;
    g_array_append_vals(table->rows, chosen->rows->data, chosen->rows->len);
    TsrLineSet others = {0};
    for (const Section *each = sections.all; each < sections.all + sections.count; each++) {
        if (each != chosen && each->rows->len > 0)
            tsr_grid_add_to_set(table->grid, each->header, &others);
        else if (each != chosen)
            g_array_append_val(table->titles, each->header);
    }
    tsr_note_lines(table->notes, TSR_NOTE_LEFT_OUT, &others,
                   "starts another table, which is left out",
                   "start other tables, which are left out");
    return true;
}
