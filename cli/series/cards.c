#include "print/cards.h"
#include "frame/output.h"
#include "frame/progress.h"
#include "frame/terminal.h"
#include "internal/autoptr.h"
#include "series/ledger.h"
#include "series/subcommands.h"

#ifdef WITH_CARDS
static void tell(const CliCall *call, const char *path, const PrintCardTally *tally)
{
    g_autofree char *left_out = print_cards_left_out(tally);
    g_autofree char *outcome = print_cards_outcome(tally);
    g_autofree char *visible = cli_visible(path);
    if (left_out)
        cli_note("%c%s", g_ascii_tolower(left_out[0]), left_out + 1);
    if (cli_given(call, "json"))
        cli_print_json(json_pack("{so sI sI s{sI sI}}", "file", cli_json_text(path), "cards",
                                 (json_int_t)tally->cards, "sheets", (json_int_t)tally->sheets,
                                 "left-out", "redeemed", (json_int_t)tally->redeemed, "cancelled",
                                 (json_int_t)tally->cancelled));
    else if (cli_is_terminal())
        cli_print("%s to %s, which only you can read\n", outcome, visible);
}

static int cards(const CliCall *call)
{
    PrintCardOrder order = {
        .batch = cli_text(call, "batch"),
        .path = cli_text(call, "output"),
        .paper = (PrintPaper)cli_count(call, "paper", print_usual_paper()),
        .title = cli_text(call, "title"),
        .note = cli_text(call, "note"),
        .first_serial = cli_count(call, "from", 0),
        .last_serial = cli_count(call, "to", 0),
        .progress = cli_progress,
        .data = (void *)"cards",
    };
    if (!order.batch)
        return cli_fail("give --batch LABEL; 'tessera series batches NAME' lists them");
    if (!order.path || !*order.path || g_str_equal(order.path, "-"))
        return cli_fail("give --output FILE.pdf, to name the file for the cards");
    g_autoptr(TsrSeries) series = cli_open_series(call);
    if (!series)
        return CLI_FAILED;
    cli_catch_interrupt();
    TsrError error;
    PrintCardTally tally;
    bool printed = print_cards(series, &order, &tally, &error);
    g_clear_pointer(&series, tsr_series_free);
    if (!printed && error.code == TSR_ERROR_LIMIT)
        return cli_fail("%s (--from and --to)", error.message);
    if (!printed)
        return cli_report(&error);
    tell(call, order.path, &tally);
    if (cli_output_was_lost())
        cli_note("the cards were written");
    return CLI_DONE;
}
#else
static int cards(const CliCall *call)
{
    return cli_fail("cards need Cairo, Pango and libqrencode, and Tessera was built without them");
}
#endif

static const CliOption options[] = {
    {"batch", CLI_TEXT, "LABEL", "The batch to print"},
    {"output", CLI_PATH, "FILE.pdf", "The file to write, which only you can read"},
    {"paper", CLI_CHOICE, "a4|letter", "The paper (default: your locale's)"},
    {"title", CLI_TEXT, "TEXT", "The heading of each card (default: the series' name)"},
    {"note", CLI_TEXT, "TEXT", "Small print under the title"},
    {"from", CLI_COUNT, "SERIAL", "Start at the card with this number", .least = 1},
    {"to", CLI_COUNT, "SERIAL", "End at the card with this number", .least = 1},
    {NULL},
};

const CliCommand cli_series_cards_command = {
    .name = "cards",
    .arguments = "NAME",
    .least_arguments = 1,
    .most_arguments = 1,
    .summary = "Write a batch as a PDF of cards to cut out, with QR codes",
    .details = "A sheet has ten cards the size of a business card, and cut marks. Each card shows "
               "the title, the code, its QR code, any expiry, the batch and the serial number.\n"
               "Codes that are redeemed or cancelled are left out. One file holds up to 50,000 "
               "cards. An older PDF is replaced, but no other file is.",
    .examples =
        "tessera series cards spring --batch 1 --output spring.pdf --title 'One free game'\n"
        "tessera series cards spring --batch 1 --output jammed.pdf --from 1 --to 10",
    .options = {options},
    .run = cards,
};
