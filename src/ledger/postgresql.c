/* A pool may give each transaction to another session, so nothing is ever set for a session. */
#include <fcntl.h>
#include <libpq-fe.h>
#include <string.h>
#include <unistd.h>

#include "base/error.h"
#include "ledger/database.h"

#define SILENCE_MS 30000
#define LOCK_NOT_AVAILABLE "55P03"
#define DEADLOCK_DETECTED "40P01"
#define UNDEFINED_TABLE "42P01"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PGconn, PQfinish)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PGresult, PQclear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PQconninfoOption, PQconninfoFree)

typedef struct {
    PGconn *link;
    int silence_ms; /* after which the server counts as gone */
} Server;

/* libpq quotes hosts, ports, names and whatever it cannot parse. A password with a bare @ or / in
 * it, or with no host after it, would be taken for one of those. */
static bool is_well_formed(const char *address)
{
    const char *rest = strstr(address, "://") + strlen("://");
    const char *last_at = strrchr(rest, '@');
    if (last_at && last_at != strpbrk(rest, "@/?"))
        return false;
    g_autoptr(PQconninfoOption) options = PQconninfoParse(address, NULL);
    for (const PQconninfoOption *option = options; option && option->keyword; option++) {
        const char *value = option->val ? option->val : "";
        if (g_str_equal(option->keyword, "port") && value[strspn(value, "0123456789,")])
            return false;
        if (!strstr(option->keyword, "password") && strstr(value, "password="))
            return false;
    }
    return options != NULL;
}

static bool fail_link(const PGconn *link, const char *what, TsrError *error)
{
    const char *reason = PQerrorMessage(link);
    return TSR_FAIL(error, TSR_ERROR_SYSTEM, "%s: %.*s", what, (int)strcspn(reason, "\n"), reason);
}

static bool fail_lost(const PGconn *link, TsrError *error)
{
    return fail_link(link, "the connection was lost, and the last request may have taken effect",
                     error);
}

static void ignore_notice(void *data, const char *message)
{
}

/* The kernel holds the server's machine to this limit, but that answers for a stopped server too.
 */
static int silence_limit(PGconn *link)
{
    g_autoptr(PQconninfoOption) options = PQconninfo(link);
    gint64 limit = SILENCE_MS;
    for (const PQconninfoOption *option = options; option && option->keyword; option++) {
        if (option->val && g_str_equal(option->keyword, "tcp_user_timeout"))
            g_ascii_string_to_signed(option->val, 10, 1, G_MAXINT, &limit, NULL);
    }
    return (int)limit;
}

static void *connect_to_server(const char *location, bool create, TsrError *error)
{
    if (!is_well_formed(location)) {
        tsr_error_set(error, TSR_ERROR_INVALID,
                      "the address is malformed: check its host and port, and inside a part write "
                      "@ / ? & = %% as %%40 %%2F %%3F %%26 %%3D %%25");
        return NULL;
    }
    /* The address, as "dbname", may overrule what comes before it. */
    static const char *const keys[] = {
        "connect_timeout",           "keepalives_idle", "keepalives_interval", "tcp_user_timeout",
        "fallback_application_name", "dbname",          "client_encoding",     NULL};
    const char *const values[] = {"10",      "10",     "5",    G_STRINGIFY(SILENCE_MS),
                                  "tessera", location, "UTF8", NULL};
    g_autoptr(PGconn) link = PQconnectdbParams(keys, values, true);
    if (PQstatus(link) != CONNECTION_OK || PQsetnonblocking(link, true) != 0) {
        fail_link(link, "cannot connect", error);
        return NULL;
    }
    PQsetNoticeProcessor(link, ignore_notice, NULL);
    Server *server = g_new(Server, 1);
    server->silence_ms = silence_limit(link);
    server->link = g_steal_pointer(&link);
    return server;
}

static void disconnect(void *connection, bool inherited)
{
    g_autofree Server *server = connection;
    /* libpq says goodbye as it closes, which would end the parent's session. */
    if (inherited && PQsocket(server->link) >= 0) {
        int nowhere = open("/dev/null", O_RDWR | O_CLOEXEC);
        if (nowhere < 0)
            return;
        dup2(nowhere, PQsocket(server->link));
        close(nowhere);
    }
    PQfinish(server->link);
}

/* The first read may find only the server's last words, and the second the end of the stream. */
static bool is_alive(void *connection)
{
    PGconn *link = ((Server *)connection)->link;
    for (int reads = 0; reads < 2; reads++) {
        if (!PQconsumeInput(link))
            return false;
    }
    return PQstatus(link) == CONNECTION_OK && PQpipelineStatus(link) == PQ_PIPELINE_OFF;
}

static bool await_socket(const Server *server, bool to_write, TsrError *error)
{
    GPollFD socket = {PQsocket(server->link), G_IO_IN | (to_write ? G_IO_OUT : 0)};
    int64_t deadline = g_get_monotonic_time() / 1000 + server->silence_ms;
    for (int64_t left = server->silence_ms; left > 0;
         left = deadline - g_get_monotonic_time() / 1000) {
        if (g_poll(&socket, 1, (int)left) > 0)
            return true;
    }
    return TSR_FAIL(error, TSR_ERROR_SYSTEM,
                    "the server was silent for %g s, and the last request may still take effect",
                    server->silence_ms / 1000.0);
}

/* Sends and receives until PQgetResult() will not block. */
static bool await_result(const Server *server, TsrError *error)
{
    while (PQisBusy(server->link)) {
        int unsent = PQflush(server->link);
        if (unsent < 0)
            return fail_lost(server->link, error);
        if (!PQisBusy(server->link)) /* flushing reads too */
            break;
        if (!await_socket(server, unsent > 0, error))
            return false;
        if (!PQconsumeInput(server->link))
            return fail_lost(server->link, error);
    }
    return true;
}

static bool send_statement(PGconn *link, const char *sql, const char *const *values)
{
    int count = values ? (int)g_strv_length((char **)values) : 0;
    return PQsendQueryParams(link, sql, count, NULL, values, NULL, NULL, 0);
}

enum {
    OPENING_STATEMENTS = 3,
};

/* A server that commits lazily could forget a reservation, and a stricter isolation level would
 * fail writers that only need to take turns. A wait for a lock ends before it looks like silence.
 * Every query is a short walk along an index. The planner can't always tell, and would then spend
 * longer compiling it than running it, or sort a whole table for each page. */
static bool send_opening(const Server *server, TsrAccess access)
{
#define PLAINLY                                                                                    \
    "SELECT FROM set_config('jit', 'off', true) AS jit, set_config('enable_sort', 'off', true) "   \
    "AS sort"
#define DURABLY                                                                                    \
    PLAINLY ", set_config('synchronous_commit', "                                                  \
            "regexp_replace(current_setting('synchronous_commit'), '^off$', 'on'), true)"
    static const char *const entries[] = {
        [TSR_ACCESS_READ] = PLAINLY,
        [TSR_ACCESS_WRITE] = DURABLY ", pg_advisory_xact_lock_shared(hashtext('tessera'))",
        [TSR_ACCESS_ALONE] = DURABLY ", pg_advisory_xact_lock(hashtext('tessera'))",
    };
    g_autofree char *lock_timeout =
        g_strdup_printf("SET LOCAL lock_timeout = %d", MAX(server->silence_ms / 3, 1));
    const char *begin = access == TSR_ACCESS_READ ? "BEGIN ISOLATION LEVEL REPEATABLE READ"
                                                  : "BEGIN ISOLATION LEVEL READ COMMITTED";
    return send_statement(server->link, begin, NULL) &&
           send_statement(server->link, lock_timeout, NULL) &&
           send_statement(server->link, entries[access], NULL);
}

/* All of it goes out at once, so it costs one round trip, and no lock waits on this process. */
static bool send_transaction(const Server *server, TsrTransaction transaction)
{
    PGconn *link = server->link;
    bool sent = PQenterPipelineMode(link) && send_opening(server, transaction.access);
    for (size_t i = 0; sent && i < transaction.count; i++)
        sent =
            send_statement(link, transaction.statements[i].sql, transaction.statements[i].values);
    return sent && send_statement(link, "COMMIT", NULL) && PQpipelineSync(link);
}

static TsrAttempt explain(const PGconn *link, const PGresult *result, TsrError *error)
{
    const char *state = PQresultErrorField(result, PG_DIAG_SQLSTATE);
    if (g_strcmp0(state, LOCK_NOT_AVAILABLE) == 0 || g_strcmp0(state, DEADLOCK_DETECTED) == 0)
        return TSR_ATTEMPT_BUSY;
    /* The rest of the server's message may quote a row, and so a key. */
    const char *reason = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
    const char *severity = PQresultErrorField(result, PG_DIAG_SEVERITY_NONLOCALIZED);
    if (reason && g_strcmp0(severity, "ERROR") == 0)
        tsr_error_set(error, TSR_ERROR_SYSTEM, "%s", reason);
    else
        fail_lost(link, error);
    return g_strcmp0(state, UNDEFINED_TABLE) == 0 ? TSR_ATTEMPT_NO_TABLE : TSR_ATTEMPT_FAILED;
}

/* `number` counts the results of the whole pipeline. */
static void take_result(PGresult *result, TsrTransaction transaction, size_t number,
                        GPtrArray *cells)
{
    if (number < OPENING_STATEMENTS || number >= OPENING_STATEMENTS + transaction.count)
        return;
    bool *changed = transaction.statements[number - OPENING_STATEMENTS].changed;
    if (changed)
        *changed = !g_str_equal(PQcmdTuples(result), "0");
    for (int row = 0; row < PQntuples(result); row++) {
        for (int column = 0; column < PQnfields(result); column++)
            g_ptr_array_add(cells, g_strdup(PQgetvalue(result, row, column)));
    }
}

/* Unless it is done, the link is left in its pipeline, and so is not used again. */
static TsrAttempt run(void *connection, TsrTransaction transaction, GPtrArray *cells,
                      TsrError *error)
{
    const Server *server = connection;
    if (!send_transaction(server, transaction))
        return explain(server->link, NULL, error);
    size_t results = 0;
    while (await_result(server, error)) {
        g_autoptr(PGresult) result = PQgetResult(server->link);
        if (!result && PQstatus(server->link) == CONNECTION_OK)
            continue; /* between two statements */
        switch (PQresultStatus(result)) {
        case PGRES_COMMAND_OK:
        case PGRES_TUPLES_OK:
            take_result(result, transaction, results++, cells);
            break;
        case PGRES_PIPELINE_SYNC:
            PQexitPipelineMode(server->link);
            return TSR_ATTEMPT_DONE;
        default:
            return explain(server->link, result, error);
        }
    }
    return TSR_ATTEMPT_FAILED;
}

const TsrDatabase tsr_postgresql = {
    .connect = connect_to_server,
    .disconnect = disconnect,
    .is_alive = is_alive,
    .run = run,
    .survey_sql =
        "SELECT name FROM unnest('{tessera_ledger, tessera_batches}'::text[]) AS name "
        "WHERE to_regclass(name) IS NOT NULL "
        "UNION SELECT 'tessera_exclusions' "
        "WHERE has_table_privilege(to_regclass('tessera_exclusions'), 'SELECT') "
        "UNION SELECT 'hidden' "
        "WHERE NOT has_table_privilege(to_regclass('tessera_batches'), 'SELECT') "
        "UNION SELECT 'not ours' FROM pg_class "
        "WHERE oid = to_regclass('tessera_counters') AND NOT pg_has_role(relowner, 'USAGE')",
    .now_sql = "CAST(floor(extract(epoch FROM statement_timestamp())) AS BIGINT)",
    .list_sql = "(SELECT value, place - 1 AS key FROM unnest(translate($2, '[]', '{}')::bigint[]) "
                "WITH ORDINALITY AS list (value, place))",
};
