#include <inttypes.h>

#include "commands.h"
#include "dice/faces.h"
#include "dice/notation.h"
#include "frame/output.h"
#include "frame/progress.h"
#include "frame/terminal.h"

static bool print_total(const TsrThrow *thrown)
{
    return cli_print("%" PRId64 "\n", tsr_throw_total(thrown));
}

static bool print_working(const TsrDice *dice, const TsrThrow *thrown)
{
    char *working = tsr_throw_describe(thrown);
    bool printed = cli_print("%s%s:%s %s = %s%" PRId64 "%s\n", cli_style(CLI_DIM),
                             tsr_dice_notation(dice), cli_style(CLI_PLAIN), working,
                             cli_style(CLI_BOLD), tsr_throw_total(thrown), cli_style(CLI_PLAIN));
    tsr_free(working);
    return printed;
}

/* Written piece by piece, since throws stream and each may have a million dice. */
static bool print_json(const TsrDice *dice, const TsrThrow *thrown, bool first)
{
    cli_print("%s\n{\"total\": %" PRId64 ", \"values\": [", first ? "{\"throws\": [" : ",",
              tsr_throw_total(thrown));
    for (size_t die = 0; die < tsr_dice_count(dice); die++)
        cli_print("%s%" PRId64, die ? ", " : "", tsr_throw_value(thrown, die));
    cli_print("], \"dropped\": [");
    for (size_t die = 0, dropped = 0; die < tsr_dice_count(dice); die++)
        if (!tsr_throw_is_kept(thrown, die))
            cli_print("%s%zu", dropped++ ? ", " : "", die);
    return cli_print("]}");
}

static int throw_dice(const TsrDice *dice, TsrRandom *random, uint64_t count, bool json)
{
    TsrError error = {TSR_OK};
    uint64_t done = 0;
    cli_catch_interrupt();
    for (bool open = true; open && done < count && !cli_interrupted(); done++) {
        TsrThrow *thrown = tsr_dice_throw(dice, random, &error);
        if (!thrown)
            break;
        if (count == 1 && !json && cli_is_terminal()) {
            TsrDiceTable *table = tsr_dice_table_new(thrown, random);
            cli_draw_throw(dice, thrown, table);
            tsr_dice_table_free(table);
        }
        if (json)
            open = print_json(dice, thrown, done == 0);
        else
            open = cli_is_terminal() ? print_working(dice, thrown) : print_total(thrown);
        tsr_throw_free(thrown);
    }
    if (json && done > 0)
        cli_print("\n]}\n");
    if (error.code != TSR_OK)
        return cli_report(&error);
    return cli_interrupted() ? CLI_INTERRUPTED : CLI_DONE;
}

static int roll(const CliCall *call)
{
    g_autoptr(TsrDice) dice = cli_dice_of_arguments(call);
    if (!dice)
        return CLI_FAILED;
    TsrError error;
    TsrRandom *random = tsr_random_new(cli_text(call, "seed"), &error);
    if (!random)
        return cli_report(&error);
    int status = throw_dice(dice, random, cli_count(call, "count", 1), cli_given(call, "json"));
    tsr_random_free(random);
    return status;
}

static const CliOption options[] = {
    {"count", CLI_COUNT, "N", "Throw N times", .least = 1},
    {NULL},
};

const CliCommand cli_roll_command = {
    .name = "roll",
    .arguments = "[DICE]",
    .most_arguments = CLI_MANY,
    .summary = "Throw the dice of the Royal Game of Ur, or any others",
    .details =
        "A terminal shows each die. Piped, each throw is its total on a line.\n" CLI_DICE_HELP,
    .examples = "tessera roll\n"
                "tessera roll 3d6+2\n"
                "tessera roll 4d6kh3 --count 6\n"
                "tessera roll '2d{2,3,3,4,4,5}' --seed final --json",
    .options = {options, cli_seed_options},
    .run = roll,
};
