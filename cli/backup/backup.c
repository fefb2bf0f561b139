#include "backup/settings.h"
#include "commands.h"
#include "frame/output.h"
#include "frame/progress.h"
#include "frame/terminal.h"
#include "internal/autoptr.h"
#include "levels/print/report.h"
#include "view/backup/wording.h"

static char *choose_path(const char *given)
{
    g_autofree char *name = view_backup_file_name();
    if (!given)
        return g_steal_pointer(&name);
    return g_file_test(given, G_FILE_TEST_IS_DIR) ? g_build_filename(given, name, NULL)
                                                  : g_strdup(given);
}

static int run_save(const CliCall *call)
{
    g_autofree char *path = choose_path(cli_argument(call, 0));
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR) && !cli_given(call, "replace"))
        return cli_fail("%s exists already; add --replace to replace it", path);
    g_autofree char *settings = cli_pack_settings();
    cli_catch_interrupt();
    TsrError error;
    if (!tsr_backup_write(NULL, path, settings, cli_progress, (void *)"files", &error))
        return cli_report(&error);
    if (cli_given(call, "json"))
        cli_print_json(json_pack("{so}", "path", cli_json_text(path)));
    else
        cli_note("wrote %s", path);
    return settings ? CLI_DONE : CLI_NO;
}

static void print_lines(GStrv lines)
{
    for (char **line = lines; *line; line++) {
        g_autofree char *visible = cli_visible(*line);
        cli_print("%s\n", visible);
    }
    g_strfreev(lines);
}

static void print_outcome(ViewBackupOutcome outcome)
{
    g_autofree char *summary = view_backup_summary(outcome);
    print_lines(g_strsplit(summary, "\n", -1));
    print_lines(view_backup_remarks(outcome, false));
    cli_flush();
    g_auto(GStrv) problems = view_backup_remarks(outcome, true);
    for (char **problem = problems; *problem; problem++)
        cli_note("%s", *problem);
}

static void print_outcome_json(ViewBackupOutcome outcome)
{
    const ViewSettingsMerge *settings = outcome.settings;
    json_t *json = cli_report_json(outcome.report);
    json_object_set_new(
        json, "settings",
        json_pack("{sI ss? so}", "taken", (json_int_t)settings->taken, "wheel", settings->wheel,
                  "problem", settings->problem ? cli_json_text(settings->problem) : json_null()));
    cli_print_json(json);
}

static int run_load(const CliCall *call)
{
    cli_catch_interrupt();
    TsrError error;
    g_autofree char *text = NULL;
    g_autoptr(TsrReport) report = cli_carry_over_settings(&error)
                                      ? tsr_backup_load(NULL, cli_argument(call, 0), &text,
                                                        cli_progress, (void *)"files", &error)
                                      : NULL;
    if (!report) {
        int status = cli_report(&error);
        if (error.code == TSR_ERROR_CANCELLED)
            cli_note("what was loaded so far stays; the same command again does the rest");
        return status;
    }
    g_auto(ViewSettingsMerge) settings = cli_merge_settings(text);
    ViewBackupOutcome outcome = {report, &settings};
    if (cli_given(call, "json"))
        print_outcome_json(outcome);
    else
        print_outcome(outcome);
    return view_backup_problem_count(outcome) > 0 ? CLI_NO : CLI_DONE;
}

static const CliOption save_options[] = {
    {"replace", CLI_FLAG, NULL, "Replace a file that has this name"},
    {NULL},
};

static const CliCommand save_command = {
    .name = "save",
    .arguments = "[FILE]",
    .most_arguments = 1,
    .takes_paths = true,
    .summary = "Write everything but the ledger and undrawn raffles to one file",
    .details = "Without FILE, or if it is a folder, the file is named by today's date.\n"
               "The exit status is 1 if the app's settings could not be read, and are left out.",
    .examples = "tessera backup save\n"
                "tessera backup save laptop.tessera-backup --replace",
    .options = {save_options},
    .run = run_save,
};

static const CliCommand load_command = {
    .name = "load",
    .arguments = "FILE",
    .least_arguments = 1,
    .most_arguments = 1,
    .takes_paths = true,
    .summary = "Add what a backup holds to what is here",
    .details = "Where the two differ, both are kept. Loading a file again changes nothing.\n"
               "An open window of the app would write its own settings over the backup's, so close "
               "it first, or use its menu.\n"
               "The exit status is 1 if something in the backup was left out.",
    .examples = "tessera backup load phone.tessera-backup",
    .run = run_load,
};

static const CliCommand *const commands[] = {&save_command, &load_command, NULL};

const CliCommand cli_backup_command = {
    .name = "backup",
    .summary = "Save wheels, levels and settings as one file, or load one",
    .details = "The app and the browser make and load the same file. It never holds the ledger: "
               "'tessera series backup' copies that. Nor does it hold a sealed raffle until that "
               "is drawn.",
    .examples = "tessera backup save laptop.tessera-backup\n"
                "tessera backup load laptop.tessera-backup",
    .commands = commands,
};
