#include <inttypes.h>
#include <tessera/other-game.h>
#include <tessera/solver.h>

#include "commands.h"
#include "frame/output.h"
#include "frame/progress.h"
#include "frame/terminal.h"
#include "levels/open.h"
#include "levels/print/board.h"
#include "levels/print/entry.h"
#include "view/board/wording.h"
#include "view/levels/wording.h"

typedef struct {
    const TsrLevel *level;
    const TsrBoard *position;
    TsrMetric metric;
    TsrSolution *solution;
    int64_t claim; /* the creator's score in the metric, or 0 */
} Answer;

static bool show_progress(uint64_t bound, uint64_t total, void *data)
{
    const Answer *answer = data;
    g_autofree char *text = view_spell_lower_bound(answer->metric, (int64_t)bound);
    return cli_status("Searching: %s", text);
}

static void print_json(const Answer *answer)
{
    static const char *const results[] = {"solved", "unsolvable", "gave-up", "gave-up"};
    static const char *const budgets[] = {NULL, NULL, "time", "memory"};
    static const char *const verdicts[] = {NULL, "best", "beatable", "impossible"};
    const TsrSolution *solution = answer->solution;
    TsrSolveResult result = tsr_solution_result(solution);
    TsrScore score = tsr_solution_score(solution);
    bool solved = result == TSR_SOLVE_SOLVED;
    cli_print_json(json_pack(
        "{s:s, s:o?, s:o?, s:s?, s:o?, s:s?, s:s?, s:o?}", "result", results[result], "moves",
        solved ? json_integer(score.moves) : NULL, "distance",
        solved ? json_integer(score.distance) : NULL, "solution",
        solved ? tsr_solution_text(solution) : NULL, "lower-bound",
        result == TSR_SOLVE_UNSOLVABLE ? NULL : json_integer(tsr_solution_lower_bound(solution)),
        "budget", budgets[result], "verdict", verdicts[tsr_solution_judge(solution, answer->claim)],
        "ties-broken", solved ? json_boolean(tsr_solution_breaks_ties(solution)) : NULL));
}

static void print_board(const Answer *answer)
{
    TsrBounds bounds = tsr_board_bounds(answer->position);
    g_autofree char *name = cli_name_text(tsr_level_name(answer->level));
    cli_print("%s%s%s\n\n", cli_style(CLI_BOLD), name, cli_style(CLI_PLAIN));
    if (bounds.width * 4 + 4 > cli_columns())
        return;
    g_autofree char *drawing = cli_draw_board(answer->position, NULL);
    cli_print("%s\n", drawing);
}

static void print_headline(CliStyle style, const char *headline, const char *rest)
{
    cli_print("%s%s%s%s\n", cli_style(style), headline, cli_style(CLI_PLAIN), rest);
}

static void print_solved(const Answer *answer)
{
    g_autofree char *score = view_spell_score(tsr_solution_score(answer->solution));
    g_autofree char *rest = g_strdup_printf(
        " in %s. No solution %s.", score,
        answer->metric == TSR_METRIC_MOVES ? "has fewer moves" : "covers less distance");
    print_headline(CLI_GREEN, "Solved", rest);
    if (tsr_solution_score(answer->solution).moves > 0)
        cli_print("%s\n", tsr_solution_text(answer->solution));
    if (!tsr_solution_breaks_ties(answer->solution))
        cli_print("A budget ran out before ties were broken: one %s.\n",
                  answer->metric == TSR_METRIC_MOVES ? "of as many moves may cover less distance"
                                                     : "of the same distance may have fewer moves");
}

static void print_gave_up(const Answer *answer)
{
    bool late = tsr_solution_result(answer->solution) == TSR_SOLVE_OUT_OF_TIME;
    g_autofree char *bound =
        view_spell_lower_bound(answer->metric, tsr_solution_lower_bound(answer->solution));
    g_autofree char *rest =
        g_strdup_printf(" at the %s budget (--%s). Any solution takes %s.",
                        late ? "time" : "memory", late ? "time" : "memory", bound);
    print_headline(CLI_YELLOW, "Gave up", rest);
}

static void print_text(const Answer *answer)
{
    static const char *const verdicts[] = {NULL, "is the best there is", "can be beaten",
                                           "is impossible"};
    if (cli_is_terminal())
        print_board(answer);
    TsrSolveResult result = tsr_solution_result(answer->solution);
    if (result == TSR_SOLVE_SOLVED)
        print_solved(answer);
    else if (result == TSR_SOLVE_UNSOLVABLE)
        print_headline(CLI_RED, "Unsolvable", ": no moves power every plate.");
    else
        print_gave_up(answer);
    const char *verdict = verdicts[tsr_solution_judge(answer->solution, answer->claim)];
    if (verdict)
        cli_print("The creator's %s of %" PRId64 " %s.\n",
                  answer->metric == TSR_METRIC_MOVES ? "score" : "distance", answer->claim,
                  verdict);
}

static int solve(const CliCall *call, const TsrLevel *level, const TsrBoard *position)
{
    static const int statuses[] = {CLI_DONE, CLI_NO, CLI_FAILED, CLI_FAILED};
    Answer answer = {level, position, (TsrMetric)cli_count(call, "minimize", TSR_METRIC_MOVES)};
    TsrScore claim = tsr_level_creator_score(level);
    if (!cli_given(call, "after"))
        answer.claim = answer.metric == TSR_METRIC_MOVES ? claim.moves : claim.distance;

    TsrSolver *solver = tsr_solver_new();
    tsr_solver_set_metric(solver, answer.metric);
    tsr_solver_set_time_budget(solver, cli_number(call, "time", 0));
    tsr_solver_set_memory_budget(solver, cli_count(call, "memory", 0));
    tsr_solver_set_threads(solver, (unsigned)cli_count(call, "threads", 0));
    cli_catch_interrupt();
    TsrError error;
    answer.solution = tsr_solver_solve(solver, position, show_progress, &answer, &error);
    tsr_solver_free(solver);
    if (!answer.solution)
        return cli_report(&error);

    if (cli_given(call, "json"))
        print_json(&answer);
    else
        print_text(&answer);
    int status = statuses[tsr_solution_result(answer.solution)];
    tsr_solution_free(answer.solution);
    return status;
}

/* The board after the moves, which may be NULL. */
static TsrBoard *position_after(const TsrLevel *level, const char *moves, TsrError *error)
{
    TsrGame *game =
        tsr_level_check_playable(level, error) ? tsr_game_new(tsr_level_board(level), error) : NULL;
    bool played = game && (!moves || tsr_game_replay(game, moves, error));
    TsrBoard *position = played ? tsr_game_position(game) : NULL;
    tsr_game_free(game);
    return position;
}

static int run(const CliCall *call)
{
    TsrLevel *level = cli_read_level(call, cli_argument(call, 0));
    if (!level)
        return CLI_FAILED;
    TsrError error;
    TsrBoard *position = position_after(level, cli_text(call, "after"), &error);
    g_autofree char *name = cli_name_text(tsr_level_name(level));
    int status = position ? solve(call, level, position) : cli_fail("%s: %s", name, error.message);
    tsr_board_free(position);
    tsr_level_free(level);
    return status;
}

static const CliOption options[] = {
    {"minimize", CLI_CHOICE, "moves|distance", "What to make least (default: moves)"},
    {"after", CLI_TEXT, "MOVES", "Start from where these moves leave the blocks"},
    {"time", CLI_NUMBER, "SECONDS", "Give up after this long (default: never)"},
    {"memory", CLI_SIZE, "SIZE", "Give up rather than use more (default: 2GiB)"},
    {"threads", CLI_COUNT, "N", "Search on this many threads (default: one for each core)", 1,
     1024},
    {NULL},
};

const CliCommand cli_solve_command = {
    .name = "solve",
    .arguments = "LEVEL",
    .least_arguments = 1,
    .most_arguments = 1,
    .takes_paths = true,
    .summary = "Find a level's best solution, or prove that it has none",
    .details =
        "A solution is only ever given with proof that none is better. Of those with the fewest "
        "moves it is the shortest in distance, and the other way round. It is also compared "
        "with the creator's score. A search that reaches its budget gives up, and says how "
        "long a solution would have to be.\n"
        "The exit status is 0 if the level is solved, 1 if it is unsolvable, and 2 if the "
        "search gave up.\n" CLI_LEVEL_HELP,
    .examples = "tessera solve 16\n"
                "tessera solve 16 --minimize distance\n"
                "tessera solve 48 --time 10 --memory 256M --json",
    .options = {options, cli_store_options},
    .run = run,
};
