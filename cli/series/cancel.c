#include "frame/output.h"
#include "frame/terminal.h"
#include "series/ledger.h"
#include "series/subcommands.h"
#include "series/verdict.h"
#include "view/codes/series/json.h"
#include "view/wording/numbers.h"

static TsrCodeVerdict *ask_cancel(const CliCall *call, TsrSeries *series, const char *typed,
                                  TsrError *error)
{
    TsrCodeVerdict *verdict = tsr_series_cancel(series, typed, error);
    bool unknown = verdict && !tsr_code_verdict_serial(verdict);
    g_autoptr(TsrBatch) batch = unknown ? tsr_series_batch(series, typed, NULL) : NULL;
    if (batch)
        cli_note("to cancel the batch '%s', put --batch before it", tsr_batch_label(batch));
    return verdict;
}

static bool is_cancelled(const TsrCodeVerdict *verdict)
{
    return tsr_code_verdict_status(verdict) == TSR_CODE_STATUS_CANCELLED;
}

static char *describe(const TsrBatch *batch)
{
    uint64_t redeemed = tsr_batch_redeemed(batch);
    uint64_t dead = tsr_batch_count(batch) - redeemed;
    g_autofree char *dead_text = view_grouped_count(dead);
    g_autofree char *redeemed_text = view_grouped_count(redeemed);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "batch '%s' is cancelled: %s %s no longer be redeemed",
                    tsr_batch_label(batch), dead_text, dead == 1 ? "code can" : "codes can");
    if (redeemed > 0)
        g_string_append_printf(text, ", and %s %s", redeemed_text,
                               redeemed == 1 ? "redemption stands" : "redemptions stand");
    return g_string_free(text, false);
}

static int cancel_batch(const CliCall *call)
{
    g_autoptr(TsrSeries) series = cli_open_series(call);
    if (!series)
        return CLI_FAILED;
    TsrError error;
    g_autoptr(TsrBatch) batch = tsr_series_cancel_batch(series, cli_text(call, "batch"), &error);
    if (!batch)
        return cli_report(&error);
    g_autofree char *outcome = describe(batch);
    if (cli_given(call, "json")) {
        cli_print_json(view_batch_json(batch));
    } else {
        g_autofree char *visible = cli_visible(outcome);
        cli_print_sign(true, false);
        cli_print("%s\n", visible);
    }
    if (cli_output_was_lost())
        cli_note("%s", outcome);
    return CLI_DONE;
}

static int cancel(const CliCall *call)
{
    bool has_code = cli_argument_count(call) > 1;
    if (has_code == cli_given(call, "batch"))
        return cli_fail(
            "give either a CODE or --batch LABEL; put quotes round a label with spaces");
    if (has_code)
        return cli_judge_code(call, &(CliCodeQuestion){ask_cancel, is_cancelled});
    return cancel_batch(call);
}

static const CliOption options[] = {
    {"batch", CLI_TEXT, "LABEL", "Cancel this whole batch"},
    {NULL},
};

const CliCommand cli_series_cancel_command = {
    .name = "cancel",
    .arguments = "NAME [CODE]",
    .least_arguments = 1,
    .most_arguments = CLI_MANY,
    .summary = "Cancel a code or a batch, for good",
    .details = "This cannot be undone. A batch's redemptions stand. For a single code, the exit "
               "status is 1 if it was not issued, or is redeemed: 'unredeem' it first.\n"
               "From then on, release 1.0 of Tessera refuses the ledger.",
    .examples = "tessera series cancel spring SALE-7K2M-9XQ4T\n"
                "tessera series cancel spring --batch 1",
    .options = {options},
    .run = cancel,
};
