#include "codes/shape.h"
#include "codes/stream.h"
#include "commands.h"
#include "common/output.h"
#include "common/progress.h"
#include "common/terminal.h"
#include "series/report.h"

/* The series that the first argument names. NULL after a message. */
static TsrSeries *open_series(const CliCall *call)
{
    TsrError error;
    g_autoptr(TsrLedger) ledger = tsr_ledger_open(cli_text(call, "ledger"), 0, &error);
    if (!ledger && error.code == TSR_ERROR_NOT_FOUND && !cli_given(call, "ledger")) {
        cli_fail("there is no series yet; 'tessera series create NAME' starts one");
        return NULL;
    }
    TsrSeries *series = ledger ? tsr_series_open(ledger, cli_argument(call, 0), &error) : NULL;
    if (!series)
        cli_report(&error);
    return series;
}

static int create(const CliCall *call)
{
    g_autoptr(TsrShape) shape = cli_shape(call);
    if (!shape)
        return CLI_FAILED;
    TsrError error;
    g_autoptr(TsrLedger) ledger =
        tsr_ledger_open(cli_text(call, "ledger"), TSR_LEDGER_CREATE, &error);
    g_autoptr(TsrSeries) series =
        ledger ? tsr_series_create(ledger, cli_argument(call, 0), shape, &error) : NULL;
    if (!series)
        return cli_report(&error);
    bool as_json = cli_given(call, "json");
    return as_json || cli_is_terminal() ? cli_print_series(series, as_json) : CLI_DONE;
}

static int issue(const CliCall *call)
{
    g_autoptr(TsrSeries) series = cli_stream_check(call) ? open_series(call) : NULL;
    if (!series)
        return CLI_FAILED;
    TsrError error;
    g_autoptr(TsrCodes) codes = tsr_series_issue(series, cli_count(call, "count", 1), cli_progress,
                                                 (void *)"codes filtered", &error);
    return codes ? cli_stream_codes(call, codes) : cli_report(&error);
}

/* A code with spaces in it may come as several arguments. */
static char *typed_code(const CliCall *call)
{
    GString *typed = g_string_new(cli_argument(call, 1));
    for (int i = 2; i < cli_argument_count(call); i++)
        g_string_append_printf(typed, " %s", cli_argument(call, i));
    return g_string_free(typed, false);
}

static int judge(const CliCall *call, bool redeeming)
{
    g_autofree char *typed = typed_code(call);
    /* A verdict repeats what was typed, and an address may hold a password. */
    if (strstr(typed, "postgresql://") || strstr(typed, "postgres://"))
        return cli_fail("put --ledger before the address of a ledger");
    g_autoptr(TsrSeries) series = open_series(call);
    if (!series)
        return CLI_FAILED;
    TsrError error;
    g_autoptr(TsrCodeVerdict) verdict =
        (redeeming ? tsr_series_redeem : tsr_series_check)(series, typed, &error);
    if (!verdict)
        return cli_report(&error);
    bool accepted = redeeming ? tsr_code_verdict_status(verdict) == TSR_CODE_STATUS_REDEEMED
                              : tsr_code_verdict_serial(verdict) != 0;
    cli_print_verdict(verdict, accepted, cli_given(call, "json"));
    return accepted ? CLI_DONE : CLI_NO;
}

static int check(const CliCall *call)
{
    return judge(call, false);
}

static int redeem(const CliCall *call)
{
    return judge(call, true);
}

static int show(const CliCall *call)
{
    g_autoptr(TsrSeries) series = open_series(call);
    return series ? cli_print_series(series, cli_given(call, "json")) : CLI_FAILED;
}

static int list(const CliCall *call)
{
    TsrError error;
    g_autoptr(TsrLedger) ledger = tsr_ledger_open(cli_text(call, "ledger"), 0, &error);
    if (!ledger && (error.code != TSR_ERROR_NOT_FOUND || cli_given(call, "ledger")))
        return cli_report(&error);
    return cli_print_series_list(ledger, cli_given(call, "json"));
}

static int advance(const CliCall *call)
{
    const char *code = cli_text(call, "past");
    if (cli_given(call, "count") == (code != NULL))
        return cli_fail("give either --past CODE or --count N");
    g_autoptr(TsrSeries) series = open_series(call);
    if (!series)
        return CLI_FAILED;
    TsrError error;
    uint64_t before = tsr_series_issued(series);
    void *unit = (void *)"codes";
    bool moved = code ? tsr_series_advance_past(series, code, cli_given(call, "force"),
                                                cli_progress, unit, &error)
                      : tsr_series_advance_to(series, cli_count(call, "count", 0), cli_progress,
                                              unit, &error);
    if (!moved && error.code == TSR_ERROR_LIMIT)
        return cli_fail("%s; if it is right, add --force", error.message);
    if (!moved)
        return cli_report(&error);
    if (tsr_series_issued(series) == before)
        cli_note("the counter was past that already");
    return cli_print_series(series, cli_given(call, "json"));
}

static const CliCommand create_command = {
    .name = "create",
    .arguments = "NAME",
    .least_arguments = 1,
    .most_arguments = 1,
    .summary = "Start a series, with a shape and a new secret key",
    .details = "The shape is fixed for good. Its elements, blocked words and excluded codes are "
               "copied into the ledger, so their files are not needed again.",
    .examples = "tessera series create ids\n"
                "tessera series create spring --preset crockford --pattern 'SALE-####-####' "
                "--check-char",
    .options = {cli_shape_options},
    .run = create,
};

static const CliOption issue_options[] = {
    {"count", CLI_COUNT, "N", "How many to issue (default 1)"},
    {NULL},
};

static const CliCommand issue_command = {
    .name = "issue",
    .arguments = "NAME",
    .least_arguments = 1,
    .most_arguments = 1,
    .summary = "Give out codes that the series has never given before",
    .details = "All the codes are reserved in the ledger before the first is printed. A crash, "
               "Ctrl-C or a closed pipe skips the rest, and never repeats one. The ledger does not "
               "keep the codes, so save the output.",
    .examples = "tessera series issue ids\n"
                "tessera series issue spring --count 50000 --format csv > vouchers.csv",
    .options = {issue_options, cli_stream_options},
    .run = issue,
};

static const CliCommand check_command = {
    .name = "check",
    .arguments = "NAME CODE",
    .least_arguments = 2,
    .most_arguments = CLI_MANY,
    .summary = "Say whether a code was issued, and its serial number",
    .details = "Spaces and dashes are forgiven, and so are case and look-alikes where the shape "
               "allows. The exit status is 0 if the code was issued, redeemed or not, and else 1. "
               "Put -- before a code that starts with a dash.",
    .examples = "tessera series check spring 'sale 7k2m 9xq4t'",
    .run = check,
};

static const CliCommand redeem_command = {
    .name = "redeem",
    .arguments = "NAME CODE",
    .least_arguments = 2,
    .most_arguments = CLI_MANY,
    .summary = "Use a code up; this succeeds exactly once",
    .details = "The code is read as 'check' reads it. The exit status is 1 if it was not issued or "
               "is already redeemed, however many race for it.",
    .examples = "tessera series redeem spring SALE-7K2M-9XQ4T",
    .run = redeem,
};

static const CliCommand show_command = {
    .name = "show",
    .arguments = "NAME",
    .least_arguments = 1,
    .most_arguments = 1,
    .summary = "Show a series' shape and counts",
    .details = "It never shows the key.",
    .examples = "tessera series show spring",
    .run = show,
};

static const CliCommand list_command = {
    .name = "list",
    .summary = "List the series in the ledger",
    .details = "Piped, it prints one name to a line.",
    .examples = "tessera series list\n"
                "tessera series list --ledger postgresql://shop@db.example.com/shop",
    .run = list,
};

static const CliOption advance_options[] = {
    {"past", CLI_TEXT, "CODE", "The last code that was issued"},
    {"count", CLI_COUNT, "N", "How many codes were issued in all, or more"},
    {"force", CLI_FLAG, NULL, "Accept a code that lies suspiciously far ahead"},
    {NULL},
};

static const CliCommand advance_command = {
    .name = "advance",
    .arguments = "NAME",
    .least_arguments = 1,
    .most_arguments = 1,
    .summary = "Move the counter on, after restoring a backup",
    .details = "A restored ledger would repeat the codes issued since its backup. Before issuing "
               "again, move it past the last of them, or to a count that is surely high enough. "
               "The codes in between then count as issued. The counter never moves back.",
    .examples = "tessera series advance spring --past SALE-7K2M-9XQ4T\n"
                "tessera series advance spring --count 60000",
    .options = {advance_options},
    .run = advance,
};

static const CliOption ledger_options[] = {
    {"ledger", CLI_PATH, "FILE|URL", "An SQLite file, or postgresql://USER@HOST/DATABASE"},
    {NULL},
};

static const CliCommand *const commands[] = {
    &create_command, &issue_command, &check_command,   &redeem_command,
    &show_command,   &list_command,  &advance_command, NULL,
};

const CliCommand cli_series_command = {
    .name = "series",
    .summary = "Codes that never repeat across runs or machines, and can be checked",
    .details = "A series is a shape, a secret key and a counter, kept in a ledger. By default that "
               "is ledger.sqlite in the data folder, which only you can read. For many machines, "
               "keep it in PostgreSQL.\n"
               "Back the ledger up, since no code can be checked without it. After restoring it, "
               "run 'advance', or it will repeat codes.",
    .examples = "tessera series create spring --preset crockford --pattern 'SALE-####-####'\n"
                "tessera series issue spring --count 100\n"
                "tessera series redeem spring SALE-7K2M-9XQ4",
    .options = {ledger_options},
    .commands = commands,
};
