/* The one parser of CSV, a row at a time, and its quoting. */
#ifndef TSR_TABLE_GRID_CSV_H
#define TSR_TABLE_GRID_CSV_H

#include <glib.h>
#include <tessera/base.h>

/* Besides a character, a separator may be one of these. */
enum {
    TSR_ONE_COLUMN = -1,  /* no separator, but quotes round a line are CSV's */
    TSR_WHOLE_LINES = -2, /* no separator and no quoting */
};

/* Those that a file may have, the least likely to be mere punctuation first. */
#define TSR_SEPARATORS "\t;|,"

/* Starts as {0}, and may be read into again and again. */
typedef struct {
    GString *cells; /* each trimmed, and ended by a NUL */
    size_t count;
    size_t filled;  /* how many are not empty */
    bool misquoted; /* its quotes break CSV's rules, so they are kept as text */
} TsrCsvRow;

void tsr_csv_row_clear(TsrCsvRow *row);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsrCsvRow, tsr_csv_row_clear)

/* Reads the row that starts at `text`, and returns the start of the next. A quoted cell may run
 * over several lines. NULL if its quote does not close. */
const char *tsr_csv_read(TsrCsvRow *row, const char *text, int separator);

/* The cell after `cell`, or the first after NULL. NULL after the last. */
const char *tsr_csv_next_cell(const TsrCsvRow *row, const char *cell);

/* Appends `size` bytes as one cell, in quotes. */
void tsr_csv_append_quoted(GString *text, const char *cell, size_t size);

/* The separator that a line such as Excel's sep=; names, or 0. */
int tsr_csv_declared_separator(const char *line);

/* Is the line no row but such a declaration, or one of Markdown's fences? */
bool tsr_csv_is_wrapping(const char *line);

const char *tsr_next_line(const char *line);

#endif
