/* Keeps SQLite's connections from crossing a fork.
 *
 * SQLite remembers its locks for the whole process, so a child that inherits the memory of one
 * waits for ever. It may not even close what it inherits. So a fork waits until no holder is in
 * use, and closes the connection of each. */
#ifndef TSR_LEDGER_SQLITE_HOLDER_H
#define TSR_LEDGER_SQLITE_HOLDER_H

#include <sqlite3.h>

typedef struct TsrSqliteHolder TsrSqliteHolder;

TsrSqliteHolder *tsr_sqlite_holder_new(void);
void tsr_sqlite_holder_free(TsrSqliteHolder *holder);

/* Every call to SQLite goes between these two, which do not nest, and are its only lock. Returns
 * the place of the connection, which holds NULL at first and after a fork. */
sqlite3 **tsr_sqlite_holder_enter(TsrSqliteHolder *holder);
void tsr_sqlite_holder_leave(TsrSqliteHolder *holder);

/* Closes the connection in such a place, with its compiled statements, and leaves NULL there. */
void tsr_sqlite_close(sqlite3 **database);

#endif
