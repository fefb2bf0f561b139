#include "puzzle/solving.h"

/* The search shares the machine with the window, and nobody asked it to start. */
#define MEMORY_BUDGET ((uint64_t)768 << 20)

/* Counted: the owner holds one reference, and the task another. */
struct AppSearch {
    TsrBoard *board;
    TsrSolver *solver;
    TsrSolution *solution;
    AppSolvedFunc solved;
    void *owner;
    int stopped, lower_bound; /* atomic */
};

static void clear(void *data)
{
    AppSearch *search = data;
    tsr_board_free(search->board);
    tsr_solver_free(search->solver);
    tsr_solution_free(search->solution);
}

static bool keep_going(uint64_t done, uint64_t total, void *data)
{
    AppSearch *search = data;
    g_atomic_int_set(&search->lower_bound, (int)done);
    return !g_atomic_int_get(&search->stopped);
}

static void run(GTask *task, void *source, void *data, GCancellable *unused)
{
    AppSearch *search = data;
    if (!g_atomic_int_get(&search->stopped))
        search->solution =
            tsr_solver_solve(search->solver, search->board, keep_going, search, NULL);
    g_task_return_boolean(task, TRUE);
}

static void deliver(GObject *source, GAsyncResult *result, void *data)
{
    AppSearch *search = data;
    if (!g_atomic_int_get(&search->stopped))
        search->solved(search->owner, search->solution);
    g_rc_box_release_full(search, clear);
}

AppSearch *app_search_start(const TsrBoard *board, double seconds, AppSolvedFunc solved,
                            void *owner)
{
    AppSearch *search = g_rc_box_new0(AppSearch);
    *search = (AppSearch){tsr_board_copy(board), tsr_solver_new(), NULL, solved, owner};
    tsr_solver_set_time_budget(search->solver, seconds);
    tsr_solver_set_memory_budget(search->solver, MEMORY_BUDGET);
    tsr_solver_set_threads(search->solver, MAX(g_get_num_processors() - 1, 1));

    g_autoptr(GTask) task = g_task_new(NULL, NULL, deliver, g_rc_box_acquire(search));
    g_task_set_task_data(task, search, NULL);
    g_task_run_in_thread(task, run);
    return search;
}

void app_search_free(AppSearch *search)
{
    g_atomic_int_set(&search->stopped, true);
    g_rc_box_release_full(search, clear);
}

int app_search_lower_bound(const AppSearch *search)
{
    return g_atomic_int_get(&search->lower_bound);
}
