/* Also run under ThreadSanitizer, which sees any task that the pool fails to keep apart. */
#include <glib.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/pool.h"

enum {
    TASKS = 500,
    MOST_THREADS = 8,
};

typedef struct {
    unsigned threads;
    atomic_bool busy[MOST_THREADS];
    unsigned runs[TASKS];
    atomic_uint allowed;
} Tally;

static void count_run(uint64_t task, unsigned thread, void *data)
{
    Tally *tally = data;
    g_assert_cmpuint(task, <, tally->allowed);
    g_assert_cmpuint(thread, <, tally->threads);
    g_assert_false(atomic_exchange_explicit(&tally->busy[thread], true, memory_order_relaxed));
    g_thread_yield();
    tally->runs[task]++;
    atomic_store_explicit(&tally->busy[thread], false, memory_order_relaxed);
}

static void test_each_task_runs_once_on_a_thread_of_its_own(void)
{
    static const unsigned counts[] = {TASKS, 0, 1, 3};
    for (unsigned threads = 0; threads <= MOST_THREADS; threads++) {
        TsrPool *pool = threads > 0 ? tsr_pool_new(threads) : NULL;
        for (size_t i = 0; i < G_N_ELEMENTS(counts); i++) {
            Tally tally = {MAX(threads, 1), .allowed = counts[i]};
            tsr_pool_run(pool, count_run, counts[i], &tally);
            for (unsigned task = 0; task < TASKS; task++)
                g_assert_cmpuint(tally.runs[task], ==, task < counts[i]);
        }
        tsr_pool_free(pool);
    }
}

static void test_no_task_starts_before_it_is_allowed(void)
{
    Tally tally = {4};
    TsrPool *pool = tsr_pool_new(tally.threads);
    tsr_pool_begin(pool, count_run, &tally);
    for (unsigned task = 0; task < TASKS; task++) {
        tally.allowed = MIN(task + 6, TASKS);
        tsr_pool_allow(pool, tally.allowed);
        tsr_pool_await(pool, task + 1);
        g_assert_cmpuint(tally.runs[task], ==, 1);
    }
    tsr_pool_free(pool);
}

typedef struct {
    sem_t started;
    bool blocks_signals;
    bool finished;
} Probe;

static bool blocks_signals(void)
{
    sigset_t mask;
    pthread_sigmask(SIG_SETMASK, NULL, &mask);
    return sigismember(&mask, SIGINT) && sigismember(&mask, SIGTERM);
}

static void take_probe(uint64_t task, unsigned thread, void *data)
{
    Probe *probe = data;
    sem_post(&probe->started);
    g_usleep(20 * G_TIME_SPAN_MILLISECOND);
    probe->blocks_signals = blocks_signals();
    probe->finished = true;
}

/* Returns once a helper has started on the one task. */
static TsrPool *start_probe(Probe *probe)
{
    sem_init(&probe->started, 0, 0);
    TsrPool *pool = tsr_pool_new(2);
    tsr_pool_begin(pool, take_probe, probe);
    tsr_pool_allow(pool, 1);
    g_assert_cmpint(sem_wait(&probe->started), ==, 0);
    return pool;
}

static void test_helpers_run_ahead_of_the_owner_and_take_no_signals(void)
{
    Probe probe = {0};
    TsrPool *pool = start_probe(&probe);
    tsr_pool_await(pool, 1);
    g_assert_true(probe.blocks_signals);
    g_assert_false(blocks_signals());
    tsr_pool_free(pool);
}

static void test_freeing_waits_for_started_tasks(void)
{
    Probe probe = {0};
    tsr_pool_free(start_probe(&probe));
    g_assert_true(probe.finished);
}

static void test_pool_of_one_thread_survives_a_fork(void)
{
    Tally tally = {1, .allowed = TASKS};
    TsrPool *pool = tsr_pool_new(1);
    pid_t child = fork();
    tsr_pool_run(pool, count_run, TASKS, &tally);
    tsr_pool_free(pool);
    if (child == 0)
        _exit(tally.runs[TASKS - 1] != 1);
    int status = -1;
    g_assert_cmpint(waitpid(child, &status, 0), ==, child);
    g_assert_cmpint(status, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pool/each-task-runs-once-on-a-thread-of-its-own",
                    test_each_task_runs_once_on_a_thread_of_its_own);
    g_test_add_func("/pool/no-task-starts-before-it-is-allowed",
                    test_no_task_starts_before_it_is_allowed);
    g_test_add_func("/pool/helpers-run-ahead-of-the-owner-and-take-no-signals",
                    test_helpers_run_ahead_of_the_owner_and_take_no_signals);
    g_test_add_func("/pool/freeing-waits-for-started-tasks", test_freeing_waits_for_started_tasks);
    g_test_add_func("/pool/pool-of-one-thread-survives-a-fork",
                    test_pool_of_one_thread_survives_a_fork);
    return g_test_run();
}
