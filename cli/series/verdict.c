#include "series/verdict.h"

#include "frame/output.h"
#include "frame/terminal.h"
#include "series/ledger.h"
#include "view/codes/series/expiry.h"
#include "view/codes/series/json.h"
#include "view/codes/series/wording.h"

/* A code with spaces in it may come as several arguments. */
static char *typed_code(const CliCall *call)
{
    GString *typed = g_string_new(cli_argument(call, 1));
    for (int i = 2; i < cli_argument_count(call); i++)
        g_string_append_printf(typed, " %s", cli_argument(call, i));
    return g_string_free(typed, false);
}

void cli_print_sign(bool yes, bool doubtful)
{
    const char *sign = yes ? "✓" : "✗";
    CliStyle style = yes ? CLI_GREEN : CLI_RED;
    if (cli_is_terminal())
        cli_print("%s%s%s ", cli_style(doubtful ? CLI_YELLOW : style), doubtful ? "!" : sign,
                  cli_style(CLI_PLAIN));
}

static void print_particulars(const TsrCodeVerdict *verdict)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "Batch '%s'", tsr_code_verdict_batch(verdict));
    if (tsr_code_verdict_ref(verdict))
        g_string_append_printf(text, ", ref '%s'", tsr_code_verdict_ref(verdict));
    int64_t expires = tsr_code_verdict_expires(verdict);
    if (expires && tsr_code_verdict_status(verdict) == TSR_CODE_STATUS_ISSUED) {
        g_autofree char *words = view_expiry_words(expires);
        g_string_append_printf(text, ". %s", words);
    }
    g_autofree char *visible = cli_visible(text->str);
    cli_print("  %s%s%s\n", cli_style(CLI_DIM), visible, cli_style(CLI_PLAIN));
}

static void print_verdict(const TsrCodeVerdict *verdict, bool yes)
{
    g_autofree char *message = cli_visible(tsr_code_verdict_message(verdict));
    cli_print_sign(yes, yes && view_verdict_tone(verdict) == VIEW_VERDICT_SPENT);
    cli_print("%s\n", message);
    if (cli_is_terminal() && tsr_code_verdict_batch(verdict))
        print_particulars(verdict);
}

int cli_judge_code(const CliCall *call, const CliCodeQuestion *question)
{
    g_autofree char *typed = typed_code(call);
    /* A verdict repeats what was typed, and an address may hold a password. */
    if (strstr(typed, "postgresql://") || strstr(typed, "postgres://"))
        return cli_fail("put --ledger before the address of a ledger");
    g_autoptr(TsrSeries) series = cli_open_series(call);
    if (!series)
        return CLI_FAILED;
    TsrError error;
    g_autoptr(TsrCodeVerdict) verdict = question->ask(call, series, typed, &error);
    if (!verdict)
        return cli_report(&error);
    bool yes = question->is_yes(verdict);
    if (cli_given(call, "json"))
        cli_print_json(view_verdict_json(verdict));
    else
        print_verdict(verdict, yes);
    if (cli_output_was_lost() && !question->only_reads)
        cli_note("%s", tsr_code_verdict_message(verdict));
    return yes ? CLI_DONE : CLI_NO;
}
