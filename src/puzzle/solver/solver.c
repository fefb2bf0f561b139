#include "puzzle/solver/solver.h"

#include "base/error.h"
#include "puzzle/solver/positions/bound.h"
#include "puzzle/solver/search/search.h"

#define DEFAULT_MEMORY (UINT64_C(2) << 30U)

enum {
    PROGRESS_MICROSECONDS = 5000
};

struct TsrSolver {
    TsrMetric metric;
    double seconds;
    uint64_t memory;
    unsigned threads;
    int64_t ceiling;
    bool ignores_ties;
};

struct TsrSolution {
    TsrSolveResult result;
    TsrScore score;
    int64_t bound;
    uint64_t positions;
    bool has_ties; /* that were not broken */
    TsrMove *moves;
    char *text;
};

/* One call of tsr_solver_solve(). */
typedef struct {
    const TsrSolver *solver;
    TsrProgressFunc progress;
    void *data;
    int64_t started, next_progress;
    int64_t other_rooms; /* their lower bounds together */
    bool cancelled;
} Solving;

TsrSolver *tsr_solver_new(void)
{
    TsrSolver *solver = g_new0(TsrSolver, 1);
    solver->ceiling = INT64_MAX;
    return solver;
}

TsrSolver *tsr_solver_copy(const TsrSolver *solver)
{
    return g_memdup2(solver, sizeof *solver);
}

void tsr_solver_free(TsrSolver *solver)
{
    g_free(solver);
}

void tsr_solver_set_metric(TsrSolver *solver, TsrMetric metric)
{
    solver->metric = metric;
}

void tsr_solver_set_time_budget(TsrSolver *solver, double seconds)
{
    solver->seconds = seconds;
}

double tsr_solver_time_budget(const TsrSolver *solver)
{
    return solver->seconds;
}

void tsr_solver_set_memory_budget(TsrSolver *solver, uint64_t bytes)
{
    solver->memory = bytes;
}

void tsr_solver_set_threads(TsrSolver *solver, unsigned threads)
{
    solver->threads = threads;
}

void tsr_solver_set_ceiling(TsrSolver *solver, int64_t ceiling)
{
    solver->ceiling = ceiling;
}

void tsr_solver_ignore_ties(TsrSolver *solver)
{
    solver->ignores_ties = true;
}

static bool go_on(int64_t room_bound, void *data)
{
    Solving *solving = data;
    int64_t bound = solving->other_rooms + room_bound;
    int64_t now = g_get_monotonic_time();
    if (solving->progress && !solving->cancelled && now >= solving->next_progress) {
        solving->next_progress = now + PROGRESS_MICROSECONDS;
        solving->cancelled = !solving->progress((uint64_t)bound, 0, solving->data);
    }
    double seconds = solving->solver->seconds;
    bool late = seconds > 0 && (double)(now - solving->started) > seconds * G_USEC_PER_SEC;
    return !solving->cancelled && !late && bound <= solving->solver->ceiling;
}

/* `floor` is the room's share of the solution's lower bound. */
static void solve_room(Solving *solving, const TsrBoard *board, int64_t floor,
                       TsrSolution *solution, GArray *slides)
{
    const TsrSolver *solver = solving->solver;
    TsrSearchPlan plan = {
        .metric = solver->metric,
        .break_ties = !solver->ignores_ties,
        .memory = solver->memory ? solver->memory : DEFAULT_MEMORY,
        .threads = solver->threads ? solver->threads : g_get_num_processors(),
        .floor = floor,
        .go_on = go_on,
        .data = solving,
    };
    solving->other_rooms = solution->bound - floor;
    g_autoptr(TsrRoom) room = tsr_room_new(board);
    TsrSearchReport report = tsr_search(room, &plan, slides);
    solution->bound = solving->other_rooms + report.bound;
    solution->positions += report.positions;
    solution->has_ties |= !report.ties_broken;
    if (report.result != TSR_SOLVE_SOLVED)
        solution->result = report.result;
}

static void solve_rooms(Solving *solving, const TsrBoard *board, TsrSolution *solution,
                        GArray *slides)
{
    g_autoptr(GPtrArray) rooms = tsr_board_rooms(board);
    g_autofree int64_t *floors = g_new0(int64_t, rooms->len);
    for (guint i = 0; i < rooms->len; i++) {
        floors[i] = tsr_board_lower_bound(rooms->pdata[i], solving->solver->metric);
        if (floors[i] < 0) {
            solution->result = TSR_SOLVE_UNSOLVABLE;
            return;
        }
        solution->bound += floors[i];
    }
    /* A floor of 0 means that the room is won, or has no plates. */
    for (guint i = 0; i < rooms->len && solution->result == TSR_SOLVE_SOLVED; i++) {
        if (floors[i] > 0)
            solve_room(solving, rooms->pdata[i], floors[i], solution, slides);
    }
}

static void write_moves(TsrSolution *solution, TsrBounds bounds, GArray *slides)
{
    guint count = solution->result == TSR_SOLVE_SOLVED ? slides->len : 0;
    solution->moves = g_new(TsrMove, count + 1);
    for (guint i = 0; i < count; i++) {
        TsrSlide slide = g_array_index(slides, TsrSlide, i);
        solution->moves[i] = tsr_slide_move(slide, bounds);
        solution->score.moves++;
        solution->score.distance += tsr_slide_length(slide);
    }
    solution->text = tsr_moves_format(solution->moves, count);
}

TsrSolution *tsr_solver_solve(const TsrSolver *solver, const TsrBoard *board,
                              TsrProgressFunc progress, void *data, TsrError *error)
{
    if (!tsr_board_check(board, error))
        return NULL;
    Solving solving = {solver, progress, data, .started = g_get_monotonic_time()};
    g_autoptr(TsrSolution) solution = g_new0(TsrSolution, 1);
    g_autoptr(GArray) slides = g_array_new(FALSE, FALSE, sizeof(TsrSlide));
    solve_rooms(&solving, board, solution, slides);
    if (solving.cancelled) {
        tsr_error_set(error, TSR_ERROR_CANCELLED, "the search was cancelled");
        return NULL;
    }
    write_moves(solution, tsr_board_bounds(board), slides);
    return g_steal_pointer(&solution);
}

void tsr_solution_free(TsrSolution *solution)
{
    if (!solution)
        return;
    g_free(solution->moves);
    g_free(solution->text);
    g_free(solution);
}

TsrSolveResult tsr_solution_result(const TsrSolution *solution)
{
    return solution->result;
}

TsrScore tsr_solution_score(const TsrSolution *solution)
{
    return solution->score;
}

bool tsr_solution_breaks_ties(const TsrSolution *solution)
{
    return solution->result == TSR_SOLVE_SOLVED && !solution->has_ties;
}

const TsrMove *tsr_solution_moves(const TsrSolution *solution)
{
    return solution->moves;
}

const char *tsr_solution_text(const TsrSolution *solution)
{
    return solution->text;
}

int64_t tsr_solution_lower_bound(const TsrSolution *solution)
{
    return solution->bound;
}

uint64_t tsr_solution_positions(const TsrSolution *solution)
{
    return solution->positions;
}

TsrScoreVerdict tsr_solution_judge(const TsrSolution *solution, int64_t claim)
{
    if (claim < 1)
        return TSR_SCORE_VERDICT_UNKNOWN;
    if (solution->result == TSR_SOLVE_UNSOLVABLE || claim < solution->bound)
        return TSR_SCORE_VERDICT_IMPOSSIBLE;
    if (solution->result != TSR_SOLVE_SOLVED)
        return TSR_SCORE_VERDICT_UNKNOWN;
    return claim == solution->bound ? TSR_SCORE_VERDICT_BEST : TSR_SCORE_VERDICT_BEATABLE;
}
