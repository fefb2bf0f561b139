/* Giving a batch's codes out, for the first time or again. */
#include <sys/stat.h>
#include <unistd.h>

#include "codes/stream.h"
#include "frame/output.h"
#include "frame/progress.h"
#include "series/ledger.h"
#include "series/subcommands.h"
#include "view/codes/series/expiry.h"
#include "view/codes/series/json.h"
#include "view/codes/series/wording.h"
#include "view/wording/numbers.h"

/* "500 codes were issued as batch 'flyers'". */
static char *describe_issue(const TsrBatch *batch)
{
    g_autofree char *count = view_grouped_count(tsr_batch_count(batch));
    return g_strdup_printf("%s %s issued as batch '%s'", count,
                           tsr_batch_count(batch) == 1 ? "code was" : "codes were",
                           tsr_batch_label(batch));
}

static void tell_how_to_reprint(const CliCall *call, const TsrBatch *batch)
{
    const char *options[] = {"--batch", tsr_batch_label(batch), NULL, NULL, NULL};
    if (cli_given(call, "format")) {
        options[2] = "--format";
        options[3] = cli_text(call, "format");
    } else if (cli_given(call, "json")) {
        options[2] = "--json";
    }
    g_autofree char *done = describe_issue(batch);
    g_autofree char *line = cli_ledger_command_line(call, "series reprint", options);
    cli_note("%s", done);
    cli_note("to print the whole batch again, run: %s", line);
}

/* A ledger that could not be upgraded issues codes without a batch. */
static void tell_of_loss(const CliCall *call, const TsrBatch *batch)
{
    uint64_t count = cli_count(call, "count", 1);
    g_autofree char *grouped = view_grouped_count(count);
    if (batch)
        tell_how_to_reprint(call, batch);
    else if (count > 0)
        cli_note("%s %s issued all the same", grouped, count == 1 ? "code was" : "codes were");
}

/* Someone at a terminal who saves the codes to a file is watching too. A pipe is a script's. */
static bool is_watched(void)
{
    struct stat output;
    return isatty(STDERR_FILENO) && fstat(STDOUT_FILENO, &output) == 0 && !S_ISFIFO(output.st_mode);
}

static void tell_of_batch(const TsrBatch *batch)
{
    g_autofree char *done = describe_issue(batch);
    cli_note("%s", done);
    if (!tsr_batch_expires(batch))
        return;
    g_autofree char *words = view_expiry_words(tsr_batch_expires(batch));
    g_autofree char *exactly = view_utc_time(tsr_batch_expires(batch));
    words[0] = g_ascii_tolower(words[0]);
    cli_note("%s", words);
    cli_note("expires at %s, by the ledger's clock", exactly);
}

/* No codes make no batch, so that is refused only if a batch was described. */
static TsrCodes *reserve(const CliCall *call, TsrSeries *series, int64_t expires, TsrBatch **batch,
                         TsrError *error)
{
    uint64_t count = cli_count(call, "count", 1);
    const char *label = cli_text(call, "batch");
    if (count == 0 && !label && !expires)
        return tsr_series_issue(series, 0, NULL, NULL, error);
    return tsr_series_issue_batch(series, count, label, expires, batch, cli_progress,
                                  (void *)"codes filtered", error);
}

static int issue(const CliCall *call)
{
    TsrError error;
    int64_t expires = 0;
    if (cli_given(call, "expires") &&
        !view_read_expiry(cli_text(call, "expires"), &expires, &error))
        return cli_report(&error);
    g_autoptr(TsrSeries) series = cli_stream_check(call) ? cli_open_series(call) : NULL;
    if (!series)
        return CLI_FAILED;
    g_autoptr(TsrBatch) batch = NULL;
    g_autoptr(TsrCodes) codes = reserve(call, series, expires, &batch, &error);
    /* Printing may take long, and needs no connection. */
    g_clear_pointer(&series, tsr_series_free);
    if (!codes)
        return cli_report(&error);
    int status = cli_stream_codes(call, codes, batch ? tsr_batch_label(batch) : NULL);
    if (cli_output_was_lost() || status != CLI_DONE)
        tell_of_loss(call, batch);
    else if (batch && is_watched() && (expires || !cli_given(call, "json"))) /* JSON names it */
        tell_of_batch(batch);
    return status;
}

static int reprint(const CliCall *call)
{
    const char *label = cli_text(call, "batch");
    if (!label)
        return cli_fail("give --batch LABEL; 'tessera series batches NAME' lists them");
    g_autoptr(TsrSeries) series = cli_stream_check(call) ? cli_open_series(call) : NULL;
    if (!series)
        return CLI_FAILED;
    TsrError error;
    g_autoptr(TsrBatch) batch = tsr_series_batch(series, label, &error);
    g_autoptr(TsrCodes) codes = batch ? tsr_series_reprint(series, label, &error) : NULL;
    g_clear_pointer(&series, tsr_series_free);
    if (!codes)
        return cli_report(&error);
    int status = cli_stream_codes(call, codes, tsr_batch_label(batch));
    /* It comes last, so that the codes don't scroll it away. */
    if (tsr_batch_status(batch) != TSR_CODE_STATUS_ISSUED) {
        g_autofree char *standing = view_batch_standing(batch);
        standing[0] = g_ascii_tolower(standing[0]);
        cli_note("warning: no code of batch '%s' can be redeemed: %s", tsr_batch_label(batch),
                 standing);
    }
    return status;
}

static const CliOption issue_options[] = {
    {"count", CLI_COUNT, "N", "How many to issue (default 1)"},
    {"batch", CLI_TEXT, "LABEL", "Name the batch (default: its number)"},
    {"expires", CLI_TEXT, "DATE", "Its last day, as YYYY-MM-DD, or 'YYYY-MM-DD HH:MM'"},
    {NULL},
};

const CliCommand cli_series_issue_command = {
    .name = "issue",
    .arguments = "NAME",
    .least_arguments = 1,
    .most_arguments = 1,
    .summary = "Give out a batch of codes that the series has never given before",
    .details =
        "The whole batch is reserved in the ledger before its first code is printed. After a "
        "crash, Ctrl-C or a full disk, 'reprint' gives it again.\n"
        "A date alone lasts through that whole day. An expiry is in this machine's time "
        "zone, unless it ends in Z or an offset such as +02:00. It is judged by the ledger's "
        "clock: the server's for PostgreSQL, and else this machine's. Release 1.0 of Tessera "
        "refuses a ledger that holds one.",
    .examples = "tessera series issue ids\n"
                "tessera series issue spring --count 50000 --format csv > vouchers.csv\n"
                "tessera series issue spring --count 500 --batch flyers --expires 2040-03-31",
    .options = {issue_options, cli_stream_options},
    .run = issue,
};

static const CliOption reprint_options[] = {
    {"batch", CLI_TEXT, "LABEL", "The batch, as 'batches' lists it"},
    {NULL},
};

const CliCommand cli_series_reprint_command = {
    .name = "reprint",
    .arguments = "NAME --batch LABEL",
    .least_arguments = 1,
    .most_arguments = 1,
    .summary = "Print a batch again",
    .details =
        "It prints exactly what 'issue' did, so redeemed and cancelled codes are among them. "
        "'report' tells them apart.",
    .examples = "tessera series reprint spring --batch 1 --format csv > vouchers.csv",
    .options = {reprint_options, cli_stream_options},
    .run = reprint,
};
