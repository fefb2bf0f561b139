/* What each column of a table holds, and how messages name columns. */
#ifndef TSR_TABLE_COLUMNS_SURVEY_H
#define TSR_TABLE_COLUMNS_SURVEY_H

#include "table/meaning/heading.h"
#include "table/table.h"

typedef struct {
    TsrHeading heading;
    TsrContent content; /* of most of its filled cells */
    size_t filled;      /* cells among its first, */
    size_t variety;     /* and how many of those differ */
    bool is_nameless;   /* a discreet reading has no heading to call it by */
    bool used;
} TsrColumn;

typedef struct {
    TsrTable *table;
    size_t count;
    TsrColumn columns[TSR_GRID_MAX_COLUMNS];
} TsrSurvey;

/* Also fills in the table's column_names. */
void tsr_survey_columns(TsrSurvey *survey, TsrTable *table);

/* Whole numbers, all different, that count the rows (if there are `fewest_counted`), or are as
 * long as each other and not round. */
bool tsr_survey_has_ids(const TsrSurvey *survey, size_t column, size_t fewest_counted);

/* Appends: column 1 ('Name'), or column 1 (numbers). */
void tsr_survey_name(const TsrSurvey *survey, size_t column, GString *text);

/* Names the unused columns that are not empty and that `wanted` is true of, if it is given. The
 * caller frees the result. */
char *tsr_survey_name_unused(const TsrSurvey *survey, bool (*wanted)(const TsrColumn *));

#endif
