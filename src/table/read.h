/* The one reader of tables. Its stages run once and in order:
 *
 *   input.c     bytes to text
 *   grid/       text to rows and cells, cut at the separator
 *   body/       the header, and the rows below it
 *   columns/    the columns of labels, weights and colours
 *   rows/       which of those rows are entries
 *
 * Each fills in its part of a TsrTable, and leaves a note where it decides what the user may not
 * expect. docs/lists.md has the rules. */
#ifndef TSR_TABLE_READ_H
#define TSR_TABLE_READ_H

#include "table/grid/separator.h"
#include "table/table.h"

/* Whether it succeeds or not, tsr_table_clear() must follow. */
bool tsr_table_read(TsrTable *table, const char *text, TsrError *error);

/* The same, for a caller that has found the text's separation already. */
bool tsr_table_read_separated(TsrTable *table, const char *text, TsrSeparation separation,
                              TsrError *error);

#endif
