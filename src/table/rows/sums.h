/* Checks a table's weights against its totals. That finds subtotals whatever they are called. */
#ifndef TSR_TABLE_ROWS_SUMS_H
#define TSR_TABLE_ROWS_SUMS_H

#include "table/rows/role.h"
#include "table/table.h"

/* A row's number in the column that totals add up, or NAN. Close enough to check a sum. */
double tsr_table_amount(const TsrTable *table, size_t index);
bool tsr_same_amount(double sum, double amount);

/* Changes the roles that the sums speak against, and notes a total that disagrees. */
void tsr_table_check_sums(const TsrTable *table, TsrRole *roles);

#endif
