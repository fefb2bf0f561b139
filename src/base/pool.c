#include "base/pool.h"

#include <glib.h>
#include <pthread.h>
#include <signal.h>
#include <stdbool.h>

#define NO_TASK UINT64_MAX

typedef struct {
    TsrPool *pool;
    pthread_t id;
    uint64_t task; /* that it is running, or NO_TASK */
} Thread;

struct TsrPool {
    unsigned count; /* of threads; the first is the owner */

    /* The lock guards the rest, and each thread's task. */
    pthread_mutex_t lock;
    pthread_cond_t task_allowed, task_done;
    TsrTaskFunc func;
    void *data;
    uint64_t allowed, started;
    bool closing;
    Thread threads[];
};

/* Called, and returns, with the lock held. False if no task may start. */
static bool run_a_task(TsrPool *pool, Thread *thread)
{
    if (pool->started == pool->allowed)
        return false;
    uint64_t task = thread->task = pool->started++;
    pthread_mutex_unlock(&pool->lock);
    pool->func(task, (unsigned)(thread - pool->threads), pool->data);
    pthread_mutex_lock(&pool->lock);
    thread->task = NO_TASK;
    pthread_cond_signal(&pool->task_done);
    return true;
}

static void *help(void *data)
{
    Thread *thread = data;
    TsrPool *pool = thread->pool;
    pthread_mutex_lock(&pool->lock);
    while (!pool->closing)
        if (!run_a_task(pool, thread))
            pthread_cond_wait(&pool->task_allowed, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

/* A thread is born with its parent's mask of signals. */
static bool start_helper(TsrPool *pool, Thread *thread)
{
    *thread = (Thread){pool, .task = NO_TASK};
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool started = pthread_create(&thread->id, NULL, help, thread) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

TsrPool *tsr_pool_new(unsigned threads)
{
    TsrPool *pool = g_malloc0(sizeof *pool + MAX(threads, 1) * sizeof(Thread));
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->task_allowed, NULL);
    pthread_cond_init(&pool->task_done, NULL);
    pool->count = 1;
    while (pool->count < threads && start_helper(pool, &pool->threads[pool->count]))
        pool->count++;
    return pool;
}

void tsr_pool_free(TsrPool *pool)
{
    if (!pool)
        return;
    pthread_mutex_lock(&pool->lock);
    pool->closing = true;
    pthread_cond_broadcast(&pool->task_allowed);
    pthread_mutex_unlock(&pool->lock);
    for (unsigned i = 1; i < pool->count; i++)
        pthread_join(pool->threads[i].id, NULL);
    pthread_cond_destroy(&pool->task_allowed);
    pthread_cond_destroy(&pool->task_done);
    pthread_mutex_destroy(&pool->lock);
    g_free(pool);
}

void tsr_pool_begin(TsrPool *pool, TsrTaskFunc func, void *data)
{
    pthread_mutex_lock(&pool->lock);
    pool->func = func;
    pool->data = data;
    pool->allowed = pool->started = 0;
    pthread_mutex_unlock(&pool->lock);
}

void tsr_pool_allow(TsrPool *pool, uint64_t end)
{
    pthread_mutex_lock(&pool->lock);
    for (uint64_t woken = MIN(end - pool->allowed, pool->count - 1); woken > 0; woken--)
        pthread_cond_signal(&pool->task_allowed);
    pool->allowed = end;
    pthread_mutex_unlock(&pool->lock);
}

static bool is_done_below(const TsrPool *pool, uint64_t end)
{
    for (unsigned i = 1; i < pool->count; i++)
        if (pool->threads[i].task < end)
            return false;
    return pool->started >= end;
}

void tsr_pool_await(TsrPool *pool, uint64_t end)
{
    pthread_mutex_lock(&pool->lock);
    while (!is_done_below(pool, end))
        if (!run_a_task(pool, &pool->threads[0]))
            pthread_cond_wait(&pool->task_done, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
}

void tsr_pool_run(TsrPool *pool, TsrTaskFunc func, uint64_t count, void *data)
{
    if (!pool) {
        for (uint64_t task = 0; task < count; task++)
            func(task, 0, data);
        return;
    }
    tsr_pool_begin(pool, func, data);
    tsr_pool_allow(pool, count);
    tsr_pool_await(pool, count);
}
