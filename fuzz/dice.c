/* Notation reads back as itself, a fault lies within the text, and a throw gives a total that the
 * odds allow. */
#include <string.h>

#include "dice/term.h"
#include "fuzz.h"

static bool stop(uint64_t done, uint64_t total, void *data)
{
    return false;
}

static void check_round_trip(const TsrDice *dice)
{
    const char *notation = tsr_dice_notation(dice);
    if (strlen(notation) > TSR_DICE_MOST_BYTES)
        return;
    TsrDice *again = tsr_dice_new(notation, NULL, NULL);
    g_assert_nonnull(again);
    g_assert_cmpstr(tsr_dice_notation(again), ==, notation);
    g_assert_cmpuint(tsr_dice_count(again), ==, tsr_dice_count(dice));
    tsr_dice_free(again);
}

static void check_throw(const TsrDice *dice, const TsrOdds *odds)
{
    TsrRandom *random = tsr_random_new("fuzz", NULL);
    TsrThrow *thrown = tsr_dice_throw(dice, random, NULL);
    if (thrown) {
        TsrTotals total = {tsr_throw_total(thrown), tsr_throw_total(thrown)};
        g_assert_cmpint(ABS(total.least), <, INT64_C(1) << 53);
        g_autofree char *ways = odds ? tsr_odds_ways(odds, total) : NULL;
        g_assert_cmpstr(ways, !=, "0");
        tsr_free(tsr_throw_describe(thrown));
    }
    tsr_throw_free(thrown);
    tsr_random_free(random);
}

static void check_bars(const TsrOdds *odds)
{
    TsrTotals bars[12];
    size_t count = tsr_odds_bars(odds, NULL, bars, G_N_ELEMENTS(bars));
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += tsr_odds_chance(odds, bars[i]);
    g_assert_cmpfloat_with_epsilon(sum, 1, 1e-9);
}

/* Counting is cancelled at its first report, but a die of a million sides is tallied before that.
 */
static bool is_quick(const TsrDice *dice)
{
    if (tsr_dice_count(dice) > 2000)
        return false;
    for (size_t die = 0; die < tsr_dice_count(dice); die++)
        if (tsr_dice_sides(dice, die) > 5000 && tsr_dice_sides(dice, die) < 3000000)
            return false;
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_strndup(size ? (const char *)data : "", size);
    TsrError error;
    size_t place = SIZE_MAX;
    TsrDice *dice = tsr_dice_new(text, &place, &error);
    if (!dice) {
        g_assert_cmpuint(place, <=, strlen(text));
        g_assert_true(g_utf8_validate_len(text, place, NULL));
        g_assert_true(g_str_has_prefix(error.message, "character "));
        return 0;
    }
    check_round_trip(dice);
    if (is_quick(dice)) {
        TsrOdds *odds = tsr_odds_new(dice, stop, NULL, NULL);
        if (odds)
            check_bars(odds);
        check_throw(dice, odds);
        tsr_odds_free(odds);
    }
    tsr_dice_free(dice);
    return 0;
}
