#include "table/rows/rows.h"

#include "base/error.h"
#include "table/body/header.h"
#include "table/meaning/title.h"
#include "table/rows/classify.h"
#include "table/rows/listing.h"

static const struct {
    TsrNoteRank rank;
    const char *one;
    const char *many;
} role_notes[TSR_ROLES] = {
    [TSR_ROLE_DOUBTFUL] = {TSR_NOTE_DOUBT, "is an entry; remove it if it is a total",
                           "are entries; remove any that is a total"},
    [TSR_ROLE_AFTER_TOTAL] = {TSR_NOTE_DOUBT,
                              "is an entry, though below the total; remove it if it is a footer",
                              "are entries, though below the total; remove any that is a footer"},
    [TSR_ROLE_TOTAL] = {TSR_NOTE_LEFT_OUT, "is taken for a total and left out",
                        "are taken for totals and left out"},
    [TSR_ROLE_FIGURE] = {TSR_NOTE_LEFT_OUT, "is not taken for a person, and is left out",
                         "are not taken for people, and are left out"},
    [TSR_ROLE_CAPTION] = {TSR_NOTE_LEFT_OUT, "is taken for a title and left out",
                          "are taken for titles and left out"},
    [TSR_ROLE_FOOTER] = {TSR_NOTE_LEFT_OUT, "is taken for a footer and left out",
                         "are taken for footers and left out"},
    [TSR_ROLE_REPEATED_HEADER] = {TSR_NOTE_TITLE, "repeats the header and is left out",
                                  "repeat the header and are left out"},
    [TSR_ROLE_PRIVATE] = {TSR_NOTE_LEFT_OUT, "has an email or an id for a label, so it is left out",
                          "have emails or ids for labels, so they are left out"},
    [TSR_ROLE_UNLABELLED] = {TSR_NOTE_LEFT_OUT, "has no label, so it is left out",
                             "have no label, so they are left out"},
};

/* Is the first entry set off by a blank line, the only one without further cells, or written unlike
 * the others? */
static bool first_stands_apart(const TsrTable *table)
{
    size_t count = table->rows->len;
    if (count < 3 || tsr_table_row(table, 0)->filled > 1)
        return false;
    bool only_gap = count > 3 && tsr_table_row(table, 1)->blanks > 0;
    bool only_lone = true;
    TsrTitleWatch watch = {0};
    for (size_t i = 0; i < count; i++) {
        only_gap &= i < 2 || tsr_table_row(table, i)->blanks == 0;
        only_lone &= i < 1 || tsr_table_row(table, i)->filled > 1;
        tsr_title_watch(&watch, tsr_table_cell(table, i, table->labels[0]));
    }
    return only_gap || only_lone || tsr_title_is_likely(&watch);
}

static void note_first(const TsrTable *table)
{
    if (g_array_index(table->rows, size_t, 0) > 0 || table->choices->skip != TSR_NONE ||
        tsr_table_tick(table, 0))
        return;
    bool may_be_header = !tsr_grid_is_lone(table->grid, 0) && !tsr_row_has_value(table->grid, 0);
    g_autofree char *label = tsr_table_label(table, 0);
    if (may_be_header || first_stands_apart(table))
        tsr_note(table->notes, TSR_NOTE_DOUBT,
                 "line %zu, '%s', is an entry; skip it if it is a %s (--skip)",
                 tsr_table_row(table, 0)->line, tsr_excerpt(label).text,
                 may_be_header ? "header" : "title");
}

static bool has_text_for_values(const TsrGrid *grid, size_t row, size_t other)
{
    for (size_t i = 0; i < tsr_grid_row(grid, other)->width; i++)
        if (tsr_content_is_value(tsr_content_of(tsr_grid_cell(grid, other, i))) &&
            tsr_content_of(tsr_grid_cell(grid, row, i)) == TSR_CONTENT_TEXT)
            return !tsr_row_has_value(grid, row);
    return false;
}

/* A lone cell among full rows, or words where a second header would stand. */
static bool is_unlike_others(const TsrTable *table, size_t index)
{
    size_t row = g_array_index(table->rows, size_t, index);
    if (!tsr_table_has_full_header(table) || !table->is_wide || table->is_exact)
        return false;
    if (tsr_grid_is_lone(table->grid, row))
        return table->weights == TSR_NONE; /* or else its missing weight gets the note */
    if (index == 0)
        return table->rows->len > 1 && has_text_for_values(table->grid, row, row + 1);
    return tsr_grid_is_set_apart(table->grid, row) &&
           has_text_for_values(table->grid, row, row - 1);
}

/* What the user has settled needs no note, and can be no fault. */
static bool is_settled(const TsrTable *table, size_t index, TsrRole role)
{
    TsrTick tick = tsr_table_tick(table, g_array_index(table->rows, size_t, index));
    return tick == (tsr_role_is_entry(role) ? TSR_TICK_OUT : TSR_TICK_IN);
}

/* The listing says why a row is out, but a row that may be somebody's is worth a note too. */
static bool needs_note(const TsrTable *table, TsrRole role)
{
    return !table->choices->is_discreet || tsr_role_is_entry(role) || role >= TSR_ROLE_PRIVATE;
}

static bool check_row(const TsrTable *table, size_t index, TsrRole role, TsrError *error)
{
    const TsrGridRow *row = tsr_table_row(table, index);
    const char *weight = tsr_table_cell(table, index, table->weights);
    if (role == TSR_ROLE_UNLABELLED && !table->choices->is_discreet &&
        tsr_content_of(weight) == TSR_CONTENT_NUMBER)
        return TSR_FAIL(error, TSR_ERROR_INVALID, "line %zu: the weight '%s' has no label",
                        row->line, tsr_excerpt(weight).text);
    if (!tsr_role_is_entry(role) || !tsr_table_has_full_header(table) ||
        table->grid->separator == '\t')
        return true;
    size_t headings = tsr_grid_row(table->grid, table->header)->written;
    return row->width <= headings ||
           TSR_FAIL(error, TSR_ERROR_INVALID,
                    "line %zu has %zu cells, but the header has %zu; put quotes round a cell that "
                    "holds a comma or semicolon",
                    row->line, row->width, headings);
}

static void add_to_set(const TsrTable *table, size_t index, TsrLineSet *set)
{
    g_autofree char *label = tsr_table_label(table, index);
    if (*label && !tsr_content_is_value(tsr_content_of(label)))
        tsr_line_set_add(set, tsr_table_row(table, index)->line, label);
    else
        tsr_grid_add_to_set(table->grid, g_array_index(table->rows, size_t, index), set);
}

bool tsr_table_find_entries(TsrTable *table, TsrError *error)
{
    g_autofree TsrRole *roles = tsr_table_find_roles(table);
    TsrLineSet sets[TSR_ROLES] = {0};
    TsrLineSet unlike = {0};
    tsr_table_list_rows(table, roles);
    bool has_entries = false;
    for (size_t i = 0; i < table->rows->len; i++) {
        has_entries |= tsr_role_is_entry(roles[i]);
        if (is_settled(table, i, roles[i]))
            continue;
        if (!check_row(table, i, roles[i], error))
            return false;
        if (role_notes[roles[i]].one)
            add_to_set(table, i, &sets[roles[i]]);
        else if (is_unlike_others(table, i))
            add_to_set(table, i, &unlike);
    }
    tsr_table_keep_listed(table);
    if (table->rows->len == 0 && has_entries)
        return TSR_FAIL(error, TSR_ERROR_EXHAUSTED, "every row is left out; put some in");
    if (table->rows->len == 0)
        return TSR_FAIL(error, TSR_ERROR_INVALID,
                        "there are no entries in the column of labels; choose another (--column)");
    for (TsrRole role = 0; role < TSR_ROLES; role++)
        if (needs_note(table, role))
            tsr_note_lines(table->notes, role_notes[role].rank, &sets[role], role_notes[role].one,
                           role_notes[role].many);
    tsr_note_lines(table->notes, TSR_NOTE_CELL, &unlike,
                   "is filled in unlike the others; remove it if it is no entry",
                   "are filled in unlike the others; remove any that is no entry");
    if (!table->is_exact)
        note_first(table);
    return true;
}
