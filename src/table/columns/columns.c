#include "table/columns/columns.h"

#include <string.h>

#include "base/error.h"
#include "table/columns/discretion.h"
#include "table/meaning/vocabulary.h"

static const char ASK_LABELS[] = "choose the column that holds the labels";
static const char ASK_WEIGHTS[] = "choose the column of weights, or none";

/* How many unused columns there are of some sort, and the first of them. */
typedef struct {
    size_t count;
    size_t first;
    TsrHeadingFit fit;
} Found;

static bool holds_text(const TsrColumn *column)
{
    return column->content == TSR_CONTENT_TEXT;
}

static bool holds_numbers(const TsrColumn *column)
{
    return column->content == TSR_CONTENT_NUMBER;
}

/* Offers the columns that would suit, or if none would, all that are left. */
static bool ask(const TsrSurvey *survey, const char *cause, const char *question, TsrError *error)
{
    bool for_labels = question == ASK_LABELS;
    g_autofree char *suited =
        tsr_survey_name_unused(survey, for_labels ? holds_text : holds_numbers);
    g_autofree char *all = tsr_survey_name_unused(survey, NULL);
    const char *names = *suited ? suited : *all ? all : "none is left";
    return TSR_FAIL(error, TSR_ERROR_INVALID, "%s%s: %s%s", cause, question, names,
                    for_labels ? "; or join several (--column)" : " (--weights)");
}

/* A shop may head its order numbers "Name", beside "Billing Name". */
static bool has_names_in_text(const TsrSurvey *survey)
{
    for (size_t i = 0; i < survey->count; i++)
        if (tsr_heading_is_name(survey->columns[i].heading) && holds_text(&survey->columns[i]))
            return true;
    return false;
}

/* How well a column's heading fits, once what the column holds is taken into account. */
static TsrHeadingFit fit_of(const TsrSurvey *survey, const TsrColumn *column)
{
    TsrHeading heading = column->heading;
    if (column->used || column->content == TSR_CONTENT_EMPTY)
        return TSR_FIT_NONE;
    /* "Child tickets" are no more the weights than "Adult tickets" are. */
    if (heading.kind == TSR_HEADING_WEIGHT && heading.fit != TSR_FIT_EXACT)
        return holds_numbers(column) ? TSR_FIT_LOOSE : TSR_FIT_NONE;
    if (heading.kind == TSR_HEADING_PERSON || heading.kind == TSR_HEADING_THING)
        return tsr_heading_is_sure(heading) && !holds_numbers(column) ? heading.fit : TSR_FIT_NONE;
    bool has_digits = holds_numbers(column) || column->content == TSR_CONTENT_DIGITS;
    if (tsr_heading_is_name(heading) && has_digits && has_names_in_text(survey))
        return TSR_FIT_NONE;
    return heading.fit;
}

/* Of the columns with such a heading, those that fit it best. */
static Found find_headed(const TsrSurvey *survey, TsrHeadingKind kind)
{
    Found found = {0, TSR_NONE};
    for (size_t i = 0; i < survey->count; i++) {
        const TsrColumn *column = &survey->columns[i];
        TsrHeadingFit fit = column->heading.kind == kind ? fit_of(survey, column) : TSR_FIT_NONE;
        if (fit > found.fit)
            found = (Found){1, i, fit};
        else if (fit == found.fit && fit != TSR_FIT_NONE)
            found.count++;
    }
    return found;
}

static Found find_holding(const TsrSurvey *survey, TsrContent content)
{
    Found found = {0, TSR_NONE};
    for (size_t i = 0; i < survey->count; i++)
        if (!survey->columns[i].used && survey->columns[i].content == content && found.count++ == 0)
            found.first = i;
    return found;
}

/* ---- Chosen by the user ---- */

static size_t look_up(const TsrSurvey *survey, const char *wanted)
{
    const TsrTable *table = survey->table;
    guint64 number = 0;
    if (g_ascii_string_to_unsigned(wanted, 10, 1, survey->count, &number, NULL))
        return number - 1;
    for (size_t i = 0; table->header != TSR_NONE && i < survey->count; i++)
        if (tsr_same_phrase(tsr_grid_cell(table->grid, table->header, i), wanted))
            return i;
    return TSR_NONE;
}

static bool use_chosen(TsrSurvey *survey, const char *wanted, const char *question, size_t *column,
                       TsrError *error)
{
    *column = look_up(survey, wanted);
    if (*column == TSR_NONE) {
        g_autofree char *cause = g_strdup_printf("there is no column '%s'; ", wanted);
        return ask(survey, cause, question, error);
    }
    survey->columns[*column].used = true;
    return true;
}

static bool use_chosen_labels(TsrSurvey *survey, const char *wanted, TsrError *error)
{
    TsrTable *table = survey->table;
    bool joined = *wanted && look_up(survey, wanted) == TSR_NONE;
    g_auto(GStrv) parts =
        g_strsplit(*wanted ? wanted : " ", "+", joined ? TSR_MAX_JOINED_COLUMNS : 1);
    for (size_t i = 0; parts[i]; i++)
        if (!use_chosen(survey, g_strstrip(parts[i]), ASK_LABELS,
                        &table->labels[table->label_count++], error))
            return false;
    return true;
}

/* ---- Labels ---- */

static bool use_as_label(TsrSurvey *survey, Found found)
{
    if (found.count != 1)
        return false;
    survey->columns[found.first].used = true;
    survey->table->labels[survey->table->label_count++] = found.first;
    return true;
}

/* "Billing name" holds the people if the other columns of words repeat themselves more. */
static bool is_most_varied(const TsrSurvey *survey, Found found)
{
    for (size_t i = 0; i < survey->count && found.count > 0; i++)
        if (i != found.first && holds_text(&survey->columns[i]) &&
            survey->columns[i].variety >= survey->columns[found.first].variety)
            return false;
    return true;
}

static Found find_name(const TsrSurvey *survey, TsrHeadingKind kind, bool sure)
{
    Found found = find_headed(survey, kind);
    return (found.fit >= TSR_FIT_PLAIN) == sure ? found : (Found){0, TSR_NONE};
}

/* Those who join a meeting as guests have a whole name, and no halves. */
static bool is_fuller(const TsrSurvey *survey, Found whole, Found first, Found last)
{
    const TsrColumn *columns = survey->columns;
    return whole.count == 1 && whole.first != first.first && whole.first != last.first &&
           columns[whole.first].filled >
               MAX(columns[first.first].filled, columns[last.first].filled);
}

/* Sets `seen` if there are such columns, even if they are too many to choose from. */
static bool use_names(TsrSurvey *survey, bool sure, bool *seen)
{
    Found whole = find_name(survey, TSR_HEADING_NAME, sure);
    Found first = find_name(survey, TSR_HEADING_FIRST_NAME, sure);
    Found last = find_name(survey, TSR_HEADING_LAST_NAME, sure);
    *seen = whole.count + first.count + last.count > 0;
    /* "Name" beside "Surname", or beside "Vorname", is the other half. */
    if (whole.count == 1 && first.count + last.count == 1 && whole.fit == TSR_FIT_EXACT)
        *(first.count ? &last : &first) = whole;
    if (first.count == 1 && last.count == 1 && !is_fuller(survey, whole, first, last))
        return use_as_label(survey, first) && use_as_label(survey, last);
    if (whole.count == 0 && first.count > 0 && last.count > 0)
        return false;
    Found only = whole.count ? whole : first.count ? first : last;
    return (sure || is_most_varied(survey, only)) && use_as_label(survey, only);
}

static size_t find_empty_names(const TsrSurvey *survey)
{
    for (size_t i = 0; i < survey->count; i++)
        if (tsr_heading_is_of_people(survey->columns[i].heading) &&
            survey->columns[i].content == TSR_CONTENT_EMPTY)
            return i;
    return TSR_NONE;
}

/* The only column of words, or with none, the first of the next best kind. */
static bool use_by_content(TsrSurvey *survey)
{
    Found found = find_holding(survey, TSR_CONTENT_TEXT);
    if (found.count == 0)
        found = find_holding(survey, TSR_CONTENT_EMAIL);
    for (size_t i = 0; found.count == 0 && i < survey->count; i++)
        if (!survey->columns[i].used && survey->columns[i].content != TSR_CONTENT_EMPTY)
            found = (Found){1, i};
    bool is_weights = found.count == 1 && survey->count > 1 &&
                      survey->columns[found.first].heading.kind == TSR_HEADING_WEIGHT;
    return !is_weights && use_as_label(survey, found);
}

static bool find_labels(TsrSurvey *survey, TsrError *error)
{
    bool seen = false;
    if (use_names(survey, true, &seen))
        return true;
    Found names = find_headed(survey, TSR_HEADING_NAME);
    if (names.count > 1 && names.fit == TSR_FIT_EXACT)
        return ask(survey, "if these are lists side by side, put them under each other; or ",
                   ASK_LABELS, error);
    Found people = find_headed(survey, TSR_HEADING_PERSON);
    if (seen || people.count > 0)
        return (!seen && use_as_label(survey, people)) || ask(survey, "", ASK_LABELS, error);
    size_t empty = find_empty_names(survey);
    if (empty != TSR_NONE) {
        g_autoptr(GString) cause = g_string_new(NULL);
        tsr_survey_name(survey, empty, cause);
        return ask(survey, g_string_append(cause, " is empty; ")->str, ASK_LABELS, error);
    }
    return use_as_label(survey, find_headed(survey, TSR_HEADING_THING)) ||
           use_names(survey, false, &seen) || use_by_content(survey) ||
           ask(survey, "", ASK_LABELS, error);
}

static bool check_discretion(TsrSurvey *survey, TsrError *error)
{
    TsrTable *table = survey->table;
    for (size_t i = 0; i < table->label_count && table->choices->is_discreet; i++) {
        if (!tsr_labels_may_be_private(survey, table->labels[i]))
            continue;
        g_autoptr(GString) name = g_string_new(NULL);
        tsr_survey_name(survey, table->labels[i], name);
        return TSR_FAIL(
            error, TSR_ERROR_INVALID,
            "%s may hold emails, ids or marks, so it is not shown unasked; %s (--column)",
            name->str, ASK_LABELS);
    }
    return true;
}

static bool has_labels_of_emails(const TsrSurvey *survey)
{
    for (size_t i = 0; i < survey->table->label_count; i++)
        if (survey->columns[survey->table->labels[i]].content == TSR_CONTENT_EMAIL)
            return true;
    return false;
}

static bool has_labels_of_words(const TsrSurvey *survey)
{
    for (size_t i = 0; i < survey->table->label_count; i++)
        if (tsr_labels_may_be_private(survey, survey->table->labels[i]))
            return false;
    return true;
}

/* ---- Weights and colours ---- */

static bool may_be_weights(const TsrColumn *column)
{
    return holds_numbers(column) && column->heading.kind != TSR_HEADING_DETAIL;
}

static bool find_weights_without_header(TsrSurvey *survey, TsrError *error)
{
    TsrTable *table = survey->table;
    size_t candidates = 0;
    bool doubtful = false;
    for (size_t i = 0; i < survey->count; i++) {
        bool leads = i < table->labels[0];
        if (survey->columns[i].used || survey->columns[i].content != TSR_CONTENT_NUMBER)
            continue;
        if (leads && tsr_survey_has_ids(survey, i, 1)) {
            survey->columns[i].heading.kind = TSR_HEADING_DETAIL;
            continue;
        }
        table->weights = i;
        doubtful |= ++candidates > 1 || leads || tsr_survey_has_ids(survey, i, 6);
    }
    if (doubtful)
        table->weights = TSR_NONE;
    return !doubtful || ask(survey, "the numbers may be weights or ids; ", ASK_WEIGHTS, error);
}

static bool has_known_heading(const TsrSurvey *survey)
{
    for (size_t i = 0; i < survey->count; i++) {
        TsrHeading heading = survey->columns[i].heading;
        if (tsr_heading_is_sure(heading) || tsr_heading_is_name(heading))
            return true;
    }
    return false;
}

static bool find_weights(TsrSurvey *survey, TsrError *error)
{
    TsrTable *table = survey->table;
    bool is_discreet = table->choices->is_discreet;
    if (!tsr_table_has_full_header(table)) /* nothing then tells tickets from marks */
        return is_discreet || find_weights_without_header(survey, error);
    /* With no word that we know, the header could as well be an entry with a mistyped weight. */
    if (!has_known_heading(survey) && !table->choices->labels && table->choices->skip == TSR_NONE) {
        g_autofree char *cause =
            g_strdup_printf("line %zu has no number; correct it, or if it is a header, ",
                            tsr_grid_row(table->grid, table->header)->line);
        return ask(survey, cause, ASK_WEIGHTS, error);
    }
    Found found = find_headed(survey, TSR_HEADING_WEIGHT);
    if (found.count > 1)
        return ask(survey, "", ASK_WEIGHTS, error);
    if (found.count == 1 && !(is_discreet && tsr_weights_may_be_marks(survey, found.first)))
        table->weights = found.first;
    return true;
}

static size_t find_colors(const TsrSurvey *survey)
{
    size_t headed = find_headed(survey, TSR_HEADING_COLOR).first;
    size_t found = headed != TSR_NONE ? headed : find_holding(survey, TSR_CONTENT_COLOR).first;
    bool is_withheld = survey->table->choices->is_discreet && found != headed &&
                       tsr_colors_may_be_marks(survey, found);
    return is_withheld ? TSR_NONE : found;
}

/* ---- Saying so ---- */

/* Under name, weight and color, or in a list such as "Ada, teal", nothing was guessed. */
static bool goes_without_saying(const TsrSurvey *survey)
{
    static const char *const plain[] = {"name", "label", "weight", "color", "colour", NULL};
    const TsrTable *table = survey->table;
    if (!tsr_table_has_full_header(table))
        return table->weights == TSR_NONE;
    for (size_t i = 0; i < survey->count; i++) {
        g_autofree char *heading = g_ascii_strdown(table->column_names->pdata[i], -1);
        if (survey->columns[i].used && !g_strv_contains(plain, heading))
            return false;
    }
    return true;
}

static void note_columns(const TsrSurvey *survey)
{
    const TsrTable *table = survey->table;
    g_autofree char *numbers = tsr_survey_name_unused(survey, may_be_weights);
    if (*numbers && table->weights == TSR_NONE && !table->choices->weights)
        tsr_note(table->notes, TSR_NOTE_WEIGHTS,
                 "all have the same chance, unless you choose weights from %s (--weights)",
                 numbers);
    g_autofree char *unused = tsr_survey_name_unused(survey, NULL);
    if (table->choices->is_discreet || (!*unused && goes_without_saying(survey)))
        return;
    g_autoptr(GString) text = g_string_new("labels come from ");
    for (size_t i = 0; i < table->label_count; i++)
        tsr_survey_name(survey, table->labels[i], g_string_append(text, i ? " with " : ""));
    if (table->weights != TSR_NONE && !tsr_table_has_full_header(table))
        g_string_append_printf(text, ", and the numbers in column %zu are taken for weights",
                               table->weights + 1);
    else if (table->weights != TSR_NONE)
        tsr_survey_name(survey, table->weights, g_string_append(text, ", weights from "));
    if (table->colors != TSR_NONE)
        tsr_survey_name(survey, table->colors, g_string_append(text, ", colours from "));
    tsr_note(table->notes, TSR_NOTE_COLUMNS, "%s%s%s", text->str, *unused ? "; left out: " : "",
             unused);
}

static size_t mark_used(TsrSurvey *survey, size_t column)
{
    if (column != TSR_NONE)
        survey->columns[column].used = true;
    return column;
}

bool tsr_table_find_columns(TsrTable *table, TsrError *error)
{
    const TsrTableChoices *choices = table->choices;
    TsrSurvey survey = {0};
    tsr_survey_columns(&survey, table);
    if (choices->weights && !g_str_equal(choices->weights, "none") &&
        !use_chosen(&survey, choices->weights, ASK_WEIGHTS, &table->weights, error))
        return false;
    if (choices->labels ? !use_chosen_labels(&survey, choices->labels, error)
                        : !find_labels(&survey, error) || !check_discretion(&survey, error)) {
        table->label_count = 0;
        return false;
    }
    table->hides_addresses = choices->is_discreet && !has_labels_of_emails(&survey);
    if (!choices->weights && !find_weights(&survey, error))
        return false;
    table->amounts = mark_used(&survey, table->weights);
    table->colors = mark_used(&survey, find_colors(&survey));
    for (size_t i = 0; i < survey.count && table->amounts == TSR_NONE; i++)
        if (!survey.columns[i].used && may_be_weights(&survey.columns[i]))
            table->amounts = i;
    table->lists_people = table->header != TSR_NONE &&
                          tsr_heading_is_of_people(tsr_heading_of(
                              tsr_grid_cell(table->grid, table->header, table->labels[0])));
    table->hides_ids = choices->is_discreet && table->lists_people && has_labels_of_words(&survey);
    note_columns(&survey);
    return true;
}
