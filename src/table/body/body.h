/* The third stage: finds the header, and the rows below it that may be entries. */
#ifndef TSR_TABLE_BODY_BODY_H
#define TSR_TABLE_BODY_BODY_H

#include "table/table.h"

/* Sets the table's header, and its rows to those below it. */
bool tsr_table_find_body(TsrTable *table, TsrError *error);

#endif
