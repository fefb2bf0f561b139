#include "frame/output.h"
#include "frame/progress.h"
#include "frame/terminal.h"
#include "levels/print/report.h"
#include "levels/subcommands.h"
#include "view/levels/import/report.h"

static const CliOption options[] = {
    {"replace", CLI_FLAG, NULL,
     "Where they differ, take the file's level; yours goes to the trash"},
    {"keep-both", CLI_FLAG, NULL, "In a conflict, add the file's level under a new UUID"},
    {"no-progress", CLI_FLAG, NULL, "Take a folder's levels and pages without its wins"},
    {NULL},
};

/* Faults come last, where they are seen. */
static void print_report(const TsrReport *report)
{
    for (size_t i = 0; i < tsr_report_count(report); i++)
        if (!view_outcome_is_fault(tsr_report_outcome(report, i)) &&
            !view_report_goes_unsaid(report, i))
            cli_print_report_item(report, i);
    cli_flush();
    for (size_t i = 0; i < tsr_report_count(report); i++)
        if (view_outcome_is_fault(tsr_report_outcome(report, i)))
            cli_note("%s: %s", tsr_report_path(report, i), tsr_report_message(report, i));
    if (tsr_report_tally(report, TSR_OUTCOME_CONFLICT) > 0)
        cli_note("to settle a conflict, import the file again with --replace or --keep-both");
}

static bool only_failed(const TsrReport *report)
{
    size_t problems = tsr_report_tally(report, TSR_OUTCOME_PROBLEM);
    return problems > 0 && problems == tsr_report_count(report);
}

static TsrReport *import(const CliCall *call, const TsrStore *store, TsrError *error)
{
    g_autofree const char **paths = g_new0(const char *, (size_t)cli_argument_count(call) + 1);
    for (int i = 0; i < cli_argument_count(call); i++)
        paths[i] = cli_argument(call, i);
    TsrConflictChoice choice = cli_given(call, "replace")     ? TSR_CONFLICT_REPLACE
                               : cli_given(call, "keep-both") ? TSR_CONFLICT_KEEP_BOTH
                                                              : TSR_CONFLICT_REPORT;
    if (cli_given(call, "no-progress"))
        return tsr_store_import_without_wins(store, paths, choice, cli_progress, (void *)"files",
                                             error);
    return tsr_store_import(store, paths, choice, cli_progress, (void *)"files", error);
}

static int run(const CliCall *call)
{
    if (!cli_at_most_one(call, "replace", "keep-both", NULL))
        return CLI_FAILED;
    g_autoptr(TsrStore) store = cli_open_store(call);
    if (!store)
        return CLI_FAILED;
    cli_catch_interrupt();
    TsrError error;
    g_autoptr(TsrReport) report = import(call, store, &error);
    if (!report) {
        int status = cli_report(&error);
        cli_note("what was imported so far stays; the same command again does the rest");
        return status;
    }
    if (cli_given(call, "json")) {
        cli_print_json(cli_report_json(report));
    } else {
        print_report(report);
        g_autofree char *last_line = view_report_last_line(report);
        if (!only_failed(report))
            cli_print("%s\n", last_line);
    }
    if (only_failed(report))
        return CLI_FAILED;
    size_t faults = tsr_report_tally(report, TSR_OUTCOME_PROBLEM) +
                    tsr_report_tally(report, TSR_OUTCOME_CONFLICT);
    return faults > 0 ? CLI_NO : CLI_DONE;
}

const CliCommand cli_levels_import_command = {
    .name = "import",
    .arguments = "PATH...",
    .least_arguments = 1,
    .most_arguments = CLI_MANY,
    .takes_paths = true,
    .summary = "Add level files, packs, another store or a Blockade folder",
    .details =
        "A single file becomes an unlisted level. A whole game brings its progress, and its "
        "pages go after your last. The files are never changed, and importing them again "
        "changes nothing.\n"
        "A pack's pages go after your last too. A newer edition updates them in place and keeps "
        "your scores; only a level that you have changed as well needs your choice.\n"
        "A conflict is a different board under a UUID that the store has. It is reported "
        "and left alone, unless you give --replace or --keep-both. A file with the same board "
        "that differs in anything else is reported too, and --replace takes it.\n"
        "The exit status is 1 if there were conflicts or some files could not be imported, "
        "and 2 if none could.",
    .examples = "tessera levels import friend.blevel\n"
                "tessera levels import friend.blevel --keep-both\n"
                "tessera levels import blockade --store old-game\n"
                "tessera levels import blockade --no-progress",
    .options = {options},
    .run = run,
};
