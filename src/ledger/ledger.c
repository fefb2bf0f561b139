#include "ledger/ledger.h"

#include <string.h>

#include "base/error.h"
#include "base/process.h"
#include "ledger/database.h"

#define FORMAT 1

struct TsrLedger {
    const TsrDatabase *database;
    char *location;
    void *connection;    /* NULL once lost */
    unsigned generation; /* of the process that connected */
};

/* A counter has a row of its own, since a shape may hold megabytes of excluded codes. */
static const char *const schema[] = {
    "CREATE TABLE IF NOT EXISTS tessera_ledger (format BIGINT NOT NULL)",

    "CREATE TABLE IF NOT EXISTS tessera_series (name TEXT NOT NULL PRIMARY KEY, "
    "created BIGINT NOT NULL, shape TEXT NOT NULL, secret TEXT NOT NULL)",

    "CREATE TABLE IF NOT EXISTS tessera_counters (series TEXT NOT NULL PRIMARY KEY, "
    "counter BIGINT NOT NULL, issued BIGINT NOT NULL)",

    "CREATE TABLE IF NOT EXISTS tessera_redemptions (series TEXT NOT NULL, serial BIGINT NOT NULL, "
    "redeemed BIGINT NOT NULL, PRIMARY KEY (series, serial))",

    "INSERT INTO tessera_ledger SELECT " G_STRINGIFY(
        FORMAT) " "
                "WHERE NOT EXISTS (SELECT 1 FROM tessera_ledger)",

    "COMMIT",
    NULL,
};

const char *tsr_ledger_title(const TsrLedger *ledger)
{
    return ledger->database == &tsr_sqlite ? ledger->location : "the PostgreSQL ledger";
}

static void disconnect(TsrLedger *ledger)
{
    if (ledger->connection)
        ledger->database->disconnect(g_steal_pointer(&ledger->connection),
                                     ledger->generation != tsr_process_generation());
}

static bool stay_connected(TsrLedger *ledger, bool create, TsrError *error)
{
    if (ledger->connection && ledger->generation == tsr_process_generation() &&
        ledger->database->is_alive(ledger->connection))
        return true;
    disconnect(ledger);
    ledger->generation = tsr_process_generation();
    ledger->connection = ledger->database->connect(ledger->location, create, error);
    if (!ledger->connection)
        tsr_error_prefix(error, "%s", tsr_ledger_title(ledger));
    return ledger->connection != NULL;
}

static GPtrArray *run_connected(TsrLedger *ledger, const char *sql, const char *const *values,
                                TsrError *error)
{
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    if (ledger->database->run(ledger->connection, sql, values, cells, error))
        return g_steal_pointer(&cells);
    tsr_error_prefix(error, "%s", tsr_ledger_title(ledger));
    disconnect(ledger); /* which rolls back whatever was begun */
    return NULL;
}

GPtrArray *tsr_ledger_run(TsrLedger *ledger, const char *sql, const char *const *values,
                          TsrError *error)
{
    return stay_connected(ledger, false, error) ? run_connected(ledger, sql, values, error) : NULL;
}

TsrDigits tsr_digits(uint64_t number)
{
    TsrDigits digits;
    g_snprintf(digits.text, sizeof digits.text, "%" G_GUINT64_FORMAT, number);
    return digits;
}

bool tsr_ledger_number(const TsrLedger *ledger, const GPtrArray *cells, unsigned index,
                       uint64_t *number, TsrError *error)
{
    guint64 parsed;
    if (index >= cells->len ||
        !g_ascii_string_to_unsigned(cells->pdata[index], 10, 0, INT64_MAX, &parsed, NULL))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "%s is damaged: a number is missing or wrong",
                        tsr_ledger_title(ledger));
    *number = parsed;
    return true;
}

static bool run_each(TsrLedger *ledger, const char *const *statements, TsrError *error)
{
    for (; *statements; statements++) {
        g_autoptr(GPtrArray) cells = run_connected(ledger, *statements, TSR_VALUES(NULL), error);
        if (!cells)
            return false;
    }
    return true;
}

static bool find_tables(TsrLedger *ledger, bool create, TsrError *error)
{
    g_autoptr(GPtrArray) survey =
        tsr_ledger_run(ledger, ledger->database->survey_sql, TSR_VALUES(NULL), error);
    if (!survey)
        return false;
    if (g_str_equal(survey->pdata[0], "1"))
        return true;
    if (!g_str_equal(survey->pdata[0], "0"))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "%s: this is not a Tessera ledger",
                        tsr_ledger_title(ledger));
    if (!create)
        return TSR_FAIL(error, TSR_ERROR_NOT_FOUND, "%s: no series has been created there",
                        tsr_ledger_title(ledger));
    return run_each(ledger, ledger->database->set_up_sql, error) && run_each(ledger, schema, error);
}

static bool check_format(TsrLedger *ledger, TsrError *error)
{
    g_autoptr(GPtrArray) cells =
        tsr_ledger_run(ledger, "SELECT format FROM tessera_ledger", TSR_VALUES(NULL), error);
    uint64_t format;
    if (!cells || !tsr_ledger_number(ledger, cells, 0, &format, error))
        return false;
    if (format > FORMAT)
        return TSR_FAIL(error, TSR_ERROR_TOO_NEW, "%s has format %s, from a later Tessera",
                        tsr_ledger_title(ledger), tsr_digits(format).text);
    return true;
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
    /* A mistyped address must not become a file name: messages would show its password. */
    if (!*location || g_regex_match_simple("://|^\\s*postgres(ql)?:|password\\s*=", location,
                                           G_REGEX_CASELESS | G_REGEX_RAW, 0))
        return TSR_FAIL(error, TSR_ERROR_INVALID,
                        "a ledger is a file, or an address that starts with postgresql://");
    ledger->database = &tsr_sqlite;
    /* SQLite gives some relative names, such as ":memory:", a meaning of its own. */
    g_autofree char *folder = g_path_is_absolute(location) ? g_strdup("") : g_get_current_dir();
    ledger->location = g_build_filename(folder, location, NULL);
    return true;
}

TsrLedger *tsr_ledger_open(const char *location, unsigned flags, TsrError *error)
{
    g_autofree char *home = tsr_home();
    g_autofree char *usual = g_build_filename(home, "ledger.sqlite", NULL);
    g_autoptr(TsrLedger) ledger = g_rc_box_new0(TsrLedger);
    bool create = flags & TSR_LEDGER_CREATE;
    if (!locate(ledger, location ? location : usual, error) ||
        !stay_connected(ledger, create, error) || !find_tables(ledger, create, error) ||
        !check_format(ledger, error))
        return NULL;
    return g_steal_pointer(&ledger);
}

TsrLedger *tsr_ledger_ref(TsrLedger *ledger)
{
    return g_rc_box_acquire(ledger);
}

static void clear_ledger(void *data)
{
    TsrLedger *ledger = data;
    disconnect(ledger);
    g_free(ledger->location);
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
        tsr_ledger_run(ledger, "SELECT name FROM tessera_series", TSR_VALUES(NULL), error);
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
