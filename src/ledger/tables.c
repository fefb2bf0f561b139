#include "ledger/tables.h"

/* A counter has a row of its own, since a shape may hold megabytes of excluded codes. */
static const TsrStatement make_tables[] = {
    {"CREATE TABLE IF NOT EXISTS tessera_ledger (format BIGINT NOT NULL)"},

    {"CREATE TABLE IF NOT EXISTS tessera_series (name TEXT NOT NULL PRIMARY KEY, "
     "created BIGINT NOT NULL, shape TEXT NOT NULL, secret TEXT NOT NULL)"},

    {"CREATE TABLE IF NOT EXISTS tessera_counters (series TEXT NOT NULL PRIMARY KEY, "
     "counter BIGINT NOT NULL, issued BIGINT NOT NULL)"},

    {"CREATE TABLE IF NOT EXISTS tessera_redemptions (series TEXT NOT NULL, "
     "serial BIGINT NOT NULL, redeemed BIGINT NOT NULL, PRIMARY KEY (series, serial))"},

    {"INSERT INTO tessera_ledger SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM tessera_ledger)"},
};

static const TsrStatement make_copies[] = {
    {"CREATE TABLE IF NOT EXISTS tessera_copy_series (name TEXT NOT NULL PRIMARY KEY, "
     "created BIGINT NOT NULL, secret TEXT NOT NULL, shape TEXT NOT NULL)"},

    {"CREATE TABLE IF NOT EXISTS tessera_copy_counters (series TEXT NOT NULL PRIMARY KEY, "
     "counter BIGINT NOT NULL, issued BIGINT NOT NULL) WITHOUT ROWID"},

    {"CREATE TABLE IF NOT EXISTS tessera_copy_redemptions (series TEXT NOT NULL, "
     "serial BIGINT NOT NULL, redeemed BIGINT NOT NULL, PRIMARY KEY (series, serial)) "
     "WITHOUT ROWID"},

    /* Damage must not be copied for the truth. Any that SQLite finds breaks a constraint. */
    {"INSERT INTO tessera_copy_counters SELECT NULL, NULL, NULL FROM pragma_integrity_check "
     "WHERE integrity_check <> 'ok'"},

    {"INSERT OR IGNORE INTO tessera_copy_series "
     "SELECT name, created, secret, shape FROM tessera_series"},

    {"INSERT OR IGNORE INTO tessera_copy_counters "
     "SELECT series, counter, issued FROM tessera_counters"},

    {"INSERT OR IGNORE INTO tessera_copy_redemptions "
     "SELECT series, serial, redeemed FROM tessera_redemptions ORDER BY series, serial"},

    /* To add a row that was lost breaks the primary key of its copy. */
    {"CREATE TRIGGER IF NOT EXISTS tessera_copy_new_series AFTER INSERT ON tessera_series BEGIN "
     "INSERT INTO tessera_copy_series VALUES (NEW.name, NEW.created, NEW.secret, NEW.shape); END"},

    {"CREATE TRIGGER IF NOT EXISTS tessera_copy_new_counter AFTER INSERT ON tessera_counters BEGIN "
     "INSERT INTO tessera_copy_counters VALUES (NEW.series, NEW.counter, NEW.issued); END"},

    {"CREATE TRIGGER IF NOT EXISTS tessera_copy_new_redemption "
     "AFTER INSERT ON tessera_redemptions BEGIN "
     "INSERT INTO tessera_copy_redemptions VALUES (NEW.series, NEW.serial, NEW.redeemed); END"},

    {"CREATE TRIGGER IF NOT EXISTS tessera_copy_moved_counter "
     "AFTER UPDATE ON tessera_counters BEGIN "
     "SELECT RAISE(ABORT, 'the file is damaged') WHERE NOT EXISTS (SELECT 1 FROM "
     "tessera_copy_counters WHERE (series, counter, issued) = (OLD.series, OLD.counter, "
     "OLD.issued)); "
     "UPDATE tessera_copy_counters SET counter = NEW.counter, issued = NEW.issued "
     "WHERE series = OLD.series; END"},
};

#define BATCHES                                                                                    \
    "batches (series TEXT NOT NULL, last_serial BIGINT NOT NULL, first_serial BIGINT NOT NULL, "   \
    "codes BIGINT NOT NULL, issued BIGINT NOT NULL, label TEXT NOT NULL, "                         \
    "next_number BIGINT NOT NULL, created BIGINT NOT NULL, expires BIGINT NOT NULL, "              \
    "cancelled BIGINT NOT NULL, PRIMARY KEY (series, last_serial), UNIQUE (series, label))"
#define CANCELLATIONS                                                                              \
    "cancellations (series TEXT NOT NULL, serial BIGINT NOT NULL, cancelled BIGINT NOT NULL, "     \
    "PRIMARY KEY (series, serial))"
#define UNDONE                                                                                     \
    "undone (series TEXT NOT NULL, serial BIGINT NOT NULL, turn BIGINT NOT NULL, "                 \
    "redeemed BIGINT NOT NULL, ref TEXT NOT NULL, undone BIGINT NOT NULL, "                        \
    "PRIMARY KEY (series, serial, turn))"
#define TOKENS                                                                                     \
    "tokens (hash TEXT NOT NULL PRIMARY KEY, name TEXT NOT NULL, series TEXT NOT NULL, "           \
    "rights BIGINT NOT NULL, created BIGINT NOT NULL, revoked BIGINT NOT NULL)"

static const TsrStatement add_tables[] = {
    {"ALTER TABLE tessera_redemptions ADD COLUMN ref TEXT NOT NULL DEFAULT ''"},
    {"CREATE TABLE tessera_" BATCHES},
    {"CREATE TABLE tessera_" CANCELLATIONS},
    {"CREATE TABLE tessera_" UNDONE},
    {"CREATE TABLE tessera_" TOKENS},
};

static const TsrStatement add_first_batches[] = {
    {"INSERT INTO tessera_batches SELECT series, counter, 1, issued, issued, '1', 2, 0, 0, 0 "
     "FROM tessera_counters WHERE issued > 0"},
};

#define COPY_NEW_ROWS(table)                                                                       \
    "CREATE TRIGGER tessera_copy_new_" table " AFTER INSERT ON tessera_" table " BEGIN "           \
    "INSERT INTO tessera_copy_" table " SELECT * FROM tessera_" table                              \
    " WHERE rowid = NEW.rowid; END"

static const TsrStatement add_copies[] = {
    {"ALTER TABLE tessera_copy_redemptions ADD COLUMN ref TEXT NOT NULL DEFAULT ''"},
    {"CREATE TABLE tessera_copy_" BATCHES " WITHOUT ROWID"},
    {"CREATE TABLE tessera_copy_" CANCELLATIONS " WITHOUT ROWID"},
    {"CREATE TABLE tessera_copy_" UNDONE " WITHOUT ROWID"},
    {"CREATE TABLE tessera_copy_" TOKENS " WITHOUT ROWID"},

    {"DROP TRIGGER tessera_copy_new_redemption"},
    {COPY_NEW_ROWS("redemptions")},
    {COPY_NEW_ROWS("batches")},
    {COPY_NEW_ROWS("cancellations")},
    {COPY_NEW_ROWS("undone")},
    {COPY_NEW_ROWS("tokens")},

    {"CREATE TRIGGER tessera_copy_cancelled_batch AFTER UPDATE ON tessera_batches BEGIN "
     "UPDATE tessera_copy_batches SET cancelled = NEW.cancelled "
     "WHERE series = OLD.series AND label = OLD.label; END"},

    {"CREATE TRIGGER tessera_copy_revoked_token AFTER UPDATE ON tessera_tokens BEGIN "
     "UPDATE tessera_copy_tokens SET revoked = NEW.revoked WHERE hash = OLD.hash; END"},
};

/* The tables go beside the others, whatever schema this role would make its own in. */
static const TsrStatement choose_schema[] = {
    {"SELECT FROM pg_class, set_config('search_path', relnamespace::regnamespace::text, true) "
     "WHERE oid = to_regclass('tessera_counters')"},
};

/* Whoever could read, issue or create series before can still do that. */
static const TsrStatement grant_rights[] = {
    {"DO $$ DECLARE due record; BEGIN FOR due IN SELECT grantee, gives FROM (VALUES "
     "('tessera_redemptions', 'SELECT', "
     "'SELECT ON tessera_batches, tessera_cancellations, tessera_undone, tessera_tokens'), "
     "('tessera_counters', 'UPDATE', 'INSERT, UPDATE ON tessera_batches'), "
     "('tessera_series', 'INSERT', "
     "'INSERT, UPDATE ON tessera_cancellations, tessera_undone, tessera_tokens')) "
     "AS rules (source, held, gives) JOIN pg_class ON oid = to_regclass(source), "
     "aclexplode(coalesce(relacl, acldefault('r', relowner))) WHERE privilege_type = held LOOP "
     "EXECUTE format('GRANT %s TO %s', due.gives, "
     "CASE due.grantee WHEN 0 THEN 'PUBLIC' ELSE due.grantee::regrole::text END); "
     "END LOOP; END $$"},
};

static const TsrStatement close_to_1_0[] = {
    {"ALTER TABLE tessera_redemptions RENAME TO " TSR_RENAMED_REDEMPTIONS},
    {"UPDATE tessera_ledger SET format = 2"},
};

static bool run(TsrLedger *ledger, const TsrStatement *statements, size_t count, TsrError *error)
{
    g_autoptr(GPtrArray) cells =
        tsr_ledger_transact(ledger, (TsrTransaction){TSR_ACCESS_ALONE, statements, count}, error);
    return cells != NULL;
}

bool tsr_tables_make(TsrLedger *ledger, TsrError *error)
{
    return run(ledger, make_tables, G_N_ELEMENTS(make_tables), error);
}

bool tsr_tables_upgrade(TsrLedger *ledger, TsrError *error)
{
    g_autoptr(GArray) all = g_array_new(false, false, sizeof(TsrStatement));
#define ADD(statements) g_array_append_vals(all, statements, G_N_ELEMENTS(statements))
    if (ledger->database->is_file) {
        if (!ledger->schema.has_copies)
            ADD(make_copies);
        ADD(add_tables);
        ADD(add_copies);
    } else {
        ADD(choose_schema);
        ADD(add_tables);
        ADD(grant_rights);
    }
    ADD(add_first_batches);
    return run(ledger, &g_array_index(all, TsrStatement, 0), all->len, error);
}

bool tsr_tables_close_to_1_0(TsrLedger *ledger, TsrError *error)
{
    return run(ledger, close_to_1_0, G_N_ELEMENTS(close_to_1_0), error);
}
