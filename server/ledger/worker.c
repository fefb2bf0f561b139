#include "server/ledger/worker.h"

#include <errno.h>
#include <stdatomic.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "server/ledger/group.h"
#include "server/log.h"

#define PROBE_INTERVAL G_TIME_SPAN_SECOND

struct ServerWorker {
    ServerBooks *books;
    int64_t patience;
    GThread *thread;
    int bell; /* an eventfd */
    atomic_bool well;
    _Atomic int64_t busy_since; /* 0 while it waits for work */

    GMutex lock; /* of all below */
    GCond changed;
    GPtrArray *waiting;
    GPtrArray *answered;
    bool ending;
    bool ended;
};

static void move_all(GPtrArray *from, GPtrArray *to)
{
    g_ptr_array_extend(to, from, NULL, NULL);
    g_ptr_array_set_size(from, 0);
}

/* Leaves `group` empty if it is time for a probe. False if it is time to end. */
static bool wait_for_work(ServerWorker *worker, GPtrArray *group)
{
    g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&worker->lock);
    int64_t probe_time = g_get_monotonic_time() + PROBE_INTERVAL;
    bool early = true;
    while (early && !worker->ending && worker->waiting->len == 0)
        early = g_cond_wait_until(&worker->changed, &worker->lock, probe_time);
    if (worker->ending) {
        worker->ended = true;
        g_cond_signal(&worker->changed);
        return false;
    }
    move_all(worker->waiting, group);
    return true;
}

static void hand_back(ServerWorker *worker, GPtrArray *group)
{
    g_mutex_lock(&worker->lock);
    move_all(group, worker->answered);
    g_mutex_unlock(&worker->lock);
    eventfd_write(worker->bell, 1);
}

static void *work(void *data)
{
    ServerWorker *worker = data;
    g_autoptr(GPtrArray) group = g_ptr_array_new();
    while (wait_for_work(worker, group)) {
        worker->busy_since = g_get_monotonic_time();
        if (group->len > 0)
            server_group_answer(worker->books, group);
        else
            server_books_probe(worker->books);
        worker->well = server_books_are_well(worker->books);
        worker->busy_since = 0;
        if (group->len > 0)
            hand_back(worker, group);
    }
    return NULL;
}

ServerWorker *server_worker_new(const ServerOptions *options, TsrError *error)
{
    int bell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    if (bell < 0) {
        server_fail(error, "cannot start the service: %s", g_strerror(errno));
        return NULL;
    }
    ServerBooks *books = server_books_open(options, error);
    if (!books) {
        close(bell);
        return NULL;
    }
    ServerWorker *worker = g_new(ServerWorker, 1);
    *worker = (ServerWorker){
        .books = books,
        .patience = options->timeout * G_TIME_SPAN_SECOND,
        .bell = bell,
        .well = server_books_are_well(books),
        .waiting = g_ptr_array_new(),
        .answered = g_ptr_array_new(),
    };
    g_mutex_init(&worker->lock);
    g_cond_init(&worker->changed);
    worker->thread = g_thread_new("ledger", work, worker);
    return worker;
}

static bool end_thread(ServerWorker *worker)
{
    g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&worker->lock);
    worker->ending = true;
    g_cond_signal(&worker->changed);
    while (!worker->ended && !server_worker_is_stuck(worker))
        g_cond_wait_until(&worker->changed, &worker->lock,
                          g_get_monotonic_time() + PROBE_INTERVAL / 10);
    return worker->ended;
}

void server_worker_free(ServerWorker *worker)
{
    if (!end_thread(worker)) {
        server_log("leaving without waiting for the ledger, which is not answering");
        return;
    }
    g_thread_join(worker->thread);
    move_all(worker->waiting, worker->answered);
    for (unsigned i = 0; i < worker->answered->len; i++)
        server_request_free(worker->answered->pdata[i]);
    g_ptr_array_unref(worker->waiting);
    g_ptr_array_unref(worker->answered);
    server_books_free(worker->books);
    close(worker->bell);
    g_mutex_clear(&worker->lock);
    g_cond_clear(&worker->changed);
    g_free(worker);
}

void server_worker_submit(ServerWorker *worker, GPtrArray *requests)
{
    if (requests->len == 0)
        return;
    g_mutex_lock(&worker->lock);
    move_all(requests, worker->waiting);
    g_mutex_unlock(&worker->lock);
    g_cond_signal(&worker->changed);
}

bool server_worker_withdraw(ServerWorker *worker, ServerRequest *request)
{
    g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&worker->lock);
    return g_ptr_array_remove(worker->waiting, request);
}

int server_worker_fd(const ServerWorker *worker)
{
    return worker->bell;
}

void server_worker_collect(ServerWorker *worker, GPtrArray *requests)
{
    eventfd_t rings;
    eventfd_read(worker->bell, &rings);
    g_mutex_lock(&worker->lock);
    move_all(worker->answered, requests);
    g_mutex_unlock(&worker->lock);
}

bool server_worker_is_stuck(const ServerWorker *worker)
{
    int64_t since = worker->busy_since;
    return since && g_get_monotonic_time() - since > worker->patience;
}

bool server_worker_is_healthy(const ServerWorker *worker)
{
    return worker->well && !server_worker_is_stuck(worker);
}
