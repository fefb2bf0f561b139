#include "ledger/schema.h"

#include "base/error.h"
#include "ledger/tables.h"

#define COPY_PREFIX "tessera_copy_"

enum {
    FORMAT = 2,
};

static unsigned count_names(const GPtrArray *names, const char *pattern)
{
    unsigned count = 0;
    for (unsigned i = 0; i < names->len; i++)
        count += g_pattern_match_simple(pattern, names->pdata[i]);
    return count;
}

static bool find_ledger(TsrLedger *ledger, bool create, TsrError *error)
{
    TsrStatement query = {ledger->database->survey_sql};
    g_autoptr(GPtrArray) names =
        tsr_ledger_transact(ledger, (TsrTransaction){TSR_ACCESS_READ, &query, 1}, error);
    if (!names || count_names(names, "tessera_ledger"))
        return names != NULL;
    const char *title = tsr_ledger_title(ledger);
    if (ledger->database->is_file && names->len > 0)
        return TSR_FAIL(error, TSR_ERROR_INVALID, "%s: this is not a Tessera ledger", title);
    if (create)
        return tsr_tables_make(ledger, error);
    if (ledger->database->is_file)
        return TSR_FAIL(error, TSR_ERROR_INVALID,
                        "%s: the file is empty; restore a backup, or if it never held a series, "
                        "create one",
                        title);
    return TSR_FAIL(error, TSR_ERROR_NOT_FOUND, "%s: no series has been created there", title);
}

static TsrStage stage_of(uint64_t format, const GPtrArray *names)
{
    if (format == FORMAT)
        return TSR_STAGE_CLOSED;
    if (!count_names(names, "tessera_batches"))
        return TSR_STAGE_OLD;
    return count_names(names, "hidden") ? TSR_STAGE_HIDDEN : TSR_STAGE_SHARED;
}

static bool check_copies(TsrLedger *ledger, const GPtrArray *names, TsrError *error)
{
    unsigned found = count_names(names, COPY_PREFIX "*");
    ledger->schema.has_copies = found > 0;
    bool whole = ledger->schema.stage == TSR_STAGE_OLD ? found == 0 || found == TSR_OLD_COPY_NAMES
                                                       : found >= TSR_UPGRADED_COPY_NAMES;
    return whole || tsr_ledger_fail_damaged(ledger, NULL, error);
}

static bool survey(TsrLedger *ledger, TsrError *error)
{
    const TsrStatement queries[] = {{"SELECT format FROM tessera_ledger"},
                                    {ledger->database->survey_sql}};
    TsrTransaction transaction = {TSR_ACCESS_READ, queries, G_N_ELEMENTS(queries)};
    g_autoptr(GPtrArray) cells = tsr_ledger_transact(ledger, transaction, error);
    uint64_t format;
    ledger->schema.known = false;
    if (!cells || !tsr_ledger_number(ledger, cells, 0, &format, error))
        return false;
    if (format > FORMAT)
        return TSR_FAIL(error, TSR_ERROR_TOO_NEW, "%s has format %s, from a later Tessera",
                        tsr_ledger_title(ledger), tsr_digits(format).text);
    ledger->schema.stage = stage_of(format, cells);
    ledger->schema.may_alter = !count_names(cells, "not ours");
    ledger->schema.has_exclusions = count_names(cells, "tessera_exclusions");
    ledger->schema.known = !ledger->database->is_file || check_copies(ledger, cells, error);
    return ledger->schema.known;
}

/* Each step may fail only because another process took it first. So the ledger is surveyed after
 * it either way, and `obstacle` says why it failed, if it did. */
static bool take_step(TsrLedger *ledger, bool (*step)(TsrLedger *, TsrError *), TsrError *obstacle,
                      TsrError *error)
{
    if (!step(ledger, obstacle) && obstacle->code != TSR_ERROR_SYSTEM)
        return TSR_FAIL(error, obstacle->code, "%s", obstacle->message);
    return survey(ledger, error);
}

static bool try_upgrade(TsrLedger *ledger, TsrError *obstacle, TsrError *error)
{
    return ledger->schema.stage != TSR_STAGE_OLD ||
           take_step(ledger, tsr_tables_upgrade, obstacle, error);
}

bool tsr_ledger_find_schema(TsrLedger *ledger, bool create, TsrError *error)
{
    TsrError obstacle;
    return find_ledger(ledger, create, error) && survey(ledger, error) &&
           (!ledger->schema.may_alter || try_upgrade(ledger, &obstacle, error));
}

bool tsr_ledger_know_schema(TsrLedger *ledger, TsrError *error)
{
    if (!ledger->schema.known)
        return tsr_ledger_find_schema(ledger, false, error);
    /* No statement would fail to show that someone else has upgraded it. */
    return ledger->schema.stage != TSR_STAGE_OLD || survey(ledger, error);
}

bool tsr_ledger_upgrade(TsrLedger *ledger, TsrError *error)
{
    TsrError obstacle = {0};
    if (!tsr_ledger_know_schema(ledger, error) || !try_upgrade(ledger, &obstacle, error))
        return false;
    return ledger->schema.stage != TSR_STAGE_OLD ||
           TSR_FAIL(error, TSR_ERROR_SYSTEM, "this needs the ledger upgraded, which failed: %s",
                    obstacle.message);
}

bool tsr_ledger_close_to_1_0(TsrLedger *ledger, TsrError *error)
{
    TsrError obstacle = {0};
    if (!tsr_ledger_upgrade(ledger, error))
        return false;
    if (ledger->schema.stage != TSR_STAGE_CLOSED &&
        !take_step(ledger, tsr_tables_close_to_1_0, &obstacle, error))
        return false;
    return ledger->schema.stage == TSR_STAGE_CLOSED ||
           TSR_FAIL(error, TSR_ERROR_SYSTEM,
                    "a first cancellation or expiry alters the ledger's tables, which failed: %s",
                    obstacle.message);
}

static const char stand_ins[] =
    "WITH nothing_ (t, n) AS (SELECT CAST('' AS TEXT), CAST(0 AS BIGINT) WHERE 1 = 0), "
    "tessera_batches (series, last_serial, first_serial, codes, issued, label, next_number, "
    "created, expires, cancelled) AS (SELECT t, n, n, n, n, t, n, n, n, n FROM nothing_), "
    "tessera_cancellations (series, serial, cancelled) AS (SELECT t, n, n FROM nothing_), "
    "tessera_undone (series, serial, turn, redeemed, ref, undone) "
    "AS (SELECT t, n, n, n, t, n FROM nothing_), "
    "tessera_tokens (hash, name, series, rights, created, revoked) "
    "AS (SELECT t, t, t, n, n, n FROM nothing_) ";

char *tsr_ledger_spell(const TsrLedger *ledger, const char *sql, unsigned flags)
{
    TsrStage stage = ledger->schema.stage;
    bool lacking = stage == TSR_STAGE_OLD || (stage == TSR_STAGE_HIDDEN && flags & TSR_SPELL_BLIND);
    GString *text = g_string_append(g_string_new(lacking ? stand_ins : NULL), sql);
    g_string_replace(text, "{now}", ledger->database->now_sql, 0);
    g_string_replace(text, "{list}", ledger->database->list_sql, 0);
    g_string_replace(text, "{ref}", stage == TSR_STAGE_OLD ? "''" : "ref", 0);
    /* Shown the name, PostgreSQL takes a series that is newer than its statistics for one row, and
     * so reads all of its rows to find one. */
    if (!ledger->database->is_file)
        g_string_replace(text, "series = $1", "series = (SELECT CAST($1 AS TEXT))", 0);
    if (flags & TSR_SPELL_COPIES)
        g_string_replace(text, "tessera_", COPY_PREFIX, 0);
    else if (stage == TSR_STAGE_CLOSED)
        g_string_replace(text, "tessera_redemptions", TSR_RENAMED_REDEMPTIONS, 0);
    return g_string_free(text, false);
}
