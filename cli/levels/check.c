#include "frame/output.h"
#include "frame/progress.h"
#include "frame/terminal.h"
#include "levels/print/report.h"
#include "levels/subcommands.h"
#include "view/wording/numbers.h"

static const CliOption options[] = {
    {"solve", CLI_FLAG, NULL, "Also prove that each level can be won, and its creator's score"},
    {"time", CLI_NUMBER, "SECONDS", "With --solve, give up on a search after this long"},
    {"memory", CLI_SIZE, "SIZE", "With --solve, give up on a search past this (default 2GiB)"},
    {NULL},
};

static void print_report(const TsrReport *report, bool solved)
{
    for (size_t i = 0; i < tsr_report_count(report); i++)
        cli_print_report_item(report, i);
    size_t levels = tsr_report_level_count(report);
    size_t problems = tsr_report_tally(report, TSR_OUTCOME_PROBLEM);
    g_autofree char *level_count = view_grouped_count(levels);
    g_autofree char *problem_count = problems ? view_grouped_count(problems) : g_strdup("no");
    cli_print("%s %s level%s: %s problem%s.\n", solved ? "Checked and searched" : "Checked",
              level_count, levels == 1 ? "" : "s", problem_count, problems == 1 ? "" : "s");
}

static TsrSolver *new_solver(const CliCall *call)
{
    TsrSolver *solver = tsr_solver_new();
    tsr_solver_set_time_budget(solver, cli_number(call, "time", 0));
    tsr_solver_set_memory_budget(solver, cli_count(call, "memory", 0));
    return solver;
}

static int run(const CliCall *call)
{
    bool solve = cli_given(call, "solve");
    if (!solve && (cli_given(call, "time") || cli_given(call, "memory")))
        return cli_fail("--time and --memory are for --solve");
    g_autoptr(TsrStore) store = cli_open_store(call);
    if (!store)
        return CLI_FAILED;
    cli_catch_interrupt();
    TsrSolver *solver = solve ? new_solver(call) : NULL;
    TsrError error;
    g_autoptr(TsrReport) report =
        tsr_store_check(store, solver, cli_progress, (void *)"levels", &error);
    tsr_solver_free(solver);
    if (!report)
        return cli_report(&error);
    if (cli_given(call, "json"))
        cli_print_json(cli_report_json(report));
    else
        print_report(report, solve);
    return tsr_report_tally(report, TSR_OUTCOME_PROBLEM) > 0 ? CLI_NO : CLI_DONE;
}

const CliCommand cli_levels_check_command = {
    .name = "check",
    .summary = "Look for problems in the store",
    .details =
        "It finds unreadable files, missing and twice-placed levels, pages of more than 16, "
        "and UUIDs that disagree with their file names, and notes levels that Blockade plays "
        "differently. With --solve it also finds levels "
        "that can't be won, and creator scores that are impossible or can be beaten. It "
        "changes nothing. The exit status is 1 if there are problems.",
    .examples = "tessera levels check\n"
                "tessera levels check --solve --time 10",
    .options = {options},
    .run = run,
};
