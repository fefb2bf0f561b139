/* Lists with a lone heading, or with none. */
#ifndef TSR_TABLE_BODY_PLAIN_H
#define TSR_TABLE_BODY_PLAIN_H

#include "table/table.h"

/* Sets the table's header, rows and titles. */
void tsr_table_take_plain_list(TsrTable *table);

/* Takes the bullets or numbers off the table's rows, if they all have them. */
void tsr_table_remove_markers(TsrTable *table);

#endif
