/* Which tables a ledger has, and SQL to suit them. */
#ifndef TSR_LEDGER_SCHEMA_H
#define TSR_LEDGER_SCHEMA_H

#include "ledger/connection.h"

/* Fills in ledger->schema, after checking the format and adding what is missing. A ledger that
 * cannot be written, as on a full or read-only disk, is used as it is. */
bool tsr_ledger_find_schema(TsrLedger *ledger, bool create, TsrError *error);

/* The same, unless it is known. */
bool tsr_ledger_know_schema(TsrLedger *ledger, TsrError *error);

/* Call the first before writing what release 1.0 has no place for, and the second before writing
 * what it would get wrong. */
bool tsr_ledger_upgrade(TsrLedger *ledger, TsrError *error);
bool tsr_ledger_close_to_1_0(TsrLedger *ledger, TsrError *error);

enum {
    TSR_SPELL_COPIES = 1 << 0, /* ask the copies */
    TSR_SPELL_BLIND = 1 << 1,  /* take tables that are hidden from this role for empty */
};

/* SQL is written for an upgraded ledger, with {now} and {list} as in database.h, and {ref} for
 * reading a redemption's ref. This suits it to the ledger at hand, where the tables that an old one
 * lacks read as empty. The caller frees the result. */
char *tsr_ledger_spell(const TsrLedger *ledger, const char *sql, unsigned flags);

#endif
