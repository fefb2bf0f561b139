#include <locale.h>
#include <signal.h>

#include "commands.h"
#include "frame/output.h"
#include "frame/progress.h"

static const CliOption options[] = {
    {"version", CLI_FLAG, NULL, "Show the version"},
    {NULL},
};

static const CliCommand *const commands[] = {
    &cli_spin_command,   &cli_wheels_command, &cli_teams_command,  &cli_raffle_command,
    &cli_roll_command,   &cli_odds_command,   &cli_codes_command,  &cli_series_command,
    &cli_tokens_command, &cli_serve_command,  &cli_uuid_command,   &cli_levels_command,
    &cli_play_command,   &cli_solve_command,  &cli_backup_command, NULL,
};

static int show_version(const CliCall *call)
{
    if (!cli_given(call, "version"))
        return cli_fail("name a command; 'tessera --help' lists them");
    if (cli_given(call, "json"))
        cli_print_json(json_pack("{ss}", "version", tsr_version()));
    else
        cli_print("tessera %s\n", tsr_version());
    return CLI_DONE;
}

static const CliCommand tessera = {
    .name = "tessera",
    .summary = "A spinner, dice, unique codes and a level store for games",
    .details = "On a terminal the output is for people. Piped, it is one result to a line. The "
               "exit status is 0 when done, 1 when the answer is no, 2 when refused or failed, "
               "and 130 after Ctrl-C.\n"
               "Saved wheels, the ledger and levels are kept in $TESSERA_HOME, by default "
               "~/.local/share/tessera. Set NO_COLOR to turn colour off.",
    .examples = "tessera spin Ada Ben Cleo\n"
                "tessera odds 4d6kh3\n"
                "tessera codes --count 10\n"
                "tessera levels list",
    .options = {options},
    .commands = commands,
    .run = show_version,
};

int main(int argc, char **argv)
{
    /* Only the character set follows the locale: numbers are spelled one way everywhere. */
    setlocale(LC_CTYPE, "");
    /* A closed pipe and a file size limit then show as failed writes, which are handled. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    tsr_set_wait_func(cli_wait, NULL);
    return cli_finish_output(cli_run(&tessera, argc, argv));
}
