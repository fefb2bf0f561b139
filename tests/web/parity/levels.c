/* The generator and the solver. */

#include <inttypes.h>
#include <string.h>
#include <tessera/level.h>
#include <tessera/solver.h>

#include "parity.h"

bool answer_generate(const Case *asked)
{
    g_autoptr(TsrGenerator) generator = tsr_generator_new();
    tsr_generator_set_size(generator, (int)case_number(asked, "width"),
                           (int)case_number(asked, "height"));
    tsr_generator_set_mechanic(generator, (TsrMechanic)case_number(asked, "mechanic"));
    tsr_generator_set_moves(generator, (int)case_number(asked, "least"),
                            (int)case_number(asked, "most"));
    g_autoptr(TsrLevel) level =
        tsr_level_generate(generator, asked->random, NULL, NULL, asked->error);
    g_autofree char *text = level ? tsr_level_format(level, asked->error) : NULL;
    if (!text)
        return false;
    /* No seed decides a level's UUID. */
    char uuid[TSR_UUID_TEXT_SIZE];
    case_say(asked, "%s", text);
    g_string_replace(asked->answer, tsr_uuid_format(tsr_level_uuid(level), uuid), "", 0);
    return true;
}

bool answer_solve(const Case *asked)
{
    const char *text = case_text(asked, "level");
    g_autoptr(TsrLevel) level = tsr_level_parse(text, strlen(text), "a.level", asked->error);
    if (!level)
        return false;
    g_autoptr(TsrSolver) solver = tsr_solver_new();
    tsr_solver_set_threads(solver, 1);
    tsr_solver_set_metric(solver, (TsrMetric)case_number(asked, "metric"));
    g_autoptr(TsrSolution) solution =
        tsr_solver_solve(solver, tsr_level_board(level), NULL, NULL, asked->error);
    if (!solution)
        return false;
    bool solved = tsr_solution_result(solution) == TSR_SOLVE_SOLVED;
    TsrScore score = tsr_solution_score(solution);
    g_autofree char *file = tsr_level_file_name(level);
    case_say(asked, "%s: %s in %" PRId64 " moves and %" PRId64 " cells, of %" PRIu64 " positions",
             file, solved ? tsr_solution_text(solution) : "unsolved", score.moves, score.distance,
             tsr_solution_positions(solution));
    return true;
}
