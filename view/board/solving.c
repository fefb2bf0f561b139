#include "view/board/solving.h"

#include "internal/autoptr.h"

/* Nobody asked the editor's search to start, so it leaves room for the rest of the machine. */
static const struct {
    double seconds;
    uint64_t mebibytes;
    unsigned spare_cores;
} budgets[] = {
    [VIEW_SOLVE_FOR_HINT] = {60, 2048, 0},
    [VIEW_SOLVE_WHILE_EDITING] = {120, 768, 1},
};

typedef struct {
    TsrBoard *board;
    ViewSolvePurpose purpose;
    ViewSolvedFunc solved;
    TsrSolution *solution;
} Solving;

static bool solve(void *data, ViewJob *job, TsrError *error)
{
    Solving *solving = data;
    if (!view_job_report(0, 0, job))
        return true;
    g_autoptr(TsrSolver) solver = tsr_solver_new();
    tsr_solver_set_time_budget(solver, budgets[solving->purpose].seconds);
    tsr_solver_set_memory_budget(solver, budgets[solving->purpose].mebibytes << 20);
    tsr_solver_set_threads(solver,
                           MAX(g_get_num_processors() - budgets[solving->purpose].spare_cores, 1));
    solving->solution = tsr_solver_solve(solver, solving->board, view_job_report, job, error);
    return solving->solution != NULL;
}

static void deliver(void *owner, void *data, const TsrError *error)
{
    Solving *solving = data;
    solving->solved(owner, solving->solution);
}

static void free_solving(void *data)
{
    Solving *solving = data;
    tsr_board_free(solving->board);
    tsr_solution_free(solving->solution);
    g_free(solving);
}

void view_start_solving(ViewJob **slot, const TsrBoard *board, ViewSolvePurpose purpose,
                        ViewSolvedFunc solved, void *owner)
{
    static const ViewJobKind kind = {solve, deliver, free_solving};
    Solving *solving = g_new(Solving, 1);
    *solving = (Solving){tsr_board_copy(board), purpose, solved};
    view_job_start(slot, &kind, owner, solving);
}
