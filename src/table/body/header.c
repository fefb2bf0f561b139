#include "table/body/header.h"

#include <string.h>

#include "table/meaning/heading.h"
#include "table/meaning/vocabulary.h"

enum {
    SAMPLE_COLUMNS = 100,
    SAMPLE_ROWS = 100,
};

/* What speaks for and against a row being a header. */
typedef struct {
    size_t known;  /* headings that we know */
    size_t others; /* other words above values, and loose headings of names */
    size_t values;
    bool starts_known;
    bool has_name;
} Signs;

static size_t sampled_width(const TsrGrid *grid, size_t row)
{
    return MIN(tsr_grid_row(grid, row)->width, SAMPLE_COLUMNS);
}

/* The end of the rows that show what is below a row. */
static size_t sample_end(const TsrGrid *grid, size_t row)
{
    size_t end = row + 1;
    while (end < MIN(grid->rows->len, row + SAMPLE_ROWS) &&
           (end == row + 1 || !tsr_grid_is_set_apart(grid, end)))
        end++;
    return end;
}

/* Is nearly every filled cell below this one a number, a date or an address, and is there one? */
static bool is_above_values(const TsrGrid *grid, size_t row, size_t column)
{
    size_t values = 0;
    size_t words = 0;
    bool lone = tsr_grid_is_lone(grid, row);
    for (size_t i = row + 1, end = sample_end(grid, row); i < end; i++) {
        TsrContent content = tsr_content_of(tsr_grid_cell(grid, i, column));
        if (content == TSR_CONTENT_EMPTY || (tsr_grid_is_lone(grid, i) && !lone))
            continue;
        if (content == TSR_CONTENT_TEXT || content == TSR_CONTENT_COLOR)
            words++;
        else
            values++;
    }
    return values > 4 * words;
}

bool tsr_header_is_repeated(const TsrGrid *grid, size_t header, size_t row)
{
    for (size_t i = 0; i < tsr_grid_row(grid, header)->width; i++)
        if (g_ascii_strcasecmp(tsr_grid_cell(grid, row, i), tsr_grid_cell(grid, header, i)) != 0)
            return false;
    return true;
}

/* In a column of roles, "Student" stands beside one name after another. */
static bool recurs_as_value(const TsrGrid *grid, size_t row, size_t column)
{
    const char *cell = tsr_grid_cell(grid, row, column);
    for (size_t i = MAX(row, 1) - 1; i < MIN(grid->rows->len, row + 2); i++)
        if (g_str_equal(tsr_grid_cell(grid, i, column), cell) &&
            !tsr_header_is_repeated(grid, row, i))
            return true;
    for (size_t i = row + 2; i < MIN(grid->rows->len, row + SAMPLE_ROWS); i++) {
        const char *start = tsr_grid_first_filled(grid, i);
        if (g_str_equal(tsr_grid_cell(grid, i, column), cell) &&
            !g_str_equal(start, tsr_grid_first_filled(grid, row)) &&
            !tsr_heading_is_sure(tsr_heading_of(start)))
            return true;
    }
    return false;
}

/* "First" and "Last" alone are places in a race, and people's names. */
static bool is_word_for_name(TsrHeading heading, const char *cell)
{
    return tsr_heading_is_name(heading) && (tsr_phrase_of(cell).any & TSR_WORD_NAME);
}

static Signs find_signs(const TsrGrid *grid, size_t row)
{
    Signs signs = {0};
    bool is_plain[SAMPLE_COLUMNS] = {false};
    bool has_person = false;
    for (size_t i = 0; i < sampled_width(grid, row); i++) {
        const char *cell = tsr_grid_cell(grid, row, i);
        TsrContent content = tsr_content_of(cell);
        signs.values += tsr_content_is_value(content);
        if (content != TSR_CONTENT_TEXT)
            continue;
        TsrHeading heading = tsr_heading_of(cell);
        /* A guest may be listed as "Guest", with the role "Member". */
        if (heading.kind == TSR_HEADING_PERSON && has_person)
            continue;
        has_person |= heading.kind == TSR_HEADING_PERSON;
        if ((tsr_phrase_of(cell).whole & TSR_WORD_NOTHING) || !cell[strspn(cell, "-?")])
            continue;
        if (tsr_heading_is_sure(heading) && !recurs_as_value(grid, row, i)) {
            signs.known++;
            signs.starts_known |= cell == tsr_grid_first_filled(grid, row);
            signs.has_name |= is_word_for_name(heading, cell);
        } else if (heading.fit == TSR_FIT_LOOSE && tsr_heading_is_name(heading)) {
            signs.others++;
        } else {
            is_plain[i] = !g_ascii_isdigit(*cell);
        }
    }
    /* Looking down each column is slow, and only the top row can be a header by that alone. */
    for (size_t i = 0; i < sampled_width(grid, row) && (signs.known > 0 || row < SAMPLE_ROWS); i++)
        signs.others += is_plain[i] && is_above_values(grid, row, i);
    return signs;
}

bool tsr_row_has_value(const TsrGrid *grid, size_t row)
{
    for (size_t i = 0; i < sampled_width(grid, row); i++)
        if (tsr_content_is_value(tsr_content_of(tsr_grid_cell(grid, row, i))))
            return true;
    return false;
}

/* Does a blank line, a title or a total come before the row? */
static bool follows_break(const TsrGrid *grid, size_t row)
{
    return tsr_grid_is_set_apart(grid, row) || tsr_grid_is_lone(grid, row - 1) ||
           (tsr_phrase_of(tsr_grid_first_filled(grid, row - 1)).any & TSR_WORD_TOTAL);
}

bool tsr_is_header(const TsrGrid *grid, size_t row, TsrHeaderPlace place)
{
    if (place == TSR_PLACE_BODY && tsr_row_has_value(grid, row))
        return false;
    Signs signs = find_signs(grid, row);
    size_t all = signs.known + signs.others;
    size_t filled = tsr_grid_row(grid, row)->filled;
    /* A register has dates for headings, and a gradebook may have numbers. */
    if (place != TSR_PLACE_BODY && signs.has_name && (filled > 2 || signs.values == 0))
        return true;
    if (place == TSR_PLACE_TOP)
        return all > signs.values;
    if (signs.known == 0 || all <= signs.values)
        return false;
    if (place == TSR_PLACE_PREAMBLE && all >= 2)
        return true;
    return (signs.has_name && all >= 2) || (signs.starts_known && signs.known >= 2) ||
           ((signs.has_name || (signs.starts_known && all >= 2)) && follows_break(grid, row));
}

bool tsr_is_lone_header(const TsrGrid *grid, size_t row, bool at_top)
{
    const char *cell = tsr_grid_first_filled(grid, row);
    TsrHeading heading = tsr_heading_of(cell);
    if (heading.kind == TSR_HEADING_NAME && heading.fit == TSR_FIT_EXACT)
        return true;
    if (!at_top || !tsr_heading_is_sure(heading))
        return false;
    if (tsr_heading_is_name(heading)) {
        bool among_questions = row + 1 < grid->rows->len &&
                               g_str_has_suffix(tsr_grid_first_filled(grid, row + 1), "?");
        return is_word_for_name(heading, cell) && !among_questions;
    }
    if (heading.kind == TSR_HEADING_PERSON || heading.kind == TSR_HEADING_THING)
        return heading.fit == TSR_FIT_EXACT || (tsr_phrase_of(cell).any & TSR_WORD_NAME);
    if (heading.kind == TSR_HEADING_COLOR)
        return row + 1 < grid->rows->len &&
               tsr_content_of(tsr_grid_first_filled(grid, row + 1)) == TSR_CONTENT_COLOR;
    return is_above_values(grid, row, tsr_grid_row(grid, row)->width - 1);
}

/* `chosen` may join several, as in "First+Last". */
static bool has_heading(const TsrGrid *grid, size_t row, const char *chosen)
{
    if (!chosen || !chosen[strspn(chosen, "0123456789+ ")] || g_str_equal(chosen, "none"))
        return false;
    g_autofree char *first = g_strndup(chosen, strcspn(chosen, "+"));
    for (size_t i = 0; i < tsr_grid_row(grid, row)->width; i++) {
        const char *cell = tsr_grid_cell(grid, row, i);
        if (tsr_same_phrase(cell, first) || tsr_same_phrase(cell, chosen))
            return true;
    }
    return false;
}

bool tsr_header_is_chosen(const TsrGrid *grid, size_t row, const TsrTableChoices *choices)
{
    return has_heading(grid, row, choices->labels) || has_heading(grid, row, choices->weights);
}

size_t tsr_header_find_people(const TsrGrid *grid, size_t row)
{
    for (size_t i = 0; i < sampled_width(grid, row) && row + 1 < grid->rows->len; i++)
        if (tsr_heading_is_of_people(tsr_heading_of(tsr_grid_cell(grid, row, i))) &&
            tsr_content_of(tsr_grid_cell(grid, row + 1, i)) != TSR_CONTENT_NUMBER)
            return i;
    return TSR_NONE;
}
