/* The tables of a ledger, which docs/formats.md describes.
 *
 * SQLite has no checksums, and takes much damage for rows that were never there. So in a file the
 * series, counters and redemptions each have a copy, in other pages, and both are read. Triggers
 * write the copies, and refuse a write where the two disagree, so a release that knows nothing of
 * them keeps them right. */
#ifndef TSR_LEDGER_SCHEMA_H
#define TSR_LEDGER_SCHEMA_H

#include "ledger/connection.h"

/* Fills in ledger->schema, after checking the format and adding what is missing. */
bool tsr_ledger_find_schema(TsrLedger *ledger, bool create, TsrError *error);

/* The same query, of the copies. The caller frees it. */
char *tsr_sql_for_copies(const char *sql);

#endif
