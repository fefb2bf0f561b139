/* Backing a ledger up, and making a restored one safe to issue from. */
#include "frame/output.h"
#include "frame/progress.h"
#include "frame/terminal.h"
#include "series/ledger.h"
#include "series/print-series.h"
#include "series/subcommands.h"
#include "view/wording/numbers.h"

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
    if (!tsr_ledger_backup(ledger, path, &error))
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

static const CliOption advance_options[] = {
    {"past", CLI_TEXT, "CODE", "The last code that was issued"},
    {"count", CLI_COUNT, "N", "How many codes were issued in all, or more"},
    {"force", CLI_FLAG, NULL, "Accept a code that lies suspiciously far ahead"},
    {NULL},
};

const CliCommand cli_series_advance_command = {
    .name = "advance",
    .arguments = "NAME",
    .least_arguments = 1,
    .most_arguments = 1,
    .summary = "Move the counter on, after restoring a backup",
    .details = "A restored ledger would repeat the codes issued since its backup. Before issuing "
               "again, move it past the last of them, or to a count that is surely high enough. "
               "The codes in between then count as issued, in a batch of their own. The counter "
               "never moves back.",
    .examples = "tessera series advance spring --past SALE-7K2M-9XQ4T\n"
                "tessera series advance spring --count 60000",
    .options = {advance_options},
    .run = advance,
};

const CliCommand cli_series_backup_command = {
    .name = "backup",
    .arguments = "FILE",
    .least_arguments = 1,
    .most_arguments = 1,
    .takes_paths = true,
    .summary = "Copy the ledger to a new file that only you can read",
    .details = "The ledger may be in use, and may be in PostgreSQL. The copy is an SQLite ledger "
               "with every series, key, batch, redemption and token. A damaged ledger is refused, "
               "and no file is "
               "replaced.",
    .examples = "tessera series backup monday.sqlite\n"
                "tessera series list --ledger monday.sqlite",
    .run = backup,
};
