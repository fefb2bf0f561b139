/* Finds what separates the cells of a list, if anything does. */
#include <string.h>

#include "base/error.h"
#include "spinner/content.h"
#include "spinner/heading.h"
#include "spinner/reading.h"

enum {
    SAMPLE_ROWS = 2000,
};

/* A comma is the likeliest to be mere punctuation, so it comes last. */
static const char separators[] = "\t;,";

/* The "000" of "$1,000" and the "500" of "2,500" are no cells. */
static bool continues_number(const char *before, const char *cell)
{
    const char *digits = before + strlen(before);
    while (digits > before && g_ascii_isdigit(digits[-1]))
        digits--;
    if (!*digits || strlen(digits) > 3 || strspn(cell, "0123456789") != 3)
        return false;
    return *cell == '0' || digits == before ||
           g_unichar_type(g_utf8_get_char(g_utf8_prev_char(digits))) == G_UNICODE_CURRENCY_SYMBOL;
}

typedef struct {
    size_t rows;
    size_t padded;   /* rows of one cell and some empty ones */
    size_t split;    /* rows of several cells, of which: */
    size_t amounts;  /* those cut in the middle of a number, */
    size_t numbered; /* those with a number, */
    size_t colored;  /* and those others that end in a colour */
    bool has_header;
} Evidence;

static void weigh_row(const TsrSheet *sheet, size_t row, Evidence *evidence)
{
    size_t width = tsr_sheet_row(sheet, row)->width;
    size_t headings = 0;
    bool numbered = false;
    for (size_t i = 0; i < MIN(width, SAMPLE_ROWS); i++) {
        const char *cell = tsr_sheet_cell(sheet, row, i);
        if (sheet->separator == ',' && i > 0 &&
            continues_number(tsr_sheet_cell(sheet, row, i - 1), cell)) {
            evidence->amounts++;
            return;
        }
        numbered |= tsr_content_of(cell) == TSR_CONTENT_NUMBER;
        headings += row < TSR_MAX_TITLE_ROWS && tsr_heading_of(cell) != TSR_HEADING_UNKNOWN;
    }
    evidence->has_header |= headings >= (row == 0 ? 1 : 2);
    evidence->numbered += numbered;
    evidence->colored +=
        !numbered && tsr_content_of(tsr_sheet_cell(sheet, row, width - 1)) == TSR_CONTENT_COLOR;
}

static Evidence weigh(const TsrSheet *sheet)
{
    Evidence evidence = {.rows = sheet->rows->len};
    for (size_t i = 0; i < evidence.rows && evidence.split < SAMPLE_ROWS; i++) {
        const TsrSheetRow *row = tsr_sheet_row(sheet, i);
        evidence.padded += row->filled == 1 && row->written > 1;
        evidence.split += row->filled > 1;
        if (row->filled > 1)
            weigh_row(sheet, i, &evidence);
    }
    if (evidence.split == SAMPLE_ROWS)
        evidence.rows = SAMPLE_ROWS;
    return evidence;
}

/* People put a space after a comma in "Lovelace, Ada". Programs that write CSV don't. */
static bool is_punctuation(const char *text, int separator)
{
    for (const char *c = text; (c = strchr(c, separator)); c++)
        if (!strchr(" \n\xC2", c[1])) /* \xC2 starts a no-break space */
            return false;
    return separator != '\t';
}

/* "Ada, Ben, Cleo", as opposed to "Ada, 3, red" or "Lovelace, Ada". */
static bool is_row_of_entries(const TsrSheet *sheet, const char *text)
{
    if (sheet->rows->len != 1 || tsr_sheet_row(sheet, 0)->filled < 2)
        return false;
    const TsrSheetRow *row = tsr_sheet_row(sheet, 0);
    size_t kinds[TSR_CONTENT_KINDS] = {0};
    size_t headings = 0;
    for (size_t i = 0; i < MIN(row->width, SAMPLE_ROWS); i++) {
        kinds[tsr_content_of(tsr_sheet_cell(sheet, 0, i))]++;
        headings += tsr_heading_of(tsr_sheet_cell(sheet, 0, i)) != TSR_HEADING_UNKNOWN;
    }
    if (2 * headings > row->filled)
        return false;
    if (row->filled == 2)
        return !is_punctuation(text, sheet->separator) &&
               (kinds[TSR_CONTENT_TEXT] == 2 || kinds[TSR_CONTENT_COLOR] == 2);
    return row->filled > 3 || kinds[TSR_CONTENT_NUMBER] != 1;
}

static bool is_convincing(const TsrSheet *sheet, const char *text, bool columns_wanted)
{
    Evidence seen = weigh(sheet);
    if (seen.split == 0)
        return seen.padded > 0 && sheet->separator != '\t';
    if (seen.has_header || is_row_of_entries(sheet, text) || 2 * seen.numbered >= seen.split ||
        seen.numbered + seen.colored == seen.split)
        return true;
    if (sheet->separator == '\t' && sheet->misquoted == 0)
        return true;
    if (2 * seen.split <= seen.rows)
        return false;
    return columns_wanted || (seen.amounts == 0 && !is_punctuation(text, sheet->separator));
}

/* Of two readings that both convince, one that cuts far more rows, or alone finds a header, wins,
 * since the other may have met a stray separator. Otherwise the one that suits the quotes better
 * does. */
static bool is_better(const TsrSheet *sheet, const TsrSheet *best)
{
    if (!best)
        return true;
    Evidence ours = weigh(sheet);
    Evidence theirs = weigh(best);
    if (ours.split == 0 && theirs.split > 0)
        return false;
    bool explains_more =
        ours.split > 2 * theirs.split || (ours.has_header && ours.split >= theirs.split);
    return (explains_more && !theirs.has_header) || sheet->misquoted < best->misquoted;
}

static void note_punctuation(TsrReading *reading)
{
    for (size_t i = 0; i < reading->sheet->rows->len; i++) {
        const char *cell = tsr_sheet_cell(reading->sheet, i, 0);
        if (strpbrk(cell, ",;")) {
            tsr_reading_note(reading, "each line is one label, as in '%s'", tsr_excerpt(cell).text);
            return;
        }
    }
}

static bool detect(TsrReading *reading, const char *text, TsrError *error)
{
    const TsrChoices *choices = reading->choices;
    bool columns_wanted =
        choices->labels || (choices->weights && !g_str_equal(choices->weights, "none"));
    bool unquoted = false;
    for (const char *separator = separators; *separator; separator++) {
        if (!strchr(text, *separator))
            continue;
        TsrError problem;
        g_autoptr(TsrSheet) sheet = tsr_sheet_parse(text, *separator, &problem);
        /* The wrong separator can make a quote look unclosed, but no other failure is its doing. */
        if (!sheet && (problem.code == TSR_ERROR_LIMIT || (*separator == ',' && !reading->sheet)))
            return TSR_FAIL(error, problem.code, "%s", problem.message);
        if (!sheet)
            continue;
        unquoted |= weigh(sheet).split > 0;
        if (is_convincing(sheet, text, columns_wanted) && is_better(sheet, reading->sheet)) {
            tsr_sheet_free(reading->sheet);
            reading->sheet = g_steal_pointer(&sheet);
        }
    }
    if (!reading->sheet)
        reading->sheet = tsr_sheet_parse(text, TSR_ONE_COLUMN, error);
    if (!reading->sheet)
        return false;
    if (!columns_wanted && is_row_of_entries(reading->sheet, text)) {
        tsr_sheet_stand_up(reading->sheet);
        tsr_reading_note(reading, "there is only one line, so each part of it is an entry");
    } else if (unquoted && weigh(reading->sheet).split == 0) {
        note_punctuation(reading);
    }
    return true;
}

/* Excel reads a first line such as sep=; as the separator. */
static int declared_separator(const char *text)
{
    const char *line = text + (*text == '"');
    if (g_ascii_strncasecmp(line, "sep=", 4) != 0 || !line[4] || !strchr(",;\t|", line[4]))
        return 0;
    return line[5 + strspn(line + 5, "\",;\t ")] == '\n' ? line[4] : 0;
}

bool tsr_reading_split(TsrReading *reading, const char *text, TsrError *error)
{
    int declared = declared_separator(text);
    if (reading->choices->whole_lines)
        reading->sheet = tsr_sheet_parse(text, TSR_WHOLE_LINES, error);
    else if (declared)
        reading->sheet = tsr_sheet_parse(strchr(text, '\n'), declared, error);
    else if (*text == '|' && strstr(text, "---")) /* a Markdown table */
        reading->sheet = tsr_sheet_parse(text, '|', error);
    else
        return detect(reading, text, error);
    return reading->sheet != NULL;
}
