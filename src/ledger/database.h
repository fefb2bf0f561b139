/* The one interface to SQLite and PostgreSQL. The ledger speaks SQL that both understand. */
#ifndef TSR_LEDGER_DATABASE_H
#define TSR_LEDGER_DATABASE_H

#include <glib.h>
#include <tessera/base.h>

typedef struct {
    const char *sql;
    const char *const *values; /* for $1, $2 and so on; ends in NULL, or is NULL */
    bool *changed;             /* NULL, or is told whether a change touched any row */
} TsrStatement;

typedef enum {
    TSR_ACCESS_READ, /* all its statements see one state */
    TSR_ACCESS_WRITE,
    TSR_ACCESS_ALONE, /* no other writer is at work meanwhile, unless it is of release 1.0 */
} TsrAccess;

typedef struct {
    TsrAccess access;
    const TsrStatement *statements;
    size_t count;
    /* NULL, or is shown a file's cells before the commit. If it says no, the file is damaged. */
    bool (*is_sound)(const GPtrArray *cells);
} TsrTransaction;

typedef enum {
    TSR_ATTEMPT_DONE,
    TSR_ATTEMPT_BUSY,     /* another writer was in the way for a while, and nothing was changed */
    TSR_ATTEMPT_NO_TABLE, /* a failure: one was not there, and nothing was changed */
    TSR_ATTEMPT_FAILED,
} TsrAttempt;

/* Messages from here don't name the ledger: the caller adds that. */
typedef struct {
    void *(*connect)(const char *location, bool create, TsrError *error);

    /* `inherited` says that it was made before a fork, and must go on working in the parent. */
    void (*disconnect)(void *connection, bool inherited);

    /* False if the connection is known to be of no more use, before anything is sent over it. */
    bool (*is_alive)(void *connection);

    /* Commits durably, and adds the cells of every result to `cells` as text, row by row. */
    TsrAttempt (*run)(void *connection, TsrTransaction transaction, GPtrArray *cells,
                      TsrError *error);

    /* Gives the name of each table and trigger that a ledger could use. It adds "hidden" if this
     * role may not read the batches, and "not ours" if it may not alter the tables. */
    const char *survey_sql;

    /* The database's clock in seconds since 1970, which stands still within a statement. */
    const char *now_sql;

    /* A table of the numbers in $2, which is a JSON array: each `value`, and its `key` from 0 on.
     */
    const char *list_sql;

    /* A file is the ledger's alone, and nobody else looks after it. A server's database is not. */
    bool is_file;
} TsrDatabase;

extern const TsrDatabase tsr_sqlite;
extern const TsrDatabase tsr_postgresql;

#endif
