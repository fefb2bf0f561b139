/* Tells the entries of a list from its titles, header and total. */
#include <string.h>

#include "base/error.h"
#include "base/title.h"
#include "spinner/content.h"
#include "spinner/heading.h"
#include "spinner/reading.h"

enum {
    SAMPLE_SIZE = 100,
    MAX_TITLES_OF_ONE_COLUMN = 3,
};

static const char *const bullets[] = {"•", "◦", "▪",  "‣",  "·",  "●",
                                      "○", "■", "- ", "* ", "– ", "— "};

static size_t filled(const TsrReading *reading, size_t row)
{
    return tsr_sheet_row(reading->sheet, row)->filled;
}

static size_t line_of(const TsrReading *reading, size_t row)
{
    return tsr_sheet_row(reading->sheet, row)->line;
}

static TsrContent kind_at(const TsrReading *reading, size_t row, size_t column)
{
    return tsr_content_of(tsr_sheet_cell(reading->sheet, row, column));
}

/* Are all the filled cells from this row down numbers, and is there one? */
static bool numbers_from(const TsrReading *reading, size_t row, size_t column)
{
    size_t kinds[TSR_CONTENT_KINDS] = {0};
    for (size_t i = row; i < MIN(reading->end, row + SAMPLE_SIZE); i++)
        kinds[kind_at(reading, i, column)] += filled(reading, i) > 1;
    return kinds[TSR_CONTENT_NUMBER] > 4 * (kinds[TSR_CONTENT_TEXT] + kinds[TSR_CONTENT_COLOR]);
}

/* A header has words that we know, or words above columns of numbers. Below the first row of
 * several cells it takes two such signs, as one entry may well be called "Team". */
static bool is_header_of_columns(const TsrReading *reading, size_t row, bool first_wide_row)
{
    size_t signs = 0;
    size_t values = 0;
    for (size_t i = 0; i < MIN(tsr_sheet_row(reading->sheet, row)->width, SAMPLE_SIZE); i++) {
        const char *cell = tsr_sheet_cell(reading->sheet, row, i);
        TsrContent kind = tsr_content_of(cell);
        values += kind == TSR_CONTENT_NUMBER || kind == TSR_CONTENT_COLOR;
        signs += tsr_heading_of(cell) != TSR_HEADING_UNKNOWN ||
                 (kind == TSR_CONTENT_TEXT && !g_ascii_isdigit(*cell) && first_wide_row &&
                  numbers_from(reading, row + 1, i));
    }
    return signs > values && (first_wide_row || signs >= 2);
}

static size_t find_header_of_columns(const TsrReading *reading)
{
    size_t header = TSR_NONE;
    bool first_wide_row = true;
    for (size_t row = 0; row < MIN(reading->end, TSR_MAX_TITLE_ROWS); row++) {
        if (filled(reading, row) < 2)
            continue;
        /* "Class:, 5B" may pass for a header until a fuller one follows. */
        bool is_better = header == TSR_NONE || filled(reading, row) > filled(reading, header) ||
                         tsr_heading_is_title(tsr_sheet_first_filled(reading->sheet, header));
        if (is_better && is_header_of_columns(reading, row, first_wide_row))
            header = row;
        first_wide_row &= tsr_heading_is_title(tsr_sheet_first_filled(reading->sheet, row));
    }
    return header;
}

static size_t count_titles(const TsrReading *reading)
{
    size_t titles = 0;
    while (titles < reading->end && filled(reading, titles) == 1 &&
           tsr_heading_is_title(tsr_sheet_first_filled(reading->sheet, titles)))
        titles++;
    /* In a list of classes, "Class 5B" is an entry like the others. */
    for (size_t row = titles; row < MIN(reading->end, SAMPLE_SIZE); row++)
        if (tsr_heading_is_title(tsr_sheet_first_filled(reading->sheet, row)))
            return 0;
    return titles < reading->end && titles <= MAX_TITLES_OF_ONE_COLUMN ? titles : 0;
}

static size_t find_header_of_one_column(const TsrReading *reading)
{
    size_t titles = count_titles(reading);
    for (size_t row = 0; row < MIN(reading->end, MAX_TITLES_OF_ONE_COLUMN + 1); row++) {
        const char *cell = tsr_sheet_first_filled(reading->sheet, row);
        TsrHeading heading = filled(reading, row) == 1 ? tsr_heading_of(cell) : TSR_HEADING_UNKNOWN;
        bool part_of_name = heading == TSR_HEADING_FIRST_NAME || heading == TSR_HEADING_LAST_NAME;
        bool likely =
            heading == TSR_HEADING_THING || (part_of_name && strlen(cell) > strlen("first"));
        bool chosen = reading->choices->labels && !g_ascii_isdigit(*reading->choices->labels) &&
                      tsr_heading_matches(cell, reading->choices->labels);
        if (heading == TSR_HEADING_NAME || chosen || (likely && row <= titles))
            return row;
    }
    return TSR_NONE;
}

/* A row that holds a heading that the user has asked for. */
static size_t find_chosen_header(const TsrReading *reading)
{
    const char *choices[] = {reading->choices->labels, reading->choices->weights};
    for (size_t i = 0; i < G_N_ELEMENTS(choices); i++) {
        if (!choices[i] || g_ascii_isdigit(*choices[i]) || g_str_equal(choices[i], "none"))
            continue;
        g_autofree char *wanted = g_strndup(choices[i], strcspn(choices[i], "+"));
        for (size_t row = 0; row < MIN(reading->end, TSR_MAX_TITLE_ROWS); row++)
            for (size_t j = 0; filled(reading, row) > 1 && j < SAMPLE_SIZE; j++)
                if (tsr_heading_matches(tsr_sheet_cell(reading->sheet, row, j), wanted))
                    return row;
    }
    return TSR_NONE;
}

/* The length of the bullet, or of the "3." for entry number 3, that starts a cell; 0 for none. */
static size_t marker_length(const char *cell, size_t number)
{
    for (size_t i = 0; i < G_N_ELEMENTS(bullets); i++)
        if (g_str_has_prefix(cell, bullets[i]))
            return strlen(bullets[i]);
    char *end = NULL;
    if (!g_ascii_isdigit(*cell) || g_ascii_strtoull(cell, &end, 10) != number)
        return 0;
    bool marked = (*end == '.' || *end == ')') && (end[1] == ' ' || !end[1]);
    return marked ? (size_t)(end + 1 - cell) : 0;
}

static bool is_marked_from(const TsrReading *reading, size_t first)
{
    for (size_t row = first; row < reading->end; row++) {
        const char *cell = tsr_sheet_cell(reading->sheet, row, 0);
        size_t length = marker_length(cell, row - first + 1);
        if (length == 0 || (!cell[length] && filled(reading, row) == 1))
            return false;
    }
    return first + 2 <= reading->end;
}

static void remove_markers(TsrReading *reading)
{
    for (size_t row = reading->first; row < reading->end; row++) {
        size_t index = tsr_sheet_row(reading->sheet, row)->first_cell;
        char *cell = reading->sheet->cells->pdata[index];
        cell += marker_length(cell, row - reading->first + 1);
        reading->sheet->cells->pdata[index] = cell + (*cell == ' ');
    }
}

static size_t find_first_without_header(const TsrReading *reading)
{
    size_t lone = 0;
    for (; lone < MIN(reading->end, MAX_TITLES_OF_ONE_COLUMN) && filled(reading, lone) == 1; lone++)
        if (is_marked_from(reading, lone))
            return lone;
    bool above_numbers = lone < reading->end && filled(reading, lone) > 1 &&
                         kind_at(reading, 0, 0) == TSR_CONTENT_TEXT &&
                         numbers_from(reading, lone, 0);
    return above_numbers ? lone : count_titles(reading);
}

/* Is the first entry set off by a blank line, the only one without further cells, or written
 * unlike the others? */
static bool first_stands_apart(const TsrReading *reading)
{
    if (reading->end < 3 || filled(reading, 0) > 1)
        return false;
    bool only_gap = reading->end > 3 && line_of(reading, 1) > line_of(reading, 0) + 1;
    bool only_lone = true;
    for (size_t row = 1; row < reading->end; row++) {
        only_gap &= line_of(reading, row) == line_of(reading, 1) + row - 1;
        only_lone &= filled(reading, row) > 1;
    }
    TsrTitleWatch watch = {0};
    for (size_t row = 0; row < reading->end; row++)
        tsr_title_watch(&watch, tsr_sheet_first_filled(reading->sheet, row));
    return only_gap || only_lone || tsr_title_is_likely(&watch);
}

static void find_top(TsrReading *reading)
{
    reading->header = find_chosen_header(reading);
    if (reading->header == TSR_NONE)
        reading->header = find_header_of_columns(reading);
    if (reading->header == TSR_NONE)
        reading->header = find_header_of_one_column(reading);
    bool has_header = reading->header != TSR_NONE;
    reading->first = has_header ? reading->header + 1 : find_first_without_header(reading);
    for (size_t row = 0; row < reading->first; row++) {
        const char *cell = tsr_sheet_first_filled(reading->sheet, row);
        TsrHeading heading = tsr_heading_of(cell);
        bool is_plain = heading == TSR_HEADING_NAME ||
                        (heading != TSR_HEADING_UNKNOWN && filled(reading, row) > 1);
        if (row != reading->header || !is_plain)
            tsr_reading_note(reading, "line %zu, '%s', is taken for a %s and left out",
                             line_of(reading, row), tsr_excerpt(cell).text,
                             row == reading->header ? "header" : "title");
    }
    if (reading->first == 0 && first_stands_apart(reading))
        tsr_reading_note(reading, "line %zu, '%s', is an entry; skip it if it is a title",
                         line_of(reading, 0),
                         tsr_excerpt(tsr_sheet_first_filled(reading->sheet, 0)).text);
}

static void skip_top(TsrReading *reading, size_t lines)
{
    while (reading->first < reading->end && line_of(reading, reading->first) <= lines)
        reading->first++;
    if (reading->first == 0)
        return;
    size_t last = reading->first - 1;
    if (filled(reading, last) > 1 || find_header_of_one_column(reading) == last)
        reading->header = last;
}

/* Every row below the header that tsr_wheel_to_text() writes is an entry, just as it stands. */
static bool has_own_header(const TsrReading *reading)
{
    return reading->header == 0 && g_str_equal(tsr_sheet_cell(reading->sheet, 0, 0), "label") &&
           g_str_equal(tsr_sheet_cell(reading->sheet, 0, 1), "weight") &&
           g_str_equal(tsr_sheet_cell(reading->sheet, 0, 2), "color");
}

static void leave_out_total(TsrReading *reading)
{
    size_t last = reading->end - 1;
    const char *cell = tsr_sheet_first_filled(reading->sheet, last);
    if (last == reading->first || !tsr_heading_is_total(cell))
        return;
    if (filled(reading, last - 1) == 1 && !strchr(cell, ':'))
        return;
    tsr_reading_note(reading, "line %zu, '%s', is taken for a total and left out",
                     line_of(reading, last), tsr_excerpt(cell).text);
    reading->end = last;
}

bool tsr_reading_find_rows(TsrReading *reading, TsrError *error)
{
    const TsrChoices *choices = reading->choices;
    reading->header = TSR_NONE;
    reading->end = reading->sheet->rows->len;
    if (choices->skip != TSR_NONE)
        skip_top(reading, choices->skip);
    else if (!choices->whole_lines && reading->end > 0)
        find_top(reading);
    if (reading->first == reading->end)
        return TSR_FAIL(error, TSR_ERROR_INVALID, "there are no entries%s",
                        reading->first > 0 ? " below the header" : "");
    if (choices->whole_lines || has_own_header(reading))
        return true;
    leave_out_total(reading);
    if (is_marked_from(reading, reading->first))
        remove_markers(reading);
    return true;
}
