#include <inttypes.h>

#include "commands.h"
#include "frame/output.h"
#include "frame/progress.h"
#include "frame/terminal.h"
#include "internal/autoptr.h"
#include "spinner/draws.h"
#include "spinner/entries.h"
#include "spinner/records.h"
#include "spinner/show.h"
#include "view/host.h"
#include "view/spinner/wording.h"

enum {
    MOST_SPINS_SHOWN = 10,
};

static const CliOption options[] = {
    {"count", CLI_COUNT, "N", "Draw N winners; more than 10 are not animated", 1},
    {"no-repeat", CLI_FLAG, NULL, "Take each winner out before the next draw"},
    {"once", CLI_FLAG, NULL, "Take out every entry that has the winner's label"},
    {"remember", CLI_FLAG, NULL, "Draw from those still in --wheel, and keep the winners out"},
    {"laps", CLI_COUNT, "N", "Run the light round N times, not a random 3 to 10", 1,
     TSR_SPIN_MAX_LAPS},
    {"speed", CLI_NUMBER, "FACTOR", "Run it this many times as fast, from 0.01 to 100"},
    {NULL},
};

typedef struct {
    const CliCall *call;
    ViewRaffle *raffle;
    uint64_t count;
    uint64_t drawn;
    bool json;
    bool animated;
} Draws;

/* JSON is written as it goes, so that any count fits in memory. */
static bool print_winner(const Draws *draws, size_t winner)
{
    const TsrWheel *wheel = view_raffle_wheel(draws->raffle);
    if (draws->json) {
        json_t *entry = cli_entry_json(wheel, winner);
        g_autofree char *text = json_dumps(entry, JSON_REAL_PRECISION(15));
        json_decref(entry);
        return cli_print("%s\n  %s", draws->drawn ? "," : "{\"winners\": [", text);
    }
    g_autofree char *label = cli_visible(tsr_wheel_label(wheel, winner));
    if (!cli_is_terminal())
        return cli_print("%s\n", label);
    if (draws->count > 1)
        cli_print("%*" PRIu64 ". ", g_snprintf(NULL, 0, "%" PRIu64, draws->count),
                  draws->drawn + 1);
    else
        cli_print(VIEW_WINNER_PREFIX);
    cli_print_swatch(wheel, winner);
    return cli_print("%s%s%s\n", cli_style(CLI_BOLD), label, cli_style(CLI_PLAIN));
}

static void end_winners(const Draws *draws)
{
    if (draws->json && draws->drawn > 0)
        cli_print("\n]}\n");
}

/* False on failure. Stops early, and is true, after Ctrl-C or once the output has closed. */
static bool draw_all(Draws *draws, TsrError *error)
{
    ViewRaffle *raffle = draws->raffle;
    for (; draws->drawn < draws->count && !cli_interrupted(); draws->drawn++) {
        size_t winner = 0;
        if (!view_raffle_draw(raffle, &winner, error))
            return false;
        /* The first spin is planned even if it is not shown, so that a bad speed is refused. */
        if (draws->animated || draws->drawn == 0) {
            g_autoptr(TsrSpin) spin = cli_plan_spin(draws->call, raffle, winner, error);
            if (!spin)
                return false;
            if (draws->animated &&
                !cli_show_spin(view_raffle_wheel(raffle), spin, draws->count == 1))
                break;
        }
        if (!print_winner(draws, winner))
            break;
        cli_take_out_winner(draws->call, raffle, winner, NULL);
    }
    return true;
}

static int run_afresh(Draws *draws)
{
    TsrError error;
    bool succeeded = draw_all(draws, &error);
    end_winners(draws);
    if (!succeeded)
        return cli_report(&error);
    return cli_interrupted() ? CLI_INTERRUPTED : CLI_DONE;
}

/* They have had their turn, so Ctrl-C only cuts the spins short. */
static void announce_all(Draws *draws, const GArray *winners)
{
    for (; draws->drawn < winners->len; draws->drawn++) {
        size_t winner = g_array_index(winners, size_t, draws->drawn);
        g_autoptr(TsrSpin) spin = draws->animated && !cli_interrupted()
                                      ? cli_plan_spin(draws->call, draws->raffle, winner, NULL)
                                      : NULL;
        if (spin)
            cli_show_spin(view_raffle_wheel(draws->raffle), spin, draws->count == 1);
        print_winner(draws, winner);
        cli_take_out_winner(draws->call, draws->raffle, winner, NULL);
    }
    end_winners(draws);
}

static int fail_round_over(const char *name, const TsrRecord *record, const char *time)
{
    g_autofree char *quoted = g_shell_quote(name);
    bool has_absent = tsr_record_absent(record, time, 0) != NULL;
    if (tsr_record_out(record, 0))
        return cli_fail("no entries left: everyone %shas had a turn; start a new round with: "
                        "tessera wheels reset %s",
                        has_absent ? "who is here " : "", quoted);
    if (has_absent)
        return cli_fail("no entries left: all who could win are absent today; bring them back "
                        "with: tessera wheels absent %s --back",
                        quoted);
    return cli_fail("no entries left");
}

static int run_remembered(Draws *draws)
{
    TsrError error;
    g_autofree char *now = view_local_time();
    g_autoptr(GArray) winners = g_array_new(FALSE, FALSE, sizeof(size_t));
    g_autoptr(TsrRecord) record =
        cli_draw_remembered(draws->call, draws->raffle, now, winners, &error);
    if (!record)
        return cli_report(&error);
    announce_all(draws, winners);
    if (winners->len > 0 && !cli_flush())
        cli_note("the output is cut short; 'tessera wheels history' has all the winners");
    if (winners->len < draws->count)
        return fail_round_over(cli_text(draws->call, "wheel"), record, now);
    if (!draws->json && cli_is_terminal())
        cli_print_round(view_raffle_wheel(draws->raffle), record, now);
    return cli_interrupted() ? CLI_INTERRUPTED : CLI_DONE;
}

static int run(const CliCall *call)
{
    bool remembers = cli_given(call, "remember");
    if (remembers && !cli_given(call, "wheel"))
        return cli_fail("--remember needs --wheel NAME; save the entries first, with 'tessera "
                        "wheels save'");
    g_autoptr(TsrWheel) wheel = cli_read_wheel(call, 0);
    if (!wheel)
        return CLI_FAILED;
    if (tsr_wheel_count(wheel) > 0 && tsr_wheel_remaining(wheel) == 0)
        return cli_fail("every weight is 0, so no entry can win");
    g_autoptr(ViewRaffle) raffle = view_raffle_new(g_steal_pointer(&wheel), cli_text(call, "seed"));
    Draws draws = {call, raffle, cli_count(call, "count", 1), .json = cli_given(call, "json")};
    draws.animated = !draws.json && cli_can_animate() && draws.count <= MOST_SPINS_SHOWN;
    cli_catch_interrupt();
    return remembers ? run_remembered(&draws) : run_afresh(&draws);
}

const CliCommand cli_spin_command = {
    .name = "spin",
    .arguments = "[LABEL...]",
    .most_arguments = CLI_MANY,
    .summary = "Spin a fair spinner",
    .details =
        "With no entries it is the classic one: yellow, green, red, orange, blue and purple. On a "
        "terminal a light runs round the wedges and walks on to the winner. Piped, each winner is "
        "one line.\n"
        "A list has one entry to a line: a label, then if you like a weight and a colour, as in "
        "'Ada, 3, teal'. An entry's chance is its share of the weights. A spreadsheet's CSV works "
        "as it is, with its title, header and other columns.\n"
        "With --no-repeat, a count above the number of entries draws them all and then fails with "
        "'no entries left'. --once does the same where a person has a row for each ticket.\n"
        "With --remember, a saved wheel gives everyone a turn over many runs, leaves out today's "
        "absent and keeps a history, all shared with the app. Without it, the whole wheel is spun "
        "and nothing is kept.",
    .examples = "tessera spin\n"
                "tessera spin Ada Ben Cleo --laps 3 --speed 0.5\n"
                "tessera spin --file class.csv --count 3 --no-repeat\n"
                "tessera spin --file class.csv --column Student --weights Merits\n"
                "tessera spin Ada Ada Ada Ben Cleo --count 2 --once\n"
                "tessera spin --range 1-100\n"
                "tessera spin --wheel 'Class 5B' --seed friday\n"
                "tessera spin --wheel 'Class 5B' --remember",
    .options = {options, cli_entry_options, cli_seed_options},
    .run = run,
};
