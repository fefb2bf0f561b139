#include "frame/call.h"
#include "frame/output.h"
#include "frame/terminal.h"
#include "spinner/records.h"
#include "spinner/show.h"
#include "spinner/wheels/commands.h"

enum {
    DAY_LENGTH = sizeof "2026-03-02" - 1,
    MINUTE_LENGTH = sizeof "09:14" - 1,
};

static void print_json(const TsrRecord *record)
{
    json_t *history = json_array();
    for (size_t i = 0; i < tsr_record_win_count(record); i++)
        json_array_append_new(history,
                              json_pack("{ss ss? sI}", "label", tsr_record_win_label(record, i),
                                        "time", tsr_record_win_time(record, i), "round",
                                        (json_int_t)tsr_record_win_round(record, i)));
    cli_print_json(json_pack("{so}", "history", history));
}

static void print_rounds(const TsrRecord *record)
{
    if (tsr_record_win_count(record) == 0)
        cli_print("No winners yet. Draw one with: tessera spin --wheel NAME --remember\n");
    for (size_t i = 0; i < tsr_record_win_count(record); i++) {
        size_t round = tsr_record_win_round(record, i);
        if (i == 0 || round != tsr_record_win_round(record, i - 1))
            cli_print("%s%sRound %zu%s\n", i > 0 ? "\n" : "", cli_style(CLI_BOLD), round,
                      cli_style(CLI_PLAIN));
        const char *time = tsr_record_win_time(record, i);
        g_autofree char *label = cli_visible(tsr_record_win_label(record, i));
        cli_print("  %s%-*.*s %*.*s%s  %s\n", cli_style(CLI_DIM), DAY_LENGTH, DAY_LENGTH,
                  time ? time : "no date", MINUTE_LENGTH, MINUTE_LENGTH,
                  time ? time + DAY_LENGTH + 1 : "", cli_style(CLI_PLAIN), label);
    }
}

static int run(const CliCall *call)
{
    TsrError error;
    g_autoptr(TsrRecord) record = cli_load_record(cli_argument(call, 0), &error);
    if (!record)
        return cli_report(&error);
    if (cli_given(call, "json")) {
        print_json(record);
    } else if (cli_is_terminal()) {
        print_rounds(record);
    } else {
        char *text = tsr_record_history_to_text(record);
        cli_print_lines(text);
        tsr_free(text);
    }
    return CLI_DONE;
}

const CliCommand cli_wheels_history_command = {
    .name = "history",
    .arguments = "NAME",
    .least_arguments = 1,
    .most_arguments = 1,
    .summary = "Show who has won, and when",
    .details = "It has the app's spins of this wheel, and those of 'tessera spin --remember'. "
               "Piped, it is CSV with the columns date, time, round and label.",
    .examples = "tessera wheels history 'Class 5B'\n"
                "tessera wheels history 'Class 5B' > 5b.csv",
    .run = run,
};
