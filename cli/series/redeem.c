/* Checking a code, redeeming it, and undoing that. */
#include <tessera/batch.h>

#include "series/subcommands.h"
#include "series/verdict.h"

static TsrCodeVerdict *ask_check(const CliCall *call, TsrSeries *series, const char *typed,
                                 TsrError *error)
{
    return tsr_series_check(series, typed, error);
}

static bool is_honoured(const TsrCodeVerdict *verdict)
{
    TsrCodeStatus status = tsr_code_verdict_status(verdict);
    return status == TSR_CODE_STATUS_ISSUED || status == TSR_CODE_STATUS_ALREADY_REDEEMED;
}

static int check(const CliCall *call)
{
    return cli_judge_code(call, &(CliCodeQuestion){ask_check, is_honoured, .only_reads = true});
}

static TsrCodeVerdict *ask_redeem(const CliCall *call, TsrSeries *series, const char *typed,
                                  TsrError *error)
{
    return tsr_series_redeem_ref(series, typed, cli_text(call, "ref"), error);
}

static bool is_redeemed(const TsrCodeVerdict *verdict)
{
    return tsr_code_verdict_status(verdict) == TSR_CODE_STATUS_REDEEMED;
}

static int redeem(const CliCall *call)
{
    return cli_judge_code(call, &(CliCodeQuestion){ask_redeem, is_redeemed});
}

static TsrCodeVerdict *ask_unredeem(const CliCall *call, TsrSeries *series, const char *typed,
                                    TsrError *error)
{
    return tsr_series_unredeem(series, typed, error);
}

static int unredeem(const CliCall *call)
{
    return cli_judge_code(call, &(CliCodeQuestion){ask_unredeem, tsr_code_verdict_changed});
}

const CliCommand cli_series_check_command = {
    .name = "check",
    .arguments = "NAME CODE",
    .least_arguments = 2,
    .most_arguments = CLI_MANY,
    .summary = "Say whether a code was issued, and its serial number",
    .details = "Spaces and dashes are forgiven, and so are case and look-alikes where the shape "
               "allows. The exit status is 0 if the code can be redeemed or has been, and 1 if it "
               "was not issued, is cancelled or has expired. Put -- before a code that starts with "
               "a dash.",
    .examples = "tessera series check spring 'sale 7k2m 9xq4t'",
    .run = check,
};

static const CliOption redeem_options[] = {
    {"ref", CLI_TEXT, "TEXT", "Keep this with the redemption, such as an order's number"},
    {NULL},
};

const CliCommand cli_series_redeem_command = {
    .name = "redeem",
    .arguments = "NAME CODE",
    .least_arguments = 2,
    .most_arguments = CLI_MANY,
    .summary = "Use a code up; this succeeds exactly once",
    .details =
        "The code is read as 'check' reads it. The exit status is 1 if it was not issued, "
        "is cancelled, has expired or is already redeemed, however many race for it.\n"
        "Sent again with the same --ref, a redemption succeeds again and changes nothing, so "
        "it is safe to retry. Give each order its own ref.",
    .examples = "tessera series redeem spring SALE-7K2M-9XQ4T\n"
                "tessera series redeem spring SALE-7K2M-9XQ4T --ref order-1042",
    .options = {redeem_options},
    .run = redeem,
};

const CliCommand cli_series_unredeem_command = {
    .name = "unredeem",
    .arguments = "NAME CODE",
    .least_arguments = 2,
    .most_arguments = CLI_MANY,
    .summary = "Undo a redemption, and keep a trace of it",
    .details = "The code can then be redeemed again, unless its batch is cancelled or has expired. "
               "The exit status is 1 if it was not redeemed. 'report --undone' lists the trace.",
    .examples = "tessera series unredeem spring SALE-7K2M-9XQ4T",
    .run = unredeem,
};
