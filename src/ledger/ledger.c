#include "ledger/ledger.h"

#include <string.h>
#include <sys/stat.h>

#include "base/error.h"
#include "internal/series-groups.h"
#include "ledger/schema.h"

GPtrArray *tsr_ledger_run(TsrLedger *ledger, const char *sql, const char *const *values,
                          TsrError *error)
{
    TsrTransaction transaction = {TSR_ACCESS_WRITE, &(TsrStatement){sql, values}, 1};
    return tsr_ledger_know_schema(ledger, error) ? tsr_ledger_transact(ledger, transaction, error)
                                                 : NULL;
}

/* The cells are the queries', the same from the copies, and the time. */
static bool copies_agree(const GPtrArray *cells)
{
    unsigned half = cells->len / 2;
    for (unsigned i = 0; i < half; i++) {
        if (!g_str_equal(cells->pdata[i], cells->pdata[half + i]))
            return false;
    }
    return cells->len == 2 * half + 1;
}

typedef struct {
    GArray *statements;
    GPtrArray *texts;
} Script;

/* Neighbours with the same SQL are spelled once. */
static void add_to_script(Script script, const TsrLedger *ledger, const TsrStatement *statements,
                          size_t count, unsigned spelling)
{
    char *sql = NULL;
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || statements[i].sql != statements[i - 1].sql) {
            sql = tsr_ledger_spell(ledger, statements[i].sql, spelling);
            g_ptr_array_add(script.texts, sql);
        }
        TsrStatement spelled = {sql, statements[i].values, statements[i].changed};
        g_array_append_val(script.statements, spelled);
    }
}

static GPtrArray *run_script(TsrLedger *ledger, const TsrExchange *exchange, TsrError *error)
{
    g_autoptr(GArray) statements = g_array_new(false, false, sizeof(TsrStatement));
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    Script script = {statements, texts};
    unsigned spelling = exchange->may_be_blind ? TSR_SPELL_BLIND : 0;
    add_to_script(script, ledger, exchange->changes, exchange->change_count, spelling);
    add_to_script(script, ledger, exchange->queries, exchange->query_count, spelling);
    if (ledger->schema.has_copies)
        add_to_script(script, ledger, exchange->queries, exchange->query_count,
                      spelling | TSR_SPELL_COPIES);
    add_to_script(script, ledger, &(TsrStatement){"SELECT {now}"}, 1, spelling);
    bool changes = exchange->change_count > 0;
    TsrTransaction transaction = {exchange->access, (TsrStatement *)statements->data,
                                  statements->len,
                                  changes && ledger->schema.has_copies ? copies_agree : NULL};
    return tsr_ledger_transact(ledger, transaction, error);
}

/* Another process may have closed the ledger to release 1.0, and so renamed a table. */
static GPtrArray *run_script_afresh(TsrLedger *ledger, const TsrExchange *exchange, TsrError *error)
{
    if (!tsr_ledger_know_schema(ledger, error))
        return NULL;
    TsrError failure;
    GPtrArray *cells = run_script(ledger, exchange, &failure);
    if (!cells && ledger->schema.lacked_table)
        return tsr_ledger_know_schema(ledger, error) ? run_script(ledger, exchange, error) : NULL;
    if (!cells)
        tsr_error_set(error, failure.code, "%s", failure.message);
    return cells;
}

GPtrArray *tsr_ledger_exchange(TsrLedger *ledger, const TsrExchange *exchange, TsrError *error)
{
    g_autoptr(GPtrArray) cells = run_script_afresh(ledger, exchange, error);
    if (!cells)
        return NULL;
    bool twice = ledger->schema.has_copies;
    if (twice && !copies_agree(cells)) {
        tsr_ledger_fail_damaged(ledger, exchange->series, error);
        return NULL;
    }
    if (exchange->now && !tsr_ledger_time(ledger, cells, cells->len - 1, exchange->now, error))
        return NULL;
    g_ptr_array_set_size(cells, (int)(twice ? cells->len / 2 : cells->len - 1));
    return g_steal_pointer(&cells);
}

GPtrArray *tsr_ledger_read(TsrLedger *ledger, const char *series, const char *sql,
                           const char *const *values, TsrError *error)
{
    TsrStatement query = {sql, values};
    TsrExchange exchange = {TSR_ACCESS_READ, series, .queries = &query, .query_count = 1};
    return tsr_ledger_exchange(ledger, &exchange, error);
}

bool tsr_ledger_probe(TsrLedger *ledger, TsrError *error)
{
    g_autoptr(GPtrArray) cells =
        tsr_ledger_read(ledger, NULL, "SELECT min(series) FROM tessera_counters", NULL, error);
    return cells != NULL;
}

bool tsr_location_is_file(const char *location)
{
    return *location && !g_regex_match_simple("://|^\\s*postgres(ql)?:|password\\s*=", location,
                                              G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static bool locate(TsrLedger *ledger, const char *location, TsrError *error)
{
    if (g_str_has_prefix(location, "postgresql://") || g_str_has_prefix(location, "postgres://")) {
#ifdef TSR_WITH_POSTGRESQL
        ledger->database = &tsr_postgresql;
        ledger->location = g_strdup(location);
        return true;
#else
        return TSR_FAIL(error, TSR_ERROR_UNSUPPORTED,
                        "this Tessera was built without libpq, so it cannot use PostgreSQL");
#endif
    }
    if (!tsr_location_is_file(location))
        return TSR_FAIL(error, TSR_ERROR_INVALID,
                        "a ledger is a file, or an address that starts with postgresql://");
    ledger->database = &tsr_sqlite;
    /* SQLite gives some relative names, such as ":memory:", a meaning of its own. */
    g_autofree char *folder = g_path_is_absolute(location) ? g_strdup("") : g_get_current_dir();
    ledger->location = g_build_filename(folder, location, NULL);
    return true;
}

static char *warn_of_readers(const TsrLedger *ledger)
{
    struct stat status;
    if (!ledger->database->is_file || stat(ledger->location, &status) != 0 ||
        !(status.st_mode & (S_IRGRP | S_IROTH)))
        return NULL;
    g_autofree char *name = g_filename_display_name(ledger->location);
    return g_strdup_printf("other users can read %s, and could make its codes; "
                           "'chmod 600' makes it private",
                           name);
}

TsrLedger *tsr_ledger_open(const char *location, unsigned flags, TsrError *error)
{
    g_autofree char *home = tsr_home();
    g_autofree char *usual = g_build_filename(home, "ledger.sqlite", NULL);
    g_autoptr(TsrLedger) ledger = g_rc_box_new0(TsrLedger);
    bool create = flags & TSR_LEDGER_CREATE;
    if (!locate(ledger, location ? location : usual, error) ||
        !tsr_ledger_connect(ledger, create, error) ||
        !tsr_ledger_find_schema(ledger, create, error))
        return NULL;
    ledger->on_demand = flags & TSR_LEDGER_ON_DEMAND;
    ledger->warning = warn_of_readers(ledger);
    return g_steal_pointer(&ledger);
}

const char *tsr_ledger_warning(const TsrLedger *ledger)
{
    return ledger->warning;
}

TsrLedger *tsr_ledger_ref(TsrLedger *ledger)
{
    return g_rc_box_acquire(ledger);
}

static void clear_ledger(void *data)
{
    TsrLedger *ledger = data;
    tsr_ledger_disconnect(ledger);
    g_free(ledger->location);
    g_free(ledger->warning);
}

void tsr_ledger_free(TsrLedger *ledger)
{
    if (ledger)
        g_rc_box_release_full(ledger, clear_ledger);
}

static int compare_names(const void *left, const void *right)
{
    return strcmp(*(char *const *)left, *(char *const *)right);
}

char **tsr_ledger_list(TsrLedger *ledger, TsrError *error)
{
    g_autoptr(GPtrArray) cells =
        tsr_ledger_read(ledger, NULL, "SELECT name FROM tessera_series ORDER BY name", NULL, error);
    if (!cells)
        return NULL;
    g_ptr_array_sort(cells, compare_names); /* a server would sort by its own locale */
    size_t size = (cells->len + 1) * sizeof(char *);
    for (unsigned i = 0; i < cells->len; i++)
        size += strlen(cells->pdata[i]) + 1;
    char **names = g_malloc0(size);
    char *text = (char *)(names + cells->len + 1);
    for (unsigned i = 0; i < cells->len; i++) {
        names[i] = text;
        text = g_stpcpy(text, cells->pdata[i]) + 1;
    }
    return names;
}
