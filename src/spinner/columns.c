/* Finds the columns of labels, weights and colours. */
#include <string.h>

#include "base/error.h"
#include "spinner/content.h"
#include "spinner/heading.h"
#include "spinner/reading.h"

enum {
    MAX_COLUMNS = 1000,
    MAX_COLUMNS_NAMED = 8,
};

typedef struct {
    TsrContent kind; /* of most of its filled cells */
    TsrHeading heading;
    bool used;
} Column;

typedef struct {
    TsrReading *reading;
    size_t count;
    Column columns[MAX_COLUMNS];
} Survey;

static const char *name_of(const Survey *survey, size_t column)
{
    return survey->reading->column_names->pdata[column];
}

static void survey_column(Survey *survey, size_t index)
{
    TsrReading *reading = survey->reading;
    const char *name = "";
    if (reading->header != TSR_NONE)
        name = tsr_sheet_cell(reading->sheet, reading->header, index);
    Column *column = &survey->columns[index];
    column->heading = tsr_heading_of(name);
    size_t kinds[TSR_CONTENT_KINDS] = {0};
    for (size_t row = reading->first, seen = 0; row < reading->end && seen < 1000; row++) {
        const char *cell = tsr_sheet_cell(reading->sheet, row, index);
        kinds[tsr_content_of(cell)]++;
        seen += *cell != '\0';
        name = *name ? name : cell;
    }
    g_ptr_array_add(reading->column_names, g_strdup(tsr_excerpt(name).text));
    size_t words = kinds[TSR_CONTENT_TEXT] + kinds[TSR_CONTENT_COLOR];
    if (kinds[TSR_CONTENT_NUMBER] > 0 && kinds[TSR_CONTENT_NUMBER] >= words)
        column->kind = TSR_CONTENT_NUMBER;
    else if (words > 0)
        column->kind = kinds[TSR_CONTENT_COLOR] > kinds[TSR_CONTENT_TEXT] ? TSR_CONTENT_COLOR
                                                                          : TSR_CONTENT_TEXT;
}

static bool has_full_header(const TsrReading *reading)
{
    return reading->header != TSR_NONE &&
           tsr_sheet_row(reading->sheet, reading->header)->filled > 1;
}

/* In "Brown,Ada" the first word is no colour, and a lone "Name" above may head both columns. */
static void doubt_first_words(Survey *survey)
{
    for (size_t i = 0; i < survey->count; i++) {
        Column *column = &survey->columns[i];
        if (column->kind == TSR_CONTENT_COLOR || column->kind == TSR_CONTENT_TEXT) {
            *column = (Column){TSR_CONTENT_TEXT};
            return;
        }
    }
}

static bool survey_columns(Survey *survey, TsrError *error)
{
    const TsrReading *reading = survey->reading;
    const TsrSheetRow *header =
        reading->header == TSR_NONE ? NULL : tsr_sheet_row(reading->sheet, reading->header);
    survey->count = header ? header->width : 0;
    for (size_t i = reading->first; i < reading->end; i++) {
        const TsrSheetRow *row = tsr_sheet_row(reading->sheet, i);
        if (header && has_full_header(reading) && row->width > header->written)
            return TSR_FAIL(error, TSR_ERROR_INVALID,
                            "line %zu has %zu cells, but the header has %zu; put quotes round a "
                            "cell that holds a comma or semicolon",
                            row->line, row->width, header->written);
        survey->count = MAX(survey->count, row->width);
    }
    if (survey->count > MAX_COLUMNS)
        return TSR_FAIL(error, TSR_ERROR_LIMIT, "more than the limit of 1,000 columns");
    for (size_t i = 0; i < survey->count; i++)
        survey_column(survey, i);
    if (!has_full_header(reading))
        doubt_first_words(survey);
    return true;
}

/* As in: column 1 ('Name'), column 3 ('Email'). The caller frees the result. */
static char *name_unused_columns(const Survey *survey)
{
    GString *names = g_string_new(NULL);
    for (size_t i = 0, named = 0; i < survey->count && named <= MAX_COLUMNS_NAMED; i++) {
        if (survey->columns[i].used || survey->columns[i].kind == TSR_CONTENT_EMPTY)
            continue;
        if (named++ == MAX_COLUMNS_NAMED)
            g_string_append(names, " and more");
        else
            g_string_append_printf(names, "%scolumn %zu ('%s')", names->len ? ", " : "", i + 1,
                                   name_of(survey, i));
    }
    return g_string_free(names, FALSE);
}

static bool ask(const Survey *survey, const char *question, TsrError *error)
{
    g_autofree char *names = name_unused_columns(survey);
    return TSR_FAIL(error, TSR_ERROR_INVALID, "%s: %s", question, *names ? names : "none is left");
}

static size_t look_up(const Survey *survey, const char *wanted)
{
    const TsrReading *reading = survey->reading;
    guint64 number = 0;
    if (g_ascii_string_to_unsigned(wanted, 10, 1, survey->count, &number, NULL))
        return number - 1;
    for (size_t i = 0; reading->header != TSR_NONE && i < survey->count; i++)
        if (tsr_heading_matches(tsr_sheet_cell(reading->sheet, reading->header, i), wanted))
            return i;
    return TSR_NONE;
}

static bool use_chosen(Survey *survey, const char *wanted, size_t *column, TsrError *error)
{
    *column = look_up(survey, wanted);
    if (*column == TSR_NONE) {
        g_autofree char *question = g_strdup_printf("there is no column '%s'; choose from", wanted);
        return ask(survey, question, error);
    }
    survey->columns[*column].used = true;
    return true;
}

static bool use_chosen_labels(Survey *survey, const char *wanted, TsrError *error)
{
    TsrReading *reading = survey->reading;
    bool joined = *wanted && look_up(survey, wanted) == TSR_NONE;
    g_auto(GStrv) parts =
        g_strsplit(*wanted ? wanted : " ", "+", joined ? TSR_MAX_JOINED_COLUMNS : 1);
    for (size_t i = 0; parts[i]; i++)
        if (!use_chosen(survey, g_strstrip(parts[i]), &reading->labels[reading->label_count++],
                        error))
            return false;
    return true;
}

/* How many unused columns there are of some sort, and the first of them. */
typedef struct {
    size_t count;
    size_t first;
} Found;

static Found find(const Survey *survey, bool (*fits)(const Column *, int), int value)
{
    Found found = {0, TSR_NONE};
    for (size_t i = 0; i < survey->count; i++)
        if (!survey->columns[i].used && fits(&survey->columns[i], value) && found.count++ == 0)
            found.first = i;
    return found;
}

static bool has_heading(const Column *column, int heading)
{
    return (int)column->heading == heading && column->kind != TSR_CONTENT_EMPTY;
}

static bool has_kind(const Column *column, int kind)
{
    return (int)column->kind == kind;
}

static bool lacks_kind(const Column *column, int kind)
{
    return (int)column->kind != kind;
}

static bool could_be_labels(const Column *column, int heading)
{
    return column->kind == TSR_CONTENT_TEXT && (int)column->heading == heading;
}

static bool could_be_weights(const Column *column, int heading)
{
    return column->kind == TSR_CONTENT_NUMBER && (int)column->heading == heading;
}

static bool use_as_label(Survey *survey, Found found)
{
    if (found.count != 1)
        return false;
    survey->columns[found.first].used = true;
    survey->reading->labels[survey->reading->label_count++] = found.first;
    return true;
}

static bool find_labels(Survey *survey, TsrError *error)
{
    Found whole = find(survey, has_heading, TSR_HEADING_NAME);
    Found first = find(survey, has_heading, TSR_HEADING_FIRST_NAME);
    Found last = find(survey, has_heading, TSR_HEADING_LAST_NAME);
    /* "Name" beside "Surname", or beside "Vorname", is the other half. */
    if (whole.count == 1 && first.count + last.count == 1)
        *(first.count ? &last : &first) = whole;
    if (first.count == 1 && last.count == 1)
        return use_as_label(survey, first) && use_as_label(survey, last);
    if (use_as_label(survey, whole))
        return true;
    if (whole.count == 0 &&
        (use_as_label(survey, first) || use_as_label(survey, last) ||
         use_as_label(survey, find(survey, could_be_labels, TSR_HEADING_THING))))
        return true;
    Found text = find(survey, has_kind, TSR_CONTENT_TEXT);
    if (text.count == 0)
        text = (Found){1, find(survey, lacks_kind, TSR_CONTENT_EMPTY).first};
    bool fits = text.first != TSR_NONE && survey->columns[text.first].heading != TSR_HEADING_WEIGHT;
    return (fits && use_as_label(survey, text)) ||
           ask(survey, "choose the column that holds the labels", error);
}

/* Whole numbers, all different, that count the rows or are as long as each other and not round. */
static bool looks_like_ids(const TsrReading *reading, size_t column, size_t fewest_counted)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    const char *top = tsr_sheet_cell(reading->sheet, reading->first, column);
    guint64 start = g_ascii_strtoull(top, NULL, 10);
    size_t rows = reading->end - reading->first;
    bool counting = rows >= fewest_counted;
    bool alike = strlen(top) >= 3;
    bool round = true;
    for (size_t i = 0; i < rows; i++) {
        const char *cell = tsr_sheet_cell(reading->sheet, reading->first + i, column);
        size_t length = strspn(cell, "0123456789");
        if (length == 0 || cell[length] || !g_hash_table_add(seen, (char *)cell))
            return false;
        if (length > 1 && *cell == '0')
            return true;
        guint64 number = g_ascii_strtoull(cell, NULL, 10);
        counting &= number == start + i;
        alike &= length == strlen(top) || (length >= 5 && strlen(top) >= 5);
        round &= number % 5 == 0;
    }
    return counting || (alike && !round && rows > 1);
}

static bool find_weights_without_header(Survey *survey, TsrError *error)
{
    TsrReading *reading = survey->reading;
    size_t candidates = 0;
    bool doubtful = false;
    for (size_t i = 0; i < survey->count; i++) {
        bool leads = i < reading->labels[0];
        if (survey->columns[i].used || survey->columns[i].kind != TSR_CONTENT_NUMBER ||
            (leads && looks_like_ids(reading, i, 1)))
            continue;
        reading->weights = i;
        doubtful |= ++candidates > 1 || leads || looks_like_ids(reading, i, 6);
    }
    if (doubtful)
        return ask(survey,
                   "the numbers may be weights or ids; choose the column of weights, or none",
                   error);
    if (candidates == 1)
        tsr_reading_note(reading, "the numbers in column %zu are taken for weights",
                         reading->weights + 1);
    return true;
}

static bool has_known_heading(const Survey *survey)
{
    for (size_t i = 0; i < survey->count; i++)
        if (survey->columns[i].heading != TSR_HEADING_UNKNOWN)
            return true;
    return false;
}

static bool find_weights(Survey *survey, TsrError *error)
{
    TsrReading *reading = survey->reading;
    if (!has_full_header(reading))
        return find_weights_without_header(survey, error);
    /* With no word that we know, the header could as well be an entry with a mistyped weight. */
    if (!has_known_heading(survey) && !reading->choices->labels &&
        reading->choices->skip == TSR_NONE) {
        g_autofree char *question =
            g_strdup_printf("line %zu has no number; correct it, or if it is a header, choose the "
                            "column of weights, or none",
                            tsr_sheet_row(reading->sheet, reading->header)->line);
        return ask(survey, question, error);
    }
    Found found = find(survey, has_heading, TSR_HEADING_WEIGHT);
    reading->weights = found.first;
    return found.count <= 1 || ask(survey, "choose the column of weights, or none", error);
}

static void find_colors(Survey *survey)
{
    TsrReading *reading = survey->reading;
    reading->colors = find(survey, has_heading, TSR_HEADING_COLOR).first;
    if (reading->colors == TSR_NONE)
        reading->colors = find(survey, has_kind, TSR_CONTENT_COLOR).first;
    if (reading->colors != TSR_NONE)
        survey->columns[reading->colors].used = true;
}

static void note_unused_columns(const Survey *survey)
{
    TsrReading *reading = survey->reading;
    g_autofree char *names = name_unused_columns(survey);
    bool could_weigh = reading->weights == TSR_NONE && !reading->choices->weights &&
                       find(survey, could_be_weights, TSR_HEADING_UNKNOWN).count > 0;
    if (could_weigh)
        tsr_reading_note(reading,
                         "all have the same chance, unless you choose weights from the columns "
                         "left out: %s",
                         names);
    else if (*names && !reading->choices->labels && !reading->choices->weights)
        tsr_reading_note(reading, "left out: %s", names);
}

bool tsr_reading_find_columns(TsrReading *reading, TsrError *error)
{
    const TsrChoices *choices = reading->choices;
    Survey survey = {reading};
    reading->weights = TSR_NONE;
    if (!survey_columns(&survey, error))
        return false;
    if (choices->weights && !g_str_equal(choices->weights, "none") &&
        !use_chosen(&survey, choices->weights, &reading->weights, error))
        return false;
    if (choices->labels ? !use_chosen_labels(&survey, choices->labels, error)
                        : !find_labels(&survey, error))
        return false;
    if (!choices->weights && !find_weights(&survey, error))
        return false;
    if (reading->weights != TSR_NONE)
        survey.columns[reading->weights].used = true;
    find_colors(&survey);
    note_unused_columns(&survey);
    return true;
}
