/* Finds the tables under headers of several cells, and chooses the one that holds the entries. */
#ifndef TSR_TABLE_BODY_SECTIONS_H
#define TSR_TABLE_BODY_SECTIONS_H

#include "table/table.h"

/* Looks at the rows from `start` on. If the table has a header already, they start under it. Sets
 * the table's header and rows, unless there is no such header, and adds to its titles. */
bool tsr_table_take_section(TsrTable *table, size_t start, TsrError *error);

#endif
