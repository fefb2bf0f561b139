#include "server/http/daemon.h"

#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "server/http/certificate.h"
#include "server/http/exchange.h"
#include "server/http/linger.h"
#include "server/http/places.h"
#include "server/log.h"

#define TLS_VERSIONS "NORMAL:-VERS-ALL:+VERS-TLS1.3:+VERS-TLS1.2"
#define CROWDED_PATIENCE G_TIME_SPAN_SECOND

enum {
    CONNECTION_BYTES = 16 << 10, /* bounds the headers, and is wiped after each request */
    TICK_MS = 200,
};

struct ServerDaemon {
    struct MHD_Daemon *library;
    int socket;      /* that it listens on, or -1 once it has stopped */
    char *complaint; /* the library's first, while it starts */
    ServerCertificate certificate;
    ServerFront front;
    GQueue clients;
    unsigned places;
    ServerLinger linger;
    int64_t patience;
    int64_t next_sweep;
    bool stopping;
};

static bool is_crowded(const ServerDaemon *daemon)
{
    return daemon->clients.length >= daemon->places;
}

/* Once it runs, its messages may quote a request, so none is kept. */
G_GNUC_PRINTF(2, 0) static void on_complaint(void *data, const char *format, va_list arguments)
{
    ServerDaemon *daemon = data;
    if (!daemon->library && !daemon->complaint)
        daemon->complaint = g_strchomp(g_strdup_vprintf(format, arguments));
}

static void on_connection(void *data, struct MHD_Connection *connection, void **context,
                          enum MHD_ConnectionNotificationCode event)
{
    ServerDaemon *daemon = data;
    ServerClient *client = *context;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        client = *context = g_new(ServerClient, 1);
        *client = (ServerClient){.link = {client}, .connection = connection};
        server_client_enter(client, SERVER_CLIENT_IDLE);
        g_queue_push_tail_link(&daemon->clients, &client->link);
    } else {
        if (client->has_unread)
            server_linger_add(&daemon->linger, server_client_fd(client));
        server_exchange_end(&daemon->front, client);
        g_queue_unlink(&daemon->clients, &client->link);
        g_free(client);
    }
    /* In a crowd, connections are not kept, so that those in the queue get their turn. */
    daemon->front.last_answers = daemon->stopping || is_crowded(daemon);
}

static void *on_first_line(void *data, const char *target, struct MHD_Connection *connection)
{
    ServerClient *client =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (client->stage != SERVER_CLIENT_DROPPED)
        server_client_enter(client, SERVER_CLIENT_SENDING);
    client->has_unread = true;
    return client;
}

/* Paths are decoded once they are split. */
static size_t leave_escaped(void *data, struct MHD_Connection *connection, char *text)
{
    return strlen(text);
}

static enum MHD_Result on_request(void *data, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version, const char *piece,
                                  size_t *size, void **client)
{
    ServerDaemon *daemon = data;
    return server_exchange_step(&daemon->front, *client, method, path, piece, size);
}

static void on_request_end(void *data, struct MHD_Connection *connection, void **context,
                           enum MHD_RequestTerminationCode reason)
{
    ServerDaemon *daemon = data;
    ServerClient *client = *context;
    if (!client)
        return;
    if (client->stage == SERVER_CLIENT_SENDING)
        server_client_log(client, "a request broke off, or was not sound HTTP");
    server_exchange_end(&daemon->front, client);
    if (client->stage != SERVER_CLIENT_DROPPED)
        server_client_enter(client, SERVER_CLIENT_IDLE);
}

static struct MHD_Daemon *start_library(ServerDaemon *daemon, unsigned timeout)
{
    const struct MHD_OptionItem tls[] = {
        {MHD_OPTION_HTTPS_MEM_CERT, 0, daemon->certificate.chain},
        {MHD_OPTION_HTTPS_MEM_KEY, 0, daemon->certificate.key},
        {MHD_OPTION_HTTPS_PRIORITIES, 0, (void *)TLS_VERSIONS},
        {MHD_OPTION_END},
    };
    const struct MHD_OptionItem plain[] = {{MHD_OPTION_END}};
    bool secure = daemon->certificate.chain;
    unsigned flags = MHD_ALLOW_SUSPEND_RESUME | MHD_USE_ERROR_LOG | (secure ? MHD_USE_TLS : 0);
    /* clang-format off */
    return MHD_start_daemon(flags, 0, NULL, NULL, on_request, daemon,
        MHD_OPTION_EXTERNAL_LOGGER, on_complaint, daemon,
        MHD_OPTION_ARRAY, secure ? tls : plain,
        MHD_OPTION_LISTEN_SOCKET, daemon->socket,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, daemon,
        MHD_OPTION_URI_LOG_CALLBACK, on_first_line, daemon,
        MHD_OPTION_UNESCAPE_CALLBACK, leave_escaped, daemon,
        MHD_OPTION_NOTIFY_COMPLETED, on_request_end, daemon,
        MHD_OPTION_CONNECTION_LIMIT, daemon->places,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_BYTES,
        MHD_OPTION_CONNECTION_TIMEOUT, 2 * timeout, /* for downloads; sweep() comes first */
        MHD_OPTION_SIGPIPE_HANDLED_BY_APP, 1,
        MHD_OPTION_END);
    /* clang-format on */
}

ServerDaemon *server_daemon_new(const ServerOptions *options, const ServerListener *listener,
                                const char *site, TsrError *error)
{
    ServerDaemon *daemon = g_new(ServerDaemon, 1);
    *daemon = (ServerDaemon){
        .front = {.site = site, .for_ledger = g_ptr_array_new()},
        .patience = options->timeout * G_TIME_SPAN_SECOND,
    };
    if (server_count_places(&daemon->places, error) &&
        server_certificate_read(&daemon->certificate, options, error)) {
        /* The library closes the socket that it is given, but not after every failure. */
        daemon->socket = fcntl(listener->fd, F_DUPFD_CLOEXEC, 0);
        daemon->library = start_library(daemon, options->timeout);
        if (daemon->library)
            return daemon;
        server_fail(error, "cannot start the service: %s",
                    daemon->complaint ? daemon->complaint : "the HTTP library gave no reason");
    }
    server_daemon_free(daemon);
    return NULL;
}

void server_daemon_free(ServerDaemon *daemon)
{
    if (daemon->library)
        MHD_stop_daemon(daemon->library);
    server_linger_drain(&daemon->linger, G_MAXINT64);
    server_certificate_clear(&daemon->certificate);
    g_ptr_array_unref(daemon->front.for_ledger);
    g_free(daemon->complaint);
    g_free(daemon);
}

void server_daemon_set_worker(ServerDaemon *daemon, ServerWorker *worker)
{
    daemon->front.worker = worker;
}

static void resume(ServerClient *client)
{
    server_client_enter(client, SERVER_CLIENT_READING);
    MHD_resume_connection(client->connection);
}

static void take_answers(ServerDaemon *daemon)
{
    g_autoptr(GPtrArray) answered = g_ptr_array_sized_new(daemon->clients.length);
    server_worker_collect(daemon->front.worker, answered);
    for (unsigned i = 0; i < answered->len; i++) {
        ServerRequest *request = answered->pdata[i];
        if (request->client)
            resume(request->client);
        else
            server_request_free(request);
    }
}

/* A request that the ledger has begun stays with it, and another carries the refusal. */
static void give_up_on_ledger(ServerDaemon *daemon, ServerClient *client)
{
    ServerRequest *request = client->request;
    if (!server_worker_withdraw(daemon->front.worker, request)) {
        request->client = NULL;
        client->request = g_new0(ServerRequest, 1);
        client->request->route = request->route;
    }
    server_refuse_for_ledger(&client->request->answer);
    resume(client);
}

static int64_t time_allowed(const ServerDaemon *daemon, ServerClientStage stage)
{
    if (stage == SERVER_CLIENT_WAITING)
        return daemon->patience;
    if (stage == SERVER_CLIENT_IDLE && daemon->stopping)
        return TICK_MS * G_TIME_SPAN_MILLISECOND;
    if (is_crowded(daemon))
        return CROWDED_PATIENCE;
    return stage == SERVER_CLIENT_DOWNLOADING && !daemon->stopping ? G_MAXINT64 : daemon->patience;
}

/* Returns whether anyone's time was up. */
static bool sweep(ServerDaemon *daemon, int64_t now)
{
    bool found = false;
    for (GList *link = daemon->clients.head; link; link = link->next) {
        ServerClient *client = link->data;
        if (now - client->since <= time_allowed(daemon, client->stage))
            continue;
        found = true;
        if (client->stage == SERVER_CLIENT_WAITING) {
            give_up_on_ledger(daemon, client);
            continue;
        }
        if (client->stage != SERVER_CLIENT_IDLE)
            server_client_log(client, "dropped for being too slow");
        server_client_drop(client);
    }
    return found;
}

/* By select(): with epoll, each request that waits for the ledger costs five calls and not two. */
static void run_library(ServerDaemon *daemon, MHD_UNSIGNED_LONG_LONG patience_ms)
{
    fd_set reads, writes, faults;
    FD_ZERO(&reads);
    FD_ZERO(&writes);
    FD_ZERO(&faults);
    int bell = server_worker_fd(daemon->front.worker), highest = bell;
    FD_SET(bell, &reads);
    server_linger_watch(&daemon->linger, &reads, &highest);
    MHD_get_fdset(daemon->library, &reads, &writes, &faults, &highest);
    if (is_crowded(daemon) && daemon->socket >= 0)
        FD_CLR(daemon->socket, &reads); /* or the library would accept them and hang up */
    MHD_UNSIGNED_LONG_LONG due_ms = patience_ms;
    MHD_get_timeout(daemon->library, &due_ms);
    struct timeval wait = {.tv_usec = (suseconds_t)MIN(due_ms, patience_ms) * 1000};
    if (select(highest + 1, &reads, &writes, &faults, &wait) < 0)
        return; /* a signal */
    if (FD_ISSET(bell, &reads))
        take_answers(daemon);
    MHD_run_from_select(daemon->library, &reads, &writes, &faults);
    server_worker_submit(daemon->front.worker, daemon->front.for_ledger);
}

void server_daemon_turn(ServerDaemon *daemon)
{
    run_library(daemon, TICK_MS);
    int64_t now = g_get_monotonic_time();
    server_linger_drain(&daemon->linger, now);
    if (now < daemon->next_sweep)
        return;
    daemon->next_sweep = now + TICK_MS * G_TIME_SPAN_MILLISECOND;
    if (sweep(daemon, now))
        run_library(daemon, 0);
}

void server_daemon_stop_accepting(ServerDaemon *daemon)
{
    daemon->stopping = daemon->front.last_answers = true;
    /* Those that the system has already let in may have sent a request. */
    struct pollfd queue = {daemon->socket, POLLIN};
    for (unsigned i = 0; i < daemon->places && poll(&queue, 1, 0) > 0; i++)
        run_library(daemon, 0);
    close(MHD_quiesce_daemon(daemon->library));
    daemon->socket = -1;
}

bool server_daemon_has_clients(const ServerDaemon *daemon)
{
    return daemon->clients.length > 0;
}
