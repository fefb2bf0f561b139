#include "view/codes/series/report.h"

#include "frame/output.h"
#include "frame/progress.h"
#include "series/ledger.h"
#include "series/subcommands.h"
#include "view/wording/numbers.h"

static bool write_out(const void *bytes, size_t size, void *data)
{
    uint64_t *written = data;
    *written += size;
    return cli_write(bytes, size) && cli_progress(*written >> 20, 0, (void *)"MiB written");
}

static TsrCodeReport which_of(const CliCall *call)
{
    if (cli_given(call, "undone"))
        return TSR_CODE_REPORT_UNDONE;
    return cli_given(call, "redeemed") ? TSR_CODE_REPORT_REDEEMED : TSR_CODE_REPORT_ALL;
}

static int report(const CliCall *call)
{
    g_autoptr(TsrSeries) series =
        cli_at_most_one(call, "redeemed", "undone", NULL) ? cli_open_series(call) : NULL;
    if (!series)
        return CLI_FAILED;
    uint64_t written = 0;
    uint64_t escaped = 0;
    ViewSeriesReport wanted = {
        .batch = cli_text(call, "batch"),
        .which = which_of(call),
        .as_json = cli_given(call, "json"),
        .write = write_out,
        .data = &written,
        .escaped = &escaped,
    };
    TsrError error;
    cli_catch_interrupt();
    if (!view_write_series_report(series, &wanted, &error))
        return error.code == TSR_ERROR_CANCELLED && !cli_interrupted() ? CLI_DONE
                                                                       : cli_report(&error);
    if (escaped > 0) {
        g_autofree char *count = view_grouped_count(escaped);
        cli_note("%s of the cells would be formulas in a spreadsheet, so each has a ' before it; "
                 "--json gives them unchanged",
                 count);
    }
    return CLI_DONE;
}

static const CliOption options[] = {
    {"batch", CLI_TEXT, "LABEL", "Only this batch"},
    {"redeemed", CLI_FLAG, NULL, "Only the codes that are redeemed"},
    {"undone", CLI_FLAG, NULL, "The redemptions that were undone, and when"},
    {NULL},
};

const CliCommand cli_series_report_command = {
    .name = "report",
    .arguments = "NAME",
    .least_arguments = 1,
    .most_arguments = 1,
    .summary = "List every code and what became of it, as CSV",
    .details = "The columns are code, serial, batch, status, redeemed-at and ref. A status is "
               "issued, redeemed, cancelled or expired, and times are in UTC. --undone adds the "
               "column undone-at.\n"
               "A full report holds codes that can still be redeemed, so keep it private.",
    .examples = "tessera series report spring > spring.csv\n"
                "tessera series report spring --batch 1 --redeemed",
    .options = {options},
    .run = report,
};
