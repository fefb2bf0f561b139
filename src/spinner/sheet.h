/* A list cut into rows and cells. */
#ifndef TSR_SPINNER_SHEET_H
#define TSR_SPINNER_SHEET_H

#include <glib.h>
#include <tessera/base.h>

/* Besides a character, a separator may be one of these. */
enum {
    TSR_ONE_COLUMN = -1,  /* no separator, but quotes round a line are CSV's */
    TSR_WHOLE_LINES = -2, /* no separator and no quoting */
};

typedef struct {
    size_t line;
    size_t first_cell;
    size_t width;   /* up to the last cell that is not empty */
    size_t written; /* including the empty cells after that */
    size_t filled;  /* how many cells are not empty; at least 1 */
} TsrSheetRow;

typedef struct {
    int separator;
    GArray *rows;
    GPtrArray *cells; /* tidied like labels */
    GStringChunk *strings;
    size_t misquoted; /* how many rows break CSV's rules for quotes */
} TsrSheet;

TsrSheet *tsr_sheet_parse(const char *text, int separator, TsrError *error);
void tsr_sheet_free(TsrSheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrSheet, tsr_sheet_free)

TsrSheetRow *tsr_sheet_row(const TsrSheet *sheet, size_t row);
/* "" where the row has no such cell. */
const char *tsr_sheet_cell(const TsrSheet *sheet, size_t row, size_t column);
/* The first cell of the row that is not empty. */
const char *tsr_sheet_first_filled(const TsrSheet *sheet, size_t row);

/* Turns a sheet of one row into a sheet of one column. */
void tsr_sheet_stand_up(TsrSheet *sheet);

#endif
