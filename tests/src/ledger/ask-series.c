/* Usage: ask-series LEDGER NAME
 *
 * Keeps a series open, as a server would, and answers each line of input with one line: "failed"
 * and why, or what came of it. A line is a verb, its code or label, and for `redeem` maybe a ref.
 *
 * With RELEASE_1_0 defined it builds against that release, and only checks and redeems. */
#include <glib.h>
#include <inttypes.h>
#include <stdio.h>
#include <tessera/tessera.h>

static bool print_verdict(TsrCodeVerdict *verdict)
{
    static const char *const names[] = {"malformed",        "not-issued", "issued", "redeemed",
                                        "already-redeemed", "cancelled",  "expired"};
    if (!verdict)
        return false;
    fputs(names[tsr_code_verdict_status(verdict)], stdout);
#ifndef RELEASE_1_0
    fputs(tsr_code_verdict_changed(verdict) ? " now" : "", stdout);
#endif
    tsr_code_verdict_free(verdict);
    return true;
}

#ifndef RELEASE_1_0
/* Its serial numbers, and how many of its codes are redeemed. */
static bool print_batch(TsrBatch *batch)
{
    if (!batch)
        return false;
    printf("%" PRIu64 " %" PRIu64 " %" PRIu64, tsr_batch_first_serial(batch),
           tsr_batch_last_serial(batch), tsr_batch_redeemed(batch));
    tsr_batch_free(batch);
    return true;
}

/* Ten codes, as a numbered batch unless it has a label. */
static bool issue(TsrSeries *series, const char *label, TsrError *error)
{
    TsrBatch *batch = NULL;
    tsr_codes_free(tsr_series_issue_batch(series, 10, label, 0, &batch, NULL, NULL, error));
    return print_batch(batch);
}
#endif

static bool answer(TsrSeries *series, char **words, TsrError *error)
{
#ifndef RELEASE_1_0
    if (g_str_equal(words[0], "issue"))
        return issue(series, words[1], error);
    if (g_str_equal(words[0], "batch"))
        return print_batch(tsr_series_batch(series, words[1], error));
    if (g_str_equal(words[0], "cancel-batch"))
        return print_batch(tsr_series_cancel_batch(series, words[1], error));
    if (g_str_equal(words[0], "cancel"))
        return print_verdict(tsr_series_cancel(series, words[1], error));
    if (g_str_equal(words[0], "unredeem"))
        return print_verdict(tsr_series_unredeem(series, words[1], error));
    if (words[2])
        return print_verdict(tsr_series_redeem_ref(series, words[1], words[2], error));
#endif
    if (g_str_equal(words[0], "redeem"))
        return print_verdict(tsr_series_redeem(series, words[1], error));
    return print_verdict(tsr_series_check(series, words[1], error));
}

int main(int argc, char **argv)
{
    TsrError error;
    TsrLedger *ledger = tsr_ledger_open(argv[1], 0, &error);
    TsrSeries *series = ledger ? tsr_series_open(ledger, argv[2], &error) : NULL;
    setvbuf(stdout, NULL, _IOLBF, 0);
    puts(series ? "open" : error.message);

    char line[256];
    while (series && fgets(line, sizeof line, stdin)) {
        g_auto(GStrv) words = g_strsplit(g_strchomp(line), " ", 3);
        if (!answer(series, words, &error))
            printf("failed %s", g_strdelimit(error.message, "\n", ' '));
        putchar('\n');
    }
    tsr_series_free(series);
    tsr_ledger_free(ledger);
    return 0;
}
