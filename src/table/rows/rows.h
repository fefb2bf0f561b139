/* The last stage: keeps the rows that are entries, and says which are not, or may not be. */
#ifndef TSR_TABLE_ROWS_ROWS_H
#define TSR_TABLE_ROWS_ROWS_H

#include "table/table.h"

/* Leaves only the entries among the table's rows. Its columns must have been found. */
bool tsr_table_find_entries(TsrTable *table, TsrError *error);

#endif
