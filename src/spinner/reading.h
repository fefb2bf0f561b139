/* The steps from a list's text to a wheel. Each fills in its part of a TsrReading, and leaves a
 * note wherever it decides something that the user may not expect. */
#ifndef TSR_SPINNER_READING_H
#define TSR_SPINNER_READING_H

#include "spinner/sheet.h"
#include "spinner/wheel.h"

#define TSR_NONE SIZE_MAX

enum {
    TSR_MAX_JOINED_COLUMNS = 8,
    TSR_MAX_TITLE_ROWS = 10,
};

/* What the user has chosen. */
typedef struct {
    char *labels;
    char *weights;
    size_t skip; /* or TSR_NONE */
    bool whole_lines;
} TsrChoices;

typedef struct {
    const TsrChoices *choices;
    GPtrArray *notes;
    GPtrArray *column_names;

    TsrSheet *sheet;

    size_t header; /* a row, or TSR_NONE */
    size_t first;  /* the entries are the rows from `first` to before `end` */
    size_t end;

    size_t labels[TSR_MAX_JOINED_COLUMNS];
    size_t label_count;
    size_t weights; /* a column, or TSR_NONE */
    size_t colors;
} TsrReading;

bool tsr_reading_split(TsrReading *reading, const char *text, TsrError *error);
bool tsr_reading_find_rows(TsrReading *reading, TsrError *error);
bool tsr_reading_find_columns(TsrReading *reading, TsrError *error);
TsrWheel *tsr_reading_make_wheel(TsrReading *reading, TsrError *error);

#define tsr_reading_note(reading, ...)                                                             \
    g_ptr_array_add((reading)->notes, g_strdup_printf(__VA_ARGS__))

/* The start of a cell, short enough to quote in a message. */
typedef struct {
    char text[128];
} TsrExcerpt;

TsrExcerpt tsr_excerpt(const char *cell);

#endif
