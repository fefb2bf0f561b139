/* Makes a whole level of a generated board. */
#include <tessera/level.h>

#include "base/error.h"
#include "internal/autoptr.h"

/* The caller's callback, and what it was last told. */
typedef struct {
    TsrProgressFunc func;
    void *data;
    uint64_t tried, total;
} Progress;

static bool count_boards(uint64_t tried, uint64_t total, void *data)
{
    Progress *progress = data;
    progress->tried = tried;
    progress->total = total;
    return !progress->func || progress->func(tried, total, progress->data);
}

static bool repeat_count(uint64_t bound, uint64_t total, void *data)
{
    const Progress *progress = data;
    return count_boards(progress->tried, progress->total, data);
}

/* Makes the proved best in one metric the creator's score. */
static bool prove(TsrLevel *level, TsrMetric metric, Progress *progress, TsrError *error)
{
    g_autoptr(TsrSolver) solver = tsr_solver_new();
    tsr_solver_set_metric(solver, metric);
    g_autoptr(TsrSolution) solution =
        tsr_solver_solve(solver, tsr_level_board(level), repeat_count, progress, error);
    if (!solution)
        return false;
    if (tsr_solution_result(solution) != TSR_SOLVE_SOLVED)
        return TSR_FAIL(
            error, TSR_ERROR_LIMIT,
            "proving the level's best score takes too much memory; try fewer blocks or tiles");
    return tsr_level_record_creator_win(level, tsr_solution_text(solution), error);
}

static bool sign(TsrLevel *level, TsrError *error)
{
    static const char *const creators[] = {"Tessera", NULL};
    char fingerprint[TSR_FINGERPRINT_SIZE];
    tsr_board_fingerprint(tsr_level_board(level), fingerprint);
    g_autofree char *name = g_strdup_printf("Puzzle %.6s", fingerprint);
    return tsr_level_set_name(level, name, error) && tsr_level_set_creators(level, creators, error);
}

TsrLevel *tsr_level_generate(const TsrGenerator *generator, TsrRandom *random,
                             TsrProgressFunc progress, void *data, TsrError *error)
{
    Progress told = {progress, data};
    g_autoptr(TsrLevel) level = tsr_level_new(error);
    g_autoptr(TsrBoard) board =
        level ? tsr_generator_make(generator, random, count_boards, &told, error) : NULL;
    if (!board)
        return NULL;
    tsr_level_set_board(level, board);
    bool whole = sign(level, error) && prove(level, TSR_METRIC_MOVES, &told, error) &&
                 prove(level, TSR_METRIC_DISTANCE, &told, error);
    return whole ? g_steal_pointer(&level) : NULL;
}
