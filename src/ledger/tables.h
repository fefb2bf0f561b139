/* The statements that make a ledger's tables, which docs/formats.md describes. Each function is one
 * transaction, and whoever loses a race to run it changes nothing.
 *
 * SQLite has no checksums, and takes much damage for rows that were never there. So in a file each
 * table has a copy, in other pages, and both are read. Triggers write the copies, and refuse a
 * write where the two disagree, so a release that knows nothing of them keeps them right. */
#ifndef TSR_LEDGER_TABLES_H
#define TSR_LEDGER_TABLES_H

#include "ledger/connection.h"

/* How many tables and triggers are named tessera_copy_*, before the upgrade and after it. */
enum {
    TSR_OLD_COPY_NAMES = 7,
    TSR_UPGRADED_COPY_NAMES = 17,
};

/* Those of release 1.0. */
bool tsr_tables_make(TsrLedger *ledger, TsrError *error);

/* Only adds, so release 1.0 can go on using the ledger. A file gains any copies it lacks. */
bool tsr_tables_upgrade(TsrLedger *ledger, TsrError *error);

/* Release 1.0 reads the format only as it opens a ledger. So this also renames the one table that
 * it cannot check or redeem a code without. */
bool tsr_tables_close_to_1_0(TsrLedger *ledger, TsrError *error);

#define TSR_RENAMED_REDEMPTIONS "tessera_redemptions_2"

#endif
