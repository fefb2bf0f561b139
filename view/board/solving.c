#include "view/board/solving.h"

#include <glib.h>

#include "view/host.h"

#define SPARE_SECONDS 30

/* Nobody asked the editor's search to start, so it leaves room for the rest of the machine. */
static const ViewSearch budgets[] = {
    [VIEW_SOLVE_FOR_HINT] = {.seconds = 60, .mebibytes = 2048},
    [VIEW_SOLVE_WHILE_EDITING] = {.seconds = 120, .mebibytes = 768, .spare_cores = 1},
    [VIEW_SOLVE_FOR_DISTANCE] = {.seconds = 120,
                                 .mebibytes = 768,
                                 .spare_cores = 1,
                                 .aim = VIEW_FIND_LEAST_DISTANCE},
};

struct ViewSolving {
    ViewSearch search;
    ViewSolvedFunc solved;
    ViewJob *remote_job;
    bool is_answered;
    ViewAnswer answer;
};

static const ViewRemoteSolver *remote;

static bool solve(void *data, ViewJob *job, TsrError *error)
{
    ViewSolving *solving = data;
    if (!view_job_report(0, 0, job))
        return true;
    solving->is_answered =
        view_search(&solving->search, &solving->answer, view_job_report, job, error);
    return solving->is_answered;
}

static void deliver(void *owner, void *data, const TsrError *error)
{
    ViewSolving *solving = data;
    solving->solved(owner, solving->is_answered ? &solving->answer : NULL);
}

static void free_solving(void *data)
{
    ViewSolving *solving = data;
    g_free(solving->search.board);
    g_free(solving->answer.solution);
    g_free(solving);
}

static void stop_remotely(void *solving)
{
    remote->stop(solving);
}

static void start(ViewJob **slot, const TsrBoard *board, ViewSearch search, ViewSolvedFunc solved,
                  void *owner)
{
    static const ViewJobKind kind = {solve, deliver, free_solving};
    ViewSolving *solving = g_new(ViewSolving, 1);
    *solving = (ViewSolving){search, solved};
    solving->search.board = view_board_as_text(board);
    if (view_memory_budget() > 0)
        solving->search.mebibytes = CLAMP(view_memory_budget() >> 20, 1, solving->search.mebibytes);
    if (remote) {
        solving->remote_job = view_job_start_elsewhere(slot, &kind, owner, solving, stop_remotely);
        remote->start(solving, &solving->search);
    } else {
        view_job_start(slot, &kind, owner, solving);
    }
}

void view_start_solving(ViewJob **slot, const TsrBoard *board, ViewSolvePurpose purpose,
                        ViewSolvedFunc solved, void *owner)
{
    start(slot, board, budgets[purpose], solved, owner);
}

void view_start_finding_spare(ViewJob **slot, const TsrBoard *board, int moves,
                              ViewSolvedFunc solved, void *owner)
{
    ViewSearch search = budgets[VIEW_SOLVE_WHILE_EDITING];
    search.seconds = SPARE_SECONDS;
    search.aim = VIEW_FIND_SPARE_BLOCK;
    search.moves = moves;
    start(slot, board, search, solved, owner);
}

void view_set_remote_solver(const ViewRemoteSolver *solver)
{
    remote = solver;
}

void view_solving_report(ViewSolving *solving, int64_t lower_bound)
{
    view_job_report((uint64_t)lower_bound, 0, solving->remote_job);
}

void view_solving_finish(ViewSolving *solving, const ViewAnswer *answer)
{
    solving->is_answered = answer != NULL;
    if (answer) {
        solving->answer = *answer;
        solving->answer.solution = g_strdup(answer->solution);
    }
    view_job_finish(solving->remote_job);
}
