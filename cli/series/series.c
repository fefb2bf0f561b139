#include "codes/shape.h"
#include "codes/stream.h"
#include "commands.h"
#include "frame/output.h"
#include "frame/progress.h"
#include "frame/terminal.h"
#include "series/ledger.h"
#include "series/report.h"
#include "view/wording/numbers.h"

static int create(const CliCall *call)
{
    g_autoptr(TsrShape) shape = cli_shape(call);
    if (!shape)
        return CLI_FAILED;
    TsrError error;
    g_autoptr(TsrLedger) ledger = cli_open_ledger(call, TSR_LEDGER_CREATE, &error);
    g_autoptr(TsrSeries) series =
        ledger ? tsr_series_create(ledger, cli_argument(call, 0), shape, &error) : NULL;
    if (!series)
        return cli_report(&error);
    bool as_json = cli_given(call, "json");
    int status = as_json || cli_is_terminal() ? cli_print_series(series, as_json) : CLI_DONE;
    g_clear_pointer(&series, tsr_series_free);
    g_clear_pointer(&ledger, tsr_ledger_free);
    if (cli_output_was_lost())
        cli_note("series '%s' was created", cli_argument(call, 0));
    return status;
}

static int issue(const CliCall *call)
{
    g_autoptr(TsrSeries) series = cli_stream_check(call) ? cli_open_series(call) : NULL;
    if (!series)
        return CLI_FAILED;
    TsrError error;
    uint64_t count = cli_count(call, "count", 1);
    g_autoptr(TsrCodes) codes =
        tsr_series_issue(series, count, cli_progress, (void *)"codes filtered", &error);
    g_clear_pointer(&series, tsr_series_free);
    if (!codes)
        return cli_report(&error);
    int status = cli_stream_codes(call, codes);
    if (cli_output_was_lost() && count > 0) {
        g_autofree char *grouped = view_grouped_count(count);
        cli_note("%s %s issued, and any that did not reach the output cannot be printed again",
                 grouped, count == 1 ? "code was" : "codes were");
    }
    return status;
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
    g_autoptr(TsrSeries) series = cli_open_series(call);
    if (!series)
        return CLI_FAILED;
    TsrError error;
    g_autoptr(TsrCodeVerdict) verdict =
        (redeeming ? tsr_series_redeem : tsr_series_check)(series, typed, &error);
    g_clear_pointer(&series, tsr_series_free);
    if (!verdict)
        return cli_report(&error);
    bool accepted = redeeming ? tsr_code_verdict_status(verdict) == TSR_CODE_STATUS_REDEEMED
                              : tsr_code_verdict_serial(verdict) != 0;
    cli_print_verdict(verdict, accepted, cli_given(call, "json"));
    if (cli_output_was_lost() && redeeming)
        cli_note("%s", tsr_code_verdict_message(verdict));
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
    g_autoptr(TsrSeries) series = cli_open_series(call);
    return series ? cli_print_series(series, cli_given(call, "json")) : CLI_FAILED;
}

static int list(const CliCall *call)
{
    TsrError error;
    g_autoptr(TsrLedger) ledger = cli_open_ledger(call, 0, &error);
    if (!ledger && (error.code != TSR_ERROR_NOT_FOUND || cli_given(call, "ledger")))
        return cli_report(&error);
    return cli_print_series_list(ledger, cli_given(call, "json"));
}

static int advance(const CliCall *call)
{
    const char *code = cli_text(call, "past");
    if (cli_given(call, "count") == (code != NULL))
        return cli_fail("give either --past CODE or --count N");
    g_autoptr(TsrSeries) series = cli_open_series(call);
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
    uint64_t after = tsr_series_issued(series);
    if (after == before)
        cli_note("the counter was past that already");
    int status = cli_print_series(series, cli_given(call, "json"));
    g_clear_pointer(&series, tsr_series_free);
    if (cli_output_was_lost() && after > before) {
        g_autofree char *grouped = view_grouped_count(after);
        cli_note("the series was advanced, and has issued %s in all", grouped);
    }
    return status;
}

static int backup(const CliCall *call)
{
    g_autoptr(TsrLedger) ledger = cli_open_existing_ledger(call);
    if (!ledger)
        return CLI_FAILED;
    const char *path = cli_argument(call, 0);
    TsrError error;
    bool made = tsr_ledger_backup(ledger, path, &error);
    g_clear_pointer(&ledger, tsr_ledger_free);
    if (!made)
        return cli_report(&error);
    g_autofree char *visible = cli_visible(path);
    if (cli_given(call, "json"))
        cli_print_json(json_pack("{so}", "file", cli_json_text(path)));
    else if (cli_is_terminal())
        cli_print("Backed up to %s, which only you can read\n", visible);
    if (cli_output_was_lost())
        cli_note("the backup was made");
    return CLI_DONE;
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

static const CliCommand backup_command = {
    .name = "backup",
    .arguments = "FILE",
    .least_arguments = 1,
    .most_arguments = 1,
    .takes_paths = true,
    .summary = "Copy the ledger to a new file that only you can read",
    .details = "The ledger may be in use, and may be in PostgreSQL. The copy is an SQLite ledger "
               "with every series and its key. A damaged ledger is refused, and no file is "
               "replaced.",
    .examples = "tessera series backup monday.sqlite\n"
                "tessera series list --ledger monday.sqlite",
    .run = backup,
};

static const CliCommand *const commands[] = {
    &create_command,  &issue_command,  &check_command,
    &redeem_command,  &show_command,   &list_command,
    &advance_command, &backup_command, NULL,
};

const CliCommand cli_series_command = {
    .name = "series",
    .summary = "Codes that never repeat across runs or machines, and can be checked",
    .details =
        "A series is a shape, a secret key and a counter, kept in a ledger. By default that "
        "is ledger.sqlite in the data folder, which only you can read. For many machines, "
        "keep it in PostgreSQL.\n"
        "Keep a 'backup', since no code can be checked without the ledger. After restoring one, "
        "run 'advance', or it will repeat codes.",
    .examples = "tessera series create spring --preset crockford --pattern 'SALE-####-####'\n"
                "tessera series issue spring --count 100\n"
                "tessera series redeem spring SALE-7K2M-9XQ4",
    .options = {cli_ledger_options},
    .commands = commands,
};
