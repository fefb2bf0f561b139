#include "raffle/print.h"

#include "frame/output.h"
#include "frame/terminal.h"
#include "view/spinner/wording.h"
#include "view/wording/numbers.h"

enum {
    GROUP_DIGITS = 8,
};

static const char *winner_label(const TsrRaffle *raffle, size_t place)
{
    return tsr_wheel_label(tsr_raffle_entries(raffle), tsr_raffle_winner(raffle, place));
}

json_t *cli_raffle_json(const TsrRaffle *raffle)
{
    json_t *winners = tsr_raffle_public(raffle) ? json_array() : NULL;
    for (size_t i = 0; winners && i < tsr_raffle_count(raffle); i++)
        json_array_append_new(winners, json_string(winner_label(raffle, i)));
    return json_pack("{ss ss* sI sI sb ss* so*}", "seal", tsr_raffle_seal(raffle), "title",
                     tsr_raffle_title(raffle), "entries",
                     (json_int_t)tsr_wheel_count(tsr_raffle_entries(raffle)), "count",
                     (json_int_t)tsr_raffle_count(raffle), "once", tsr_raffle_once(raffle),
                     "public", tsr_raffle_public(raffle), "winners", winners);
}

char *cli_raffle_rules(const TsrRaffle *raffle)
{
    size_t count = tsr_raffle_count(raffle);
    size_t entries = tsr_wheel_count(tsr_raffle_entries(raffle));
    g_autofree char *few = view_grouped_count(count);
    g_autofree char *many = view_grouped_count(entries);
    return g_strdup_printf("%s %s from %s %s%s", few, count == 1 ? "winner" : "winners", many,
                           view_entries_noun(entries),
                           tsr_raffle_once(raffle) ? ", one win to a person" : "");
}

static void print_fact(const char *name, CliStyle style, const char *text)
{
    if (!text)
        return;
    g_autofree char *visible = cli_visible(text);
    cli_print("%s%-7s%s %s%s%s\n", cli_style(CLI_DIM), name, cli_style(CLI_PLAIN), cli_style(style),
              visible, cli_style(CLI_PLAIN));
}

/* In groups for reading aloud, and whole for a script to search for. */
static char *spell_seal(const TsrRaffle *raffle)
{
    GString *seal = g_string_new(tsr_raffle_seal(raffle));
    for (gssize at = TSR_RAFFLE_SEAL_DIGITS - GROUP_DIGITS; cli_is_terminal() && at > 0;
         at -= GROUP_DIGITS)
        g_string_insert_c(seal, at, ' ');
    return g_string_free(seal, FALSE);
}

void cli_print_raffle(const TsrRaffle *raffle)
{
    g_autofree char *rules = cli_raffle_rules(raffle);
    g_autofree char *seal = spell_seal(raffle);
    print_fact("Title", CLI_PLAIN, tsr_raffle_title(raffle));
    print_fact("Rules", CLI_PLAIN, rules);
    print_fact("Seal", CLI_BOLD, seal);
    print_fact("Public", CLI_BOLD, tsr_raffle_public(raffle));
    for (size_t i = 0; tsr_raffle_public(raffle) && i < tsr_raffle_count(raffle); i++) {
        g_autofree char *place = g_strdup_printf("%6zu.", i + 1);
        print_fact(place, CLI_BOLD, winner_label(raffle, i));
    }
}

void cli_print_winners(const TsrRaffle *raffle)
{
    for (size_t i = 0; i < tsr_raffle_count(raffle); i++) {
        g_autofree char *visible = cli_visible(winner_label(raffle, i));
        cli_print("%s\n", visible);
    }
}
