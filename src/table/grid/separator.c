#include "table/grid/separator.h"

#include <string.h>

#include "table/grid/grid.h"
#include "table/meaning/content.h"
#include "table/meaning/heading.h"

enum {
    SAMPLE_SIZE = 2000,
    HEADER_ROWS = 20,
};

/* What a separator makes of the first rows. */
typedef struct {
    int separator;
    bool is_spaced; /* as in "Moss, Ada"; programs that write CSV add no space */
    size_t rows;
    size_t misquoted;
    size_t strays;   /* separators on rows with nothing else */
    size_t padded;   /* rows of one cell and some empty ones */
    size_t cut;      /* rows of several cells, of which: */
    size_t amounts;  /* those cut in the middle of a number, */
    size_t numbered; /* those with a number or an email address, */
    size_t colored;  /* and those others that end in a colour */
    bool has_header;
    bool lists_entries; /* the first row does */
    bool has_open_quote;
} Evidence;

static bool is_spaced(const char *text, int separator)
{
    for (const char *c = text; (c = strchr(c, separator)); c++) {
        bool space_follows = strchr(" \n", c[1]) || g_str_has_prefix(c + 1, "\u00A0");
        bool space_leads = c > text && g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(c)));
        if (!space_follows || (separator == ',' && space_leads))
            return false;
    }
    return separator != '\t';
}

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
    size_t contents[TSR_CONTENT_KINDS];
    TsrContent last;
    size_t headings;
    bool has_name_heading;
    bool cuts_amount;
} RowSummary;

static RowSummary summarise(const TsrCsvRow *row, const Evidence *evidence)
{
    RowSummary summary = {0};
    const char *before = "";
    const char *cell = NULL;
    for (size_t i = 0; i < SAMPLE_SIZE && (cell = tsr_csv_next_cell(row, cell)); i++) {
        TsrContent content = tsr_content_of(cell);
        summary.contents[content]++;
        summary.last = content ? content : summary.last;
        summary.cuts_amount |= evidence->separator == ',' && continues_number(before, cell);
        TsrHeading heading = evidence->rows < HEADER_ROWS ? tsr_heading_of(cell) : (TsrHeading){0};
        summary.headings += tsr_heading_is_sure(heading);
        summary.has_name_heading |=
            heading.kind == TSR_HEADING_NAME && heading.fit == TSR_FIT_EXACT;
        before = cell;
    }
    return summary;
}

/* "Ada, Ben, Cleo", as opposed to "Ada, 3, red" or "Moss, Ada". */
static bool lists_entries(const TsrCsvRow *row, const RowSummary *summary, bool spaced)
{
    size_t numbers = summary->contents[TSR_CONTENT_NUMBER];
    if (2 * summary->headings > row->filled)
        return false;
    if (row->filled == 2)
        return !spaced && numbers == 0 && summary->contents[TSR_CONTENT_COLOR] != 1;
    return row->filled > 3 || numbers != 1;
}

static void weigh_cut_row(Evidence *evidence, const TsrCsvRow *row)
{
    RowSummary summary = summarise(row, evidence);
    evidence->cut++;
    evidence->misquoted += row->misquoted;
    if (evidence->rows == 0)
        evidence->lists_entries = lists_entries(row, &summary, evidence->is_spaced);
    /* Christopher Guest may be first on a list. */
    bool one_is_enough = evidence->rows == 0 && !evidence->is_spaced;
    evidence->has_header |= summary.headings >= (one_is_enough || summary.has_name_heading ? 1 : 2);
    if (summary.cuts_amount)
        evidence->amounts++;
    else if (summary.contents[TSR_CONTENT_NUMBER] + summary.contents[TSR_CONTENT_EMAIL] > 0)
        evidence->numbered++;
    else if (summary.last == TSR_CONTENT_COLOR)
        evidence->colored++;
}

static Evidence weigh(const char *text, int separator)
{
    Evidence evidence = {separator, is_spaced(text, separator)};
    g_auto(TsrCsvRow) row = {0};
    while (*text && evidence.cut < SAMPLE_SIZE && evidence.rows < TSR_GRID_MAX_ROWS) {
        text = tsr_grid_skip_markup(text, separator);
        text = tsr_csv_read(&row, text, separator);
        if (!text) {
            evidence.has_open_quote = true;
            break;
        }
        if (row.filled > 1)
            weigh_cut_row(&evidence, &row);
        evidence.padded += row.filled == 1 && row.count > 1;
        evidence.strays += row.filled == 0 && row.count > 1 ? row.count - 1 : 0;
        evidence.rows += row.filled > 0;
    }
    evidence.lists_entries &= evidence.rows == 1;
    return evidence;
}

static bool is_convincing(const Evidence *seen, bool columns_wanted)
{
    /* Titles of songs and videos hold bars, so it takes more than a few. */
    if (seen->separator == '|' && !seen->has_header && 2 * seen->numbered <= seen->rows)
        return columns_wanted && seen->cut > 0;
    if (seen->cut == 0)
        return (seen->padded > 0 || seen->strays > 1) && seen->separator != '\t';
    if (seen->has_header || seen->lists_entries || 2 * seen->numbered >= seen->cut ||
        seen->numbered + seen->colored == seen->cut)
        return true;
    if (seen->separator == '\t' && seen->misquoted == 0)
        return true;
    return 2 * seen->cut > seen->rows &&
           (columns_wanted || (seen->amounts == 0 && !seen->is_spaced));
}

/* Of those that convince, the one that cuts the most rows cleanly wins. A header weighs for it, and
 * a comma counts half, since names and decimals hold commas too. */
static size_t score(const Evidence *seen)
{
    size_t clean = seen->has_open_quote ? 0 : seen->cut - seen->misquoted;
    return 1 + seen->cut +
           4 * clean * (seen->separator == ',' ? 1 : 2) * (seen->has_header ? 3 : 1);
}

TsrSeparation tsr_separation_of(const char *text, bool columns_wanted)
{
    int declared = tsr_csv_declared_separator(text);
    if (!declared && *text == '|' && strstr(text, "---"))
        declared = '|'; /* a Markdown table */
    if (declared)
        return (TsrSeparation){declared, weigh(text, declared).has_header};

    Evidence best = {TSR_ONE_COLUMN};
    size_t best_score = 0;
    bool cuts_some = false;
    for (const char *separator = TSR_SEPARATORS; *separator; separator++) {
        if (!strchr(text, *separator))
            continue;
        Evidence seen = weigh(text, *separator);
        cuts_some |= seen.cut > 0;
        /* With nothing better, a quote that commas leave open is a fault to report. */
        bool fits =
            is_convincing(&seen, columns_wanted) || (seen.has_open_quote && *separator == ',');
        if (fits && score(&seen) > best_score) {
            best = seen;
            best_score = score(&seen);
        }
    }
    return (TsrSeparation){best.separator,
                           best.has_header && (!best.is_spaced || best.separator == '|'),
                           best.lists_entries && !columns_wanted, cuts_some && best.cut == 0};
}
