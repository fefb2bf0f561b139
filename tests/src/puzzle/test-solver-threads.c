/* Also run under ThreadSanitizer. */
#include <pthread.h>

#include "sketch.h"

/* Large enough that rounds are shared between threads. */
#define LEVEL "H.....H/......./..a.a../...a.../......./A..A..A"

typedef struct {
    const TsrSolver *solver;
    const TsrBoard *board;
    TsrSolution *solution;
} Errand;

static void assert_same(const TsrSolution *a, const TsrSolution *b)
{
    g_assert_cmpint(tsr_solution_result(a), ==, TSR_SOLVE_SOLVED);
    g_assert_cmpstr(tsr_solution_text(a), ==, tsr_solution_text(b));
    g_assert_cmpuint(tsr_solution_positions(a), ==, tsr_solution_positions(b));
}

static void test_any_number_of_threads_gives_one_solution(void)
{
    g_autoptr(TsrBoard) board = sketch(LEVEL);
    g_autoptr(TsrSolver) solver = tsr_solver_new();
    for (TsrMetric metric = TSR_METRIC_MOVES; metric <= TSR_METRIC_DISTANCE; metric++) {
        tsr_solver_set_metric(solver, metric);
        tsr_solver_set_threads(solver, 1);
        g_autoptr(TsrSolution) alone = solve_and_replay(solver, board);
        g_assert_cmpuint(tsr_solution_positions(alone), >, 50000);
        for (unsigned threads = 2; threads <= 50; threads *= 5) {
            tsr_solver_set_threads(solver, threads);
            g_autoptr(TsrSolution) shared = solve_and_replay(solver, board);
            assert_same(alone, shared);
        }
    }
}

static void *run_errand(void *data)
{
    Errand *errand = data;
    errand->solution = solve_and_replay(errand->solver, errand->board);
    return NULL;
}

static void test_one_solver_serves_many_threads(void)
{
    g_autoptr(TsrBoard) board = sketch(LEVEL);
    g_autoptr(TsrSolver) solver = tsr_solver_new();
    tsr_solver_set_threads(solver, 2);
    Errand mine = {solver, board};
    Errand theirs = mine;
    pthread_t thread;
    g_assert_cmpint(pthread_create(&thread, NULL, run_errand, &theirs), ==, 0);
    run_errand(&mine);
    pthread_join(thread, NULL);
    assert_same(mine.solution, theirs.solution);
    tsr_solution_free(mine.solution);
    tsr_solution_free(theirs.solution);
}

static bool cancel_when_deep(uint64_t bound, uint64_t total, void *caller)
{
    g_assert_true(pthread_equal(pthread_self(), *(pthread_t *)caller));
    return bound < 11;
}

static void test_progress_stays_on_the_calling_thread(void)
{
    g_autoptr(TsrBoard) board = sketch("A.B.C./....../.ab.../.cd.../....../....HD");
    g_autoptr(TsrSolver) solver = tsr_solver_new();
    tsr_solver_set_threads(solver, 4);
    pthread_t caller = pthread_self();
    g_assert_null(tsr_solver_solve(solver, board, cancel_when_deep, &caller, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/solver/any-number-of-threads-gives-one-solution",
                    test_any_number_of_threads_gives_one_solution);
    g_test_add_func("/solver/one-solver-serves-many-threads", test_one_solver_serves_many_threads);
    g_test_add_func("/solver/progress-stays-on-the-calling-thread",
                    test_progress_stays_on_the_calling_thread);
    return g_test_run();
}
