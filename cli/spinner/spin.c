#include <inttypes.h>

#include "commands.h"
#include "frame/output.h"
#include "frame/progress.h"
#include "frame/terminal.h"
#include "internal/autoptr.h"
#include "spinner/show.h"
#include "spinner/source.h"

enum {
    MOST_SPINS_SHOWN = 10,
};

static const CliOption options[] = {
    {"count", CLI_COUNT, "N", "Draw N winners; more than 10 are not animated", 1},
    {"no-repeat", CLI_FLAG, NULL, "Take each winner out before the next draw"},
    {"laps", CLI_COUNT, "N", "Run the light round N times, not a random 3 to 10", 1,
     TSR_SPIN_MAX_LAPS},
    {"speed", CLI_NUMBER, "FACTOR", "Run it this many times as fast, from 0.01 to 100"},
    {NULL},
};

typedef struct {
    const CliCall *call;
    TsrWheel *wheel;
    TsrRandom *draws;
    TsrRandom *flourishes; /* apart from `draws`, so that animation never changes a winner */
    uint64_t count;
    uint64_t drawn;
    bool json;
    bool animated;
} Raffle;

static TsrSpin *plan_spin(const Raffle *raffle, size_t winner, TsrError *error)
{
    const CliCall *call = raffle->call;
    g_autoptr(TsrSpin) spin =
        tsr_spin_new(raffle->wheel, winner, TSR_SPIN_LIGHT, raffle->flourishes, error);
    if (!spin || !tsr_spin_set_speed(spin, cli_number(call, "speed", 1), error))
        return NULL;
    if (cli_given(call, "laps") &&
        !tsr_spin_set_laps(spin, (unsigned)cli_count(call, "laps", 0), error))
        return NULL;
    return g_steal_pointer(&spin);
}

/* JSON is written as it goes, so that any count fits in memory. */
static bool print_winner(const Raffle *raffle, size_t winner)
{
    if (raffle->json) {
        json_t *entry = cli_entry_json(raffle->wheel, winner);
        g_autofree char *text = json_dumps(entry, JSON_REAL_PRECISION(15));
        json_decref(entry);
        return cli_print("%s\n  %s", raffle->drawn ? "," : "{\"winners\": [", text);
    }
    g_autofree char *label = cli_visible(tsr_wheel_label(raffle->wheel, winner));
    if (!cli_is_terminal())
        return cli_print("%s\n", label);
    if (raffle->count > 1)
        cli_print("%*" PRIu64 ". ", g_snprintf(NULL, 0, "%" PRIu64, raffle->count),
                  raffle->drawn + 1);
    else
        cli_print("Winner: ");
    cli_print_swatch(raffle->wheel, winner);
    return cli_print("%s%s%s\n", cli_style(CLI_BOLD), label, cli_style(CLI_PLAIN));
}

/* False on failure. Stops early, and is true, after Ctrl-C or once the output has closed. */
static bool draw_all(Raffle *raffle, TsrError *error)
{
    bool no_repeat = cli_given(raffle->call, "no-repeat");
    for (; raffle->drawn < raffle->count && !cli_interrupted(); raffle->drawn++) {
        size_t winner = 0;
        if (!tsr_wheel_draw(raffle->wheel, raffle->draws, &winner, error))
            return false;
        /* The first spin is planned even if it is not shown, so that a bad speed is refused. */
        if (raffle->animated || raffle->drawn == 0) {
            g_autoptr(TsrSpin) spin = plan_spin(raffle, winner, error);
            if (!spin)
                return false;
            if (raffle->animated && !cli_show_spin(raffle->wheel, spin, raffle->count == 1))
                break;
        }
        if (!print_winner(raffle, winner))
            break;
        tsr_wheel_set_out(raffle->wheel, winner, no_repeat);
    }
    return true;
}

static int run(const CliCall *call)
{
    g_autoptr(TsrWheel) wheel = cli_read_wheel(call, 0);
    if (!wheel)
        return CLI_FAILED;
    if (tsr_wheel_count(wheel) > 0 && tsr_wheel_remaining(wheel) == 0)
        return cli_fail("every weight is 0, so no entry can win");
    TsrError error;
    const char *seed = cli_text(call, "seed");
    g_autofree char *other_seed = seed ? g_strconcat("laps of ", seed, NULL) : NULL;
    g_autoptr(TsrRandom) draws = tsr_random_new(seed, &error);
    g_autoptr(TsrRandom) flourishes = tsr_random_new(other_seed, &error);
    if (!draws || !flourishes)
        return cli_report(&error);

    Raffle raffle = {call, wheel, draws, flourishes, .count = cli_count(call, "count", 1)};
    raffle.json = cli_given(call, "json");
    raffle.animated = !raffle.json && cli_can_animate() && raffle.count <= MOST_SPINS_SHOWN;
    cli_catch_interrupt();
    bool succeeded = draw_all(&raffle, &error);
    if (raffle.json && raffle.drawn > 0)
        cli_print("\n]}\n");
    if (!succeeded)
        return cli_report(&error);
    return cli_interrupted() ? CLI_INTERRUPTED : CLI_DONE;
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
        "'no entries left'.",
    .examples = "tessera spin\n"
                "tessera spin Ada Ben Cleo --laps 3 --speed 0.5\n"
                "tessera spin --file class.csv --count 3 --no-repeat\n"
                "tessera spin --file class.csv --column Student --weights Merits\n"
                "tessera spin --wheel 'Class 5B' --seed friday",
    .options = {options, cli_entry_options, cli_seed_options},
    .run = run,
};
