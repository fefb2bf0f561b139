/* A table, as far as it has been read. */
#ifndef TSR_TABLE_TABLE_H
#define TSR_TABLE_TABLE_H

#include "table/grid/grid.h"
#include "table/notes.h"

#define TSR_NONE SIZE_MAX

enum {
    TSR_MAX_JOINED_COLUMNS = 8,
};

/* What the user has chosen. */
typedef struct {
    char *labels;
    char *weights;
    size_t skip; /* or TSR_NONE */
    bool whole_lines;
} TsrTableChoices;

/* The caller sets the first two, and zeroes the rest. */
typedef struct {
    const TsrTableChoices *choices;
    TsrNotes *notes;

    TsrGrid *grid;

    size_t header; /* a row of the grid, or TSR_NONE */
    GArray *rows;  /* of size_t: those below it, and in the end only the entries */
    bool is_wide;  /* some of them have several cells */
    bool is_exact; /* every one of them is an entry, just as it stands */

    GPtrArray *column_names; /* known even if the reading fails later */
    size_t labels[TSR_MAX_JOINED_COLUMNS];
    size_t label_count;
    size_t weights; /* a column, or TSR_NONE */
    size_t colors;
    size_t amounts;    /* the weights, or else another column that a total would add up */
    bool lists_people; /* the heading of the labels says so */
} TsrTable;

void tsr_table_clear(TsrTable *table);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsrTable, tsr_table_clear)

/* `index` counts the table's own rows. A column may be TSR_NONE, which is empty. */
const TsrGridRow *tsr_table_row(const TsrTable *table, size_t index);
const char *tsr_table_cell(const TsrTable *table, size_t index, size_t column);
/* The caller frees the result. */
char *tsr_table_label(const TsrTable *table, size_t index);

/* Is there a header, and does it have several headings? */
bool tsr_table_has_full_header(const TsrTable *table);

#endif
