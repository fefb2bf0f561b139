#include "series/ledger.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "frame/output.h"

const CliOption cli_ledger_options[] = {
    {"ledger", CLI_PATH, "FILE|URL", "An SQLite file, or postgresql://USER@HOST/DATABASE"},
    {NULL},
};

void cli_fill_closed_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDONLY | O_CLOEXEC);
}

TsrLedger *cli_open_ledger(const CliCall *call, unsigned flags, TsrError *error)
{
    cli_fill_closed_streams();
    TsrLedger *ledger =
        tsr_ledger_open(cli_text(call, "ledger"), flags | TSR_LEDGER_ON_DEMAND, error);
    if (ledger && tsr_ledger_warning(ledger))
        cli_note("warning: %s", tsr_ledger_warning(ledger));
    return ledger;
}

TsrLedger *cli_open_existing_ledger(const CliCall *call)
{
    TsrError error;
    TsrLedger *ledger = cli_open_ledger(call, 0, &error);
    if (!ledger && error.code == TSR_ERROR_NOT_FOUND && !cli_given(call, "ledger"))
        cli_fail("there is no series yet; 'tessera series create NAME' starts one");
    else if (!ledger)
        cli_report(&error);
    return ledger;
}

TsrSeries *cli_open_series(const CliCall *call)
{
    g_autoptr(TsrLedger) ledger = cli_open_existing_ledger(call);
    if (!ledger)
        return NULL;
    TsrError error;
    TsrSeries *series = tsr_series_open(ledger, cli_argument(call, 0), &error);
    if (!series)
        cli_report(&error);
    return series;
}

bool cli_output_was_lost(void)
{
    struct pollfd output = {STDOUT_FILENO};
    return !cli_flush() && !(poll(&output, 1, 0) > 0 && output.revents & (POLLERR | POLLHUP));
}

static void append_word(GString *line, const char *word)
{
    bool plain = *word && !word[strspn(word, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_./")];
    g_autofree char *quoted = plain ? g_strdup(word) : g_shell_quote(word);
    g_string_append_printf(line, " %s", quoted);
}

char *cli_ledger_command_line(const CliCall *call, const char *command, const char *const *options)
{
    const char *name = cli_argument(call, 0);
    GString *line = g_string_new("tessera ");
    g_string_append(line, command);
    if (*name != '-')
        append_word(line, name);
    for (; *options; options++)
        append_word(line, *options);
    if (cli_given(call, "ledger")) {
        append_word(line, "--ledger");
        append_word(line, cli_text(call, "ledger"));
    }
    if (*name == '-') {
        append_word(line, "--");
        append_word(line, name);
    }
    return g_string_free(line, false);
}
