#include "codes/shape.h"
#include "commands.h"
#include "frame/output.h"
#include "frame/terminal.h"
#include "series/ledger.h"
#include "series/print-series.h"
#include "series/subcommands.h"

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
    if (cli_output_was_lost())
        cli_note("series '%s' was created", cli_argument(call, 0));
    return status;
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

static const CliCommand *const commands[] = {
    &create_command,
    &cli_series_issue_command,
    &cli_series_check_command,
    &cli_series_redeem_command,
    &cli_series_unredeem_command,
    &cli_series_batches_command,
    &cli_series_reprint_command,
    &cli_series_cards_command,
    &cli_series_cancel_command,
    &cli_series_report_command,
    &show_command,
    &list_command,
    &cli_series_advance_command,
    &cli_series_backup_command,
    NULL,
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
