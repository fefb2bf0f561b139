/* The second stage: text is cut into rows and cells. Empty rows are left out. */
#ifndef TSR_TABLE_GRID_GRID_H
#define TSR_TABLE_GRID_GRID_H

#include "table/grid/csv.h"
#include "table/meaning/content.h"
#include "table/notes.h"

enum {
    TSR_GRID_MAX_ROWS = 200000, /* room for a full wheel with its titles and totals */
    TSR_GRID_MAX_COLUMNS = 1000,
};

typedef struct {
    size_t line;
    size_t blanks; /* the empty rows just before it */
    size_t first_cell;
    size_t width;   /* up to the last cell that is not empty */
    size_t written; /* including the empty cells after that */
    size_t filled;  /* how many cells are not empty; at least 1 */
} TsrGridRow;

typedef struct {
    int separator;
    GArray *rows;
    GPtrArray *cells; /* tidied by tsr_text_tidy() */
    GStringChunk *strings;
} TsrGrid;

/* With `stand_up`, each cell becomes a row of its own. */
TsrGrid *tsr_grid_new(const char *text, int separator, bool stand_up, TsrError *error);
void tsr_grid_free(TsrGrid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrGrid, tsr_grid_free)

/* Passes over the lines that are no rows: sep=; and Markdown's fences and rules. */
const char *tsr_grid_skip_markup(const char *text, int separator);

const TsrGridRow *tsr_grid_row(const TsrGrid *grid, size_t row);
/* "" where the row has no such cell. */
const char *tsr_grid_cell(const TsrGrid *grid, size_t row, size_t column);
/* The first cell of the row that is not empty. */
const char *tsr_grid_first_filled(const TsrGrid *grid, size_t row);

/* Is only one of its cells filled? */
bool tsr_grid_is_lone(const TsrGrid *grid, size_t row);

/* Adds the row's line and first cell. */
void tsr_grid_add_to_set(const TsrGrid *grid, size_t row, TsrLineSet *set);

/* Takes bytes off the start of a row's first cell. */
void tsr_grid_cut_start(TsrGrid *grid, size_t row, size_t size);

/* Does the row have more empty rows above it than below? */
bool tsr_grid_is_set_apart(const TsrGrid *grid, size_t row);

#endif
