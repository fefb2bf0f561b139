/* Every row that is an entry or could be made one, and which of them the user has put in or out. */
#ifndef TSR_TABLE_ROWS_LISTING_H
#define TSR_TABLE_ROWS_LISTING_H

#include "table/rows/role.h"
#include "table/table.h"

typedef struct {
    size_t row; /* of the grid */
    TsrRole role;
    char *label; /* NULL if it has none, and "" if a discreet reading withholds it */
    bool is_in;
} TsrListedRow;

/* Sets the table's listing from its titles and its rows, which have these roles. */
void tsr_table_list_rows(TsrTable *table, const TsrRole *roles);
/* Makes the table's rows those of the listing that are in. */
void tsr_table_keep_listed(TsrTable *table);

#endif
