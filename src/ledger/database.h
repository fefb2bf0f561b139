/* The one interface to SQLite and PostgreSQL. The ledger speaks SQL that both understand. */
#ifndef TSR_LEDGER_DATABASE_H
#define TSR_LEDGER_DATABASE_H

#include <glib.h>
#include <tessera/base.h>

enum {
    TSR_DATABASE_WAIT_MS = 60000, /* for another writer */
};

/* Messages from here don't name the ledger: the caller adds that. */
typedef struct {
    /* A connection whose commits are durable. */
    void *(*connect)(const char *location, bool create, TsrError *error);

    /* `inherited` says that it was made before a fork, and must go on working in the parent. */
    void (*disconnect)(void *connection, bool inherited);

    /* False if the connection is known to be lost, before anything is sent over it. */
    bool (*is_alive)(void *connection);

    /* Runs one statement, with `values`, which ends in NULL, for $1, $2 and so on. Adds the cells
     * of the result to `cells` as text, row by row. */
    bool (*run)(void *connection, const char *sql, const char *const *values, GPtrArray *cells,
                TsrError *error);

    /* Gives one cell: 1 if there is a ledger, 0 if one may be started, and -1 if the database
     * belongs to something else. */
    const char *survey_sql;

    /* Begin a transaction that no other process sets the ledger up during. They end in NULL. */
    const char *const *set_up_sql;
} TsrDatabase;

extern const TsrDatabase tsr_sqlite;
extern const TsrDatabase tsr_postgresql;

#endif
