/* The fourth stage: finds the columns of labels, weights and colours. */
#ifndef TSR_TABLE_COLUMNS_COLUMNS_H
#define TSR_TABLE_COLUMNS_COLUMNS_H

#include "table/table.h"

/* Sets the table's columns of labels, weights and colours. Its body must have been found. */
bool tsr_table_find_columns(TsrTable *table, TsrError *error);

#endif
