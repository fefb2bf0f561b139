#include "commands.h"
#include "frame/output.h"
#include "frame/terminal.h"
#include "raffle/kept.h"
#include "raffle/print.h"
#include "spinner/entries.h"

#define DRAW_EXAMPLE "tessera raffle draw prize.json --public '17 4 92 60'"

static void print_advice(const char *advice)
{
    cli_print("\n%s%s%s\n", cli_style(CLI_DIM), advice, cli_style(CLI_PLAIN));
}

static int run_seal(const CliCall *call)
{
    const char *path = cli_text(call, "output");
    if (!cli_has_entries(call, 0))
        return cli_fail("give the entries: labels, --file LIST, --wheel NAME or --range 1-100");
    if (!path || !*path || g_str_equal(path, "-"))
        return cli_fail("name the raffle's file with --output FILE");
    g_autoptr(TsrWheel) wheel = cli_read_present(call, 0);
    if (!wheel)
        return CLI_FAILED;
    TsrError error;
    g_autoptr(TsrRaffle) raffle =
        tsr_raffle_new(wheel, cli_text(call, "title"), cli_count(call, "count", 1),
                       cli_given(call, "once"), NULL, &error);
    if (!raffle)
        return cli_report(&error);
    if (!tsr_raffle_write(raffle, path, false, &error)) {
        tsr_raffle_discard(raffle, NULL, NULL);
        return error.code == TSR_ERROR_CONFLICT
                   ? cli_fail("%s, and a raffle replaces no file; choose another --output",
                              error.message)
                   : cli_report(&error);
    }
    if (cli_given(call, "json")) {
        cli_print_json(cli_raffle_json(raffle));
    } else if (cli_is_terminal()) {
        cli_print_raffle(raffle);
        print_advice("Show the seal to everyone. Only then ask for their numbers, and run:\n"
                     "tessera raffle draw FILE --public 'NUMBERS'");
    } else {
        cli_print("%s\n", tsr_raffle_seal(raffle));
    }
    return CLI_DONE;
}

static int refuse_second_draw(const TsrRaffle *raffle, const TsrError *error)
{
    enum {
        MOST_NAMED = 10
    };
    g_autoptr(GString) winners = g_string_new(NULL);
    for (size_t i = 0; i < MIN(tsr_raffle_count(raffle), MOST_NAMED); i++)
        g_string_append_printf(
            winners, "%s%s", i ? ", " : "",
            tsr_wheel_label(tsr_raffle_entries(raffle), tsr_raffle_winner(raffle, i)));
    return cli_fail("%s. It went to %s%s. Give that text again for the receipt", error->message,
                    winners->str, tsr_raffle_count(raffle) > MOST_NAMED ? " and others" : "");
}

static int run_draw(const CliCall *call)
{
    const char *path = cli_argument(call, 0);
    if (!cli_given(call, "public"))
        return cli_fail("give the text that the room chose with --public TEXT");
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return cli_fail("%s is not a file, so it cannot become the receipt", path);
    TsrError error;
    g_autoptr(TsrRaffle) raffle = tsr_raffle_read(path, &error);
    if (!raffle)
        return cli_report(&error);
    bool is_receipt = tsr_raffle_public(raffle) != NULL;
    if (!tsr_raffle_draw(raffle, NULL, cli_text(call, "public"), &error))
        return error.code == TSR_ERROR_CONFLICT ? refuse_second_draw(raffle, &error)
                                                : cli_report(&error);
    if (!is_receipt && !tsr_raffle_write(raffle, path, true, &error))
        return cli_fail("%s. The result is kept: draw again with the same text for the receipt",
                        error.message);
    if (cli_given(call, "json")) {
        cli_print_json(cli_raffle_json(raffle));
    } else if (cli_is_terminal()) {
        cli_print_raffle(raffle);
        print_advice(
            "The file is now the receipt, for anyone to check with: tessera raffle verify");
    } else {
        cli_print_winners(raffle);
    }
    return CLI_DONE;
}

static const char *what_to_compare(const CliCall *call)
{
    if (cli_given(call, "seal") && cli_given(call, "public"))
        return "It has the seal and the public text that you gave.";
    if (cli_given(call, "seal"))
        return "It has the seal that you gave. Compare the public text with what was called out.";
    if (cli_given(call, "public"))
        return "It has the public text that you gave. Compare the seal with the one shown first.";
    return "Compare the seal with the one shown first, and the public text with what was called.";
}

static int run_verify(const CliCall *call)
{
    TsrError error;
    g_autoptr(TsrRaffle) raffle = tsr_raffle_read(cli_argument(call, 0), &error);
    if (!raffle && (error.code == TSR_ERROR_NOT_FOUND || error.code == TSR_ERROR_SYSTEM))
        return cli_report(&error);
    if (!raffle ||
        !tsr_raffle_verify(raffle, cli_text(call, "seal"), cli_text(call, "public"), &error)) {
        if (cli_given(call, "json"))
            cli_print_json(json_pack("{sb ss}", "holds", false, "cause", error.message));
        else
            cli_note("the receipt does not hold: %s", error.message);
        return CLI_NO;
    }
    if (cli_given(call, "json")) {
        json_t *verdict = json_pack("{sb}", "holds", true);
        json_object_update_new(verdict, cli_raffle_json(raffle));
        cli_print_json(verdict);
    } else {
        cli_print("%sThe receipt holds.%s\n", cli_style(CLI_GREEN), cli_style(CLI_PLAIN));
        cli_print_raffle(raffle);
        print_advice(what_to_compare(call));
    }
    return CLI_DONE;
}

static const CliOption seal_options[] = {
    {"output", CLI_PATH, "FILE", "Write the sealed raffle here; it must not exist yet"},
    {"count", CLI_COUNT, "N", "Draw this many winners; 1 unless given", 1, TSR_WHEEL_MAX_ENTRIES},
    {"once", CLI_FLAG, NULL, "One win to a person: take out every entry with a winner's label"},
    {"title", CLI_TEXT, "TEXT", "A title, which is sealed too"},
    {NULL},
};

static const CliCommand seal_command = {
    .name = "seal",
    .arguments = "[LABEL...]",
    .most_arguments = CLI_MANY,
    .summary = "Fix the entries and the rules, and print the seal",
    .details = "The entries are given as for 'tessera spin'. Show the seal before anyone chooses "
               "the public text. FILE has no secret, so it can be handed out too.",
    .examples = CLI_SEAL_EXAMPLE "tessera raffle seal --file class.csv --count 2 --once --title "
                                 "'Spring Fair' --output fair.json",
    .options = {seal_options, cli_entry_options},
    .run = run_seal,
};

static const CliOption draw_options[] = {
    {"public", CLI_TEXT, "TEXT", "What the host could not choose, such as the room's numbers"},
    {NULL},
};

static const CliCommand draw_command = {
    .name = "draw",
    .arguments = "FILE",
    .least_arguments = 1,
    .most_arguments = 1,
    .takes_paths = true,
    .summary = "Draw the winners, and turn FILE into the receipt",
    .details = "It needs the data folder in which the raffle was sealed. A raffle draws once: the "
               "same text gives the same receipt again, and any other is refused.",
    .examples = CLI_SEAL_EXAMPLE DRAW_EXAMPLE,
    .options = {draw_options},
    .run = run_draw,
};

static const CliOption verify_options[] = {
    {"seal", CLI_TEXT, "SEAL", "It must have this seal: all 64 digits, with any spaces"},
    {"public", CLI_TEXT, "TEXT", "It must have this public text"},
    {NULL},
};

static const CliCommand verify_command = {
    .name = "verify",
    .arguments = "FILE",
    .least_arguments = 1,
    .most_arguments = 1,
    .takes_paths = true,
    .summary = "Check a receipt",
    .details = "The exit status is 0 if it holds, and 1 if it does not. Anyone can make a receipt "
               "that holds, so compare its seal and its public text with those that the room saw.",
    .examples = CLI_SEAL_EXAMPLE DRAW_EXAMPLE "\ntessera raffle verify prize.json",
    .options = {verify_options},
    .run = run_verify,
};

static const CliCommand *const commands[] = {
    &seal_command,
    &draw_command,
    &verify_command,
    &cli_raffle_list_command,
    &cli_raffle_export_command,
    &cli_raffle_discard_command,
    NULL,
};

const CliCommand cli_raffle_command = {
    .name = "raffle",
    .summary = "Hold a draw that anyone can check",
    .details =
        "Show the seal, take a public text such as the room's numbers, and draw. The receipt "
        "lets anyone work out the winners again. It does not prove that the list was right, "
        "that the seal was shown first, or that the host could not choose the text.",
    .examples = CLI_SEAL_EXAMPLE DRAW_EXAMPLE "\ntessera raffle verify prize.json",
    .commands = commands,
};
