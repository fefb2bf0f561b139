/* Tells the entries from the totals, figures, captions and footers among them. A row is never put
 * out for its empty cells, nor for its own number alone. */
#ifndef TSR_TABLE_ROWS_CLASSIFY_H
#define TSR_TABLE_ROWS_CLASSIFY_H

#include "table/rows/role.h"
#include "table/table.h"

/* One for each of the table's rows. The caller frees the result. */
TsrRole *tsr_table_find_roles(const TsrTable *table);

#endif
