#include "ledger/schema.h"

#include "base/error.h"

#define FORMAT 1
#define COPY_PREFIX "tessera_copy_"

enum {
    COPY_NAMES = 7, /* of tables and triggers */
};

/* A counter has a row of its own, since a shape may hold megabytes of excluded codes. */
static const TsrStatement make_schema[] = {
    {"CREATE TABLE IF NOT EXISTS tessera_ledger (format BIGINT NOT NULL)"},

    {"CREATE TABLE IF NOT EXISTS tessera_series (name TEXT NOT NULL PRIMARY KEY, "
     "created BIGINT NOT NULL, shape TEXT NOT NULL, secret TEXT NOT NULL)"},

    {"CREATE TABLE IF NOT EXISTS tessera_counters (series TEXT NOT NULL PRIMARY KEY, "
     "counter BIGINT NOT NULL, issued BIGINT NOT NULL)"},

    {"CREATE TABLE IF NOT EXISTS tessera_redemptions (series TEXT NOT NULL, "
     "serial BIGINT NOT NULL, redeemed BIGINT NOT NULL, PRIMARY KEY (series, serial))"},

    {"INSERT INTO tessera_ledger SELECT CAST($1 AS BIGINT) "
     "WHERE NOT EXISTS (SELECT 1 FROM tessera_ledger)",
     TSR_VALUES(G_STRINGIFY(FORMAT))},
};

/* Whoever loses a race to run these changes nothing. */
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

char *tsr_sql_for_copies(const char *sql)
{
    GString *text = g_string_new(sql);
    g_string_replace(text, "tessera_", COPY_PREFIX, 0);
    return g_string_free(text, false);
}

static GPtrArray *ask(TsrLedger *ledger, const char *sql, TsrError *error)
{
    TsrStatement query = {sql};
    return tsr_ledger_transact(ledger, (TsrTransaction){TSR_ACCESS_READ, &query, 1}, error);
}

static bool set_up(TsrLedger *ledger, const TsrStatement *statements, size_t count, TsrError *error)
{
    g_autoptr(GPtrArray) cells =
        tsr_ledger_transact(ledger, (TsrTransaction){TSR_ACCESS_SET_UP, statements, count}, error);
    return cells != NULL;
}

static unsigned count_names(const GPtrArray *names, const char *pattern)
{
    unsigned count = 0;
    for (unsigned i = 0; i < names->len; i++)
        count += g_pattern_match_simple(pattern, names->pdata[i]);
    return count;
}

static bool start_ledger(TsrLedger *ledger, const GPtrArray *names, bool create, TsrError *error)
{
    const char *title = tsr_ledger_title(ledger);
    if (ledger->database->is_file && names->len > 0)
        return TSR_FAIL(error, TSR_ERROR_INVALID, "%s: this is not a Tessera ledger", title);
    if (create)
        return set_up(ledger, make_schema, G_N_ELEMENTS(make_schema), error);
    if (ledger->database->is_file)
        return TSR_FAIL(error, TSR_ERROR_INVALID,
                        "%s: the file is empty; restore a backup, or if it never held a series, "
                        "create one",
                        title);
    return TSR_FAIL(error, TSR_ERROR_NOT_FOUND, "%s: no series has been created there", title);
}

static bool check_format(TsrLedger *ledger, TsrError *error)
{
    g_autoptr(GPtrArray) cells = ask(ledger, "SELECT format FROM tessera_ledger", error);
    uint64_t format;
    if (!cells || !tsr_ledger_number(ledger, cells, 0, &format, error))
        return false;
    if (format > FORMAT)
        return TSR_FAIL(error, TSR_ERROR_TOO_NEW, "%s has format %s, from a later Tessera",
                        tsr_ledger_title(ledger), tsr_digits(format).text);
    return true;
}

/* A file that cannot be written, as on a full or read-only disk, can still be read without. */
static bool find_copies(TsrLedger *ledger, const GPtrArray *names, TsrError *error)
{
    unsigned found = count_names(names, COPY_PREFIX "*");
    ledger->schema.has_copies = found >= COPY_NAMES;
    if (found > 0)
        return ledger->schema.has_copies || tsr_ledger_fail_damaged(ledger, NULL, error);
    TsrError failure;
    ledger->schema.has_copies = set_up(ledger, make_copies, G_N_ELEMENTS(make_copies), &failure);
    return ledger->schema.has_copies || failure.code == TSR_ERROR_SYSTEM ||
           TSR_FAIL(error, failure.code, "%s", failure.message);
}

bool tsr_ledger_find_schema(TsrLedger *ledger, bool create, TsrError *error)
{
    g_autoptr(GPtrArray) names = ask(ledger, ledger->database->survey_sql, error);
    ledger->schema.known =
        names &&
        (count_names(names, "tessera_ledger") || start_ledger(ledger, names, create, error)) &&
        check_format(ledger, error) &&
        (!ledger->database->is_file || find_copies(ledger, names, error));
    ledger->schema.has_exclusions = names && count_names(names, "tessera_exclusions");
    return ledger->schema.known;
}
