#include "table/columns/discretion.h"

#include <string.h>

#include "table/meaning/vocabulary.h"

enum {
    LONGEST_GRADE = 2,
};

static const char *heading_of(const TsrSurvey *survey, size_t column)
{
    const TsrTable *table = survey->table;
    return table->header == TSR_NONE ? "" : tsr_grid_cell(table->grid, table->header, column);
}

static bool says_any(const char *heading, const char *const *words)
{
    g_auto(GStrv) said = g_str_tokenize_and_fold(heading, NULL, NULL);
    for (; *words; words++)
        if (tsr_same_phrase(heading, *words) || g_strv_contains((const char *const *)said, *words))
            return true;
    return false;
}

static bool holds_any(const TsrTable *table, size_t column, TsrContent content)
{
    for (size_t i = 0; i < table->rows->len; i++)
        if (tsr_content_of(tsr_table_cell(table, i, column)) == content)
            return true;
    return false;
}

/* "amoss12" and "B+". */
static bool holds_codes(const TsrTable *table, size_t column)
{
    size_t filled = 0;
    size_t codes = 0;
    for (size_t i = 0; i < table->rows->len; i++) {
        const char *cell = tsr_table_cell(table, i, column);
        filled += *cell != '\0';
        codes += *cell && !strchr(cell, ' ') &&
                 (strpbrk(cell, "0123456789") || strlen(cell) <= LONGEST_GRADE);
    }
    return 2 * codes > filled;
}

bool tsr_labels_may_be_private(const TsrSurvey *survey, size_t column)
{
    static const char *const accounts[] = {"username", "login", "password", "upn", NULL};
    static const char *const marks[] = {"mark",    "marks",    "score",    "result",
                                        "comment", "comments", "feedback", NULL};
    const TsrColumn *found = &survey->columns[column];
    const char *heading = heading_of(survey, column);
    if (found->content == TSR_CONTENT_EMAIL || says_any(heading, accounts))
        return true;
    if (found->heading.kind == TSR_HEADING_THING)
        return false;
    /* One pupil's row, which is read as a list of its cells. */
    if (survey->count == 1 && !*heading)
        return holds_any(survey->table, column, TSR_CONTENT_EMAIL) &&
               holds_any(survey->table, column, TSR_CONTENT_NUMBER);
    if (found->content == TSR_CONTENT_NUMBER || found->content == TSR_CONTENT_DIGITS)
        return true;
    if (tsr_heading_is_name(found->heading))
        return false;
    return found->heading.kind == TSR_HEADING_DETAIL || says_any(heading, marks) ||
           holds_codes(survey->table, column);
}

/* "Journal entries" is homework, and so is "Probability" beside "Algebra". */
bool tsr_weights_may_be_marks(const TsrSurvey *survey, size_t column)
{
    static const char *const schoolwork[] = {"weight",  "weights", "weighting", "probability",
                                             "chance",  "chances", "odds",      "shares",
                                             "entries", "count",   NULL};
    static const char *const sales[] = {"raffle", "ticket", "tickets", NULL};
    const char *heading = heading_of(survey, column);
    if (!says_any(heading, schoolwork) || says_any(heading, sales))
        return false;
    for (size_t i = 0; i < survey->count; i++)
        if (survey->columns[i].content == TSR_CONTENT_NUMBER &&
            survey->columns[i].heading.kind == TSR_HEADING_UNKNOWN)
            return true;
    return !tsr_heading_is_sure(survey->columns[column].heading);
}

/* Schools rate work red, amber or green. */
bool tsr_colors_may_be_marks(const TsrSurvey *survey, size_t column)
{
    static const char *const lights[] = {"red", "amber", "orange", "yellow", "green", NULL};
    const TsrTable *table = survey->table;
    for (size_t i = 0; i < table->rows->len; i++) {
        const char *cell = tsr_table_cell(table, i, column);
        if (tsr_content_of(cell) == TSR_CONTENT_COLOR && !says_any(cell, lights))
            return false;
    }
    return tsr_table_has_full_header(table);
}
