#include <fcntl.h>
#include <libpq-fe.h>
#include <string.h>
#include <unistd.h>

#include "base/error.h"
#include "ledger/database.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PGconn, PQfinish)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PGresult, PQclear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PQconninfoOption, PQconninfoFree)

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

static bool fail_connection(const PGconn *connection, const char *what, TsrError *error)
{
    const char *reason = PQerrorMessage(connection);
    return TSR_FAIL(error, TSR_ERROR_SYSTEM, "%s: %.*s", what, (int)strcspn(reason, "\n"), reason);
}

static bool check_result(const PGconn *connection, const PGresult *result, TsrError *error)
{
    if (PQresultStatus(result) == PGRES_TUPLES_OK || PQresultStatus(result) == PGRES_COMMAND_OK)
        return true;
    /* The rest of the server's message may quote a row, and so a key. */
    const char *reason = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
    const char *severity = PQresultErrorField(result, PG_DIAG_SEVERITY_NONLOCALIZED);
    if (reason && g_strcmp0(severity, "ERROR") == 0)
        return TSR_FAIL(error, TSR_ERROR_SYSTEM, "%s", reason);
    return fail_connection(
        connection, "the connection was lost, and the last request may have taken effect", error);
}

static void ignore_notice(void *data, const char *message)
{
}

/* A server that commits lazily could forget a reservation, and a stricter isolation level would
 * fail writers that only need to take turns. */
static bool start_session(PGconn *connection, TsrError *error)
{
    g_autofree char *sql = g_strdup_printf("SELECT set_config('synchronous_commit', 'on', false) "
                                           "WHERE current_setting('synchronous_commit') = 'off';"
                                           "SET default_transaction_isolation = 'read committed';"
                                           "SET client_encoding = 'UTF8'; SET lock_timeout = %d",
                                           TSR_DATABASE_WAIT_MS);
    PQsetNoticeProcessor(connection, ignore_notice, NULL);
    g_autoptr(PGresult) result = PQexec(connection, sql);
    return check_result(connection, result, error);
}

static void *connect_to_server(const char *location, bool create, TsrError *error)
{
    if (!is_well_formed(location)) {
        tsr_error_set(error, TSR_ERROR_INVALID,
                      "the address is malformed: check its host and port, and inside a part write "
                      "@ / ? & = %% as %%40 %%2F %%3F %%26 %%3D %%25");
        return NULL;
    }
    /* These notice a server that has gone silent. The address comes last, and may overrule them. */
    static const char *const keys[] = {"connect_timeout",
                                       "keepalives_idle",
                                       "keepalives_interval",
                                       "tcp_user_timeout",
                                       "fallback_application_name",
                                       "dbname",
                                       NULL};
    const char *const values[] = {"10", "10", "5", "30000", "tessera", location, NULL};
    g_autoptr(PGconn) connection = PQconnectdbParams(keys, values, true);
    if (PQstatus(connection) != CONNECTION_OK) {
        fail_connection(connection, "cannot connect", error);
        return NULL;
    }
    return start_session(connection, error) ? g_steal_pointer(&connection) : NULL;
}

static void disconnect(void *connection, bool inherited)
{
    /* libpq says goodbye as it closes, which would end the parent's session. */
    if (inherited && PQsocket(connection) >= 0) {
        int nowhere = open("/dev/null", O_RDWR | O_CLOEXEC);
        if (nowhere < 0)
            return;
        dup2(nowhere, PQsocket(connection));
        close(nowhere);
    }
    PQfinish(connection);
}

/* The first read may find only the server's last words, and the second the end of the stream. */
static bool is_alive(void *connection)
{
    for (int reads = 0; reads < 2; reads++) {
        if (!PQconsumeInput(connection))
            return false;
    }
    return PQstatus(connection) == CONNECTION_OK;
}

static bool run(void *connection, const char *sql, const char *const *values, GPtrArray *cells,
                TsrError *error)
{
    int count = (int)g_strv_length((char **)values);
    g_autoptr(PGresult) result = PQexecParams(connection, sql, count, NULL, values, NULL, NULL, 0);
    if (!check_result(connection, result, error))
        return false;
    for (int row = 0; row < PQntuples(result); row++) {
        for (int column = 0; column < PQnfields(result); column++)
            g_ptr_array_add(cells, g_strdup(PQgetvalue(result, row, column)));
    }
    return true;
}

const TsrDatabase tsr_postgresql = {
    .connect = connect_to_server,
    .disconnect = disconnect,
    .is_alive = is_alive,
    .run = run,
    .survey_sql = "SELECT count(to_regclass('tessera_ledger'))",
    .set_up_sql =
        (const char *const[]){"BEGIN", "SELECT pg_advisory_xact_lock(hashtext('tessera'))", NULL},
};
