/* A table, as far as it has been read. */
#ifndef TSR_TABLE_TABLE_H
#define TSR_TABLE_TABLE_H

#include "table/grid/grid.h"
#include "table/notes.h"

#define TSR_NONE SIZE_MAX

enum {
    TSR_MAX_JOINED_COLUMNS = 8,
};

typedef enum {
    TSR_TICK_NONE,
    TSR_TICK_IN,
    TSR_TICK_OUT,
} TsrTick;

/* What the user has chosen. */
typedef struct {
    char *labels;
    char *weights;
    size_t skip; /* or TSR_NONE */
    bool whole_lines;
    bool is_discreet;  /* see tsr_wheel_list_set_discreet() */
    GByteArray *ticks; /* a TsrTick for each of the grid's first rows; may be NULL */
} TsrTableChoices;

/* The caller sets the first two, and zeroes the rest. */
typedef struct {
    const TsrTableChoices *choices;
    TsrNotes *notes;

    TsrGrid *grid;

    size_t header;  /* a row of the grid, or TSR_NONE */
    GArray *rows;   /* of size_t: those below it, and in the end only the entries */
    GArray *titles; /* of size_t: rows of the grid */
    bool is_wide;   /* some of them have several cells */
    bool is_exact;  /* every one of them is an entry, just as it stands */

    GPtrArray *column_names; /* known even if the reading fails later */
    size_t labels[TSR_MAX_JOINED_COLUMNS];
    size_t label_count;
    size_t weights; /* a column, or TSR_NONE */
    size_t colors;
    size_t amounts;       /* the weights, or else another column that a total would add up */
    bool lists_people;    /* the heading of the labels says so */
    bool hides_addresses; /* emails are taken out of labels that have other words */
    bool hides_ids;       /* and so are ids, out of people's names */

    GArray *listing; /* of TsrListedRow, or NULL if the reading failed before its rows */
} TsrTable;

void tsr_table_clear(TsrTable *table);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsrTable, tsr_table_clear)

/* `index` counts the table's own rows. A column may be TSR_NONE, which is empty. */
const TsrGridRow *tsr_table_row(const TsrTable *table, size_t index);
const char *tsr_table_cell(const TsrTable *table, size_t index, size_t column);
/* The caller frees the result. */
char *tsr_table_label(const TsrTable *table, size_t index);
/* The same for a row of the grid. */
char *tsr_table_label_of(const TsrTable *table, size_t row);

/* For a row of the grid. */
TsrTick tsr_table_tick(const TsrTable *table, size_t row);

/* Is there a header, and does it have several headings? */
bool tsr_table_has_full_header(const TsrTable *table);

#endif
