/* Notation and throws. */
#include <math.h>

#include "support.h"

static void assert_refused(const char *notation, size_t place, TsrErrorCode code, const char *words)
{
    TsrError error = {TSR_OK};
    size_t found = SIZE_MAX;
    g_test_message("%.60s", g_utf8_validate(notation, -1, NULL) ? notation : "(not UTF-8)");
    g_assert_null(tsr_dice_new(notation, &found, &error));
    assert_error_says(error, code, words);
    g_assert_cmpuint(found, ==, place);
    g_assert_null(tsr_dice_new(notation, NULL, NULL));
}

static void faults_are_pointed_at(void)
{
    static const struct {
        const char *notation;
        size_t place;
        const char *words;
    } cases[] = {
        {"d0", 1, "character 2: a die needs at least one side"},
        {"3d", 2, "character 3: expected the die's sides"},
        {"", 0, "expected dice"},
        {"d6+", 3, "expected dice"},
        {"d6+ 0d6", 4, "at least one die"},
        {"2d6*3", 3, "not '*'"},
        {"d6 d6", 3, "expected '+', '-' or the end"},
        {"d1 0", 3, "not '0'"},
        {"d6−×", 5, "character 4: expected dice (as in ur, d20 or 3d6) or a number, not '×'"},
        {"d6\033", 2, "not U+001B"},
        {"d6+\xff", 3, "not UTF-8"},
        {"d{}", 2, "a whole number"},
        {"d{1,2", 5, "',' or '}'"},
        {"d{0.5}", 3, "not '.'"},
        {"4d6kh5", 5, "more dice than are thrown"},
        {"4d6kl0", 5, "no dice"},
        {"4d6dl4", 5, "no dice"},
        {"d6dh", 2, "no dice"},
        {"abs d6", 4, "'('"},
        {"abs(d6", 6, "or ')'"},
        {"(d6))", 4, "not ')'"},
        {"reroll(d6)", 9, "the totals to throw again"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(cases[i].notation, cases[i].place, TSR_ERROR_INVALID, cases[i].words);
}

static void endless_rerolls_are_refused_unthrown(void)
{
    static const char *const endless[] = {
        "reroll(d1, 1)",
        "reroll(ur-masters, 4, 3, 2, 1)",
        "reroll(abs(d3-d3), 0, 1, 2)",
        "reroll(reroll(d3, 2), 1, 3)",
        "reroll(1000000d1, 1000000)",
        "reroll(1000000d6kh1, 1, 2, 3, 4, 5, 6)",
        "reroll(2d{0,500000000}, 0, 500000000, 1000000000)",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(endless); i++)
        assert_refused(endless[i], 0, TSR_ERROR_INVALID, "would never end");
    assert_refused("reroll(999999d6 + reroll(d2, 1, 2), 7)", 18, TSR_ERROR_INVALID, "never end");
}

static void hopeless_rerolls_give_up(void)
{
    g_autoptr(TsrRandom) random = tsr_random_new("hopeless", NULL);
    g_autoptr(TsrDice) dice = dice_of("1+reroll(1000d2kh1, 2)");
    TsrError error;
    g_assert_null(tsr_dice_throw(dice, random, &error));
    assert_error_says(error, TSR_ERROR_LIMIT, "character 3: this reroll is too unlikely to end");
}

static void limits_hold_exactly(void)
{
    tsr_dice_free(dice_of("999996d1000000000+ur+1000000000"));
    assert_refused("999997d6+ur", 9, TSR_ERROR_LIMIT, "1,000,000 dice");
    assert_refused("d1000000001", 1, TSR_ERROR_LIMIT, "1,000,000,000");
    assert_refused("d6+99999999999999999999999", 3, TSR_ERROR_LIMIT, "1,000,000,000");

    g_autoptr(GString) nested = g_string_new("d6");
    for (int depth = 0; depth < 32; depth++)
        g_string_append_c(g_string_prepend_c(nested, '('), ')');
    tsr_dice_free(dice_of(nested->str));
    g_string_append_c(g_string_prepend_c(nested, '('), ')');
    assert_refused(nested->str, 33, TSR_ERROR_LIMIT, "32 deep");

    g_autofree char *too_long = g_strdup_printf("%4097s", "d6");
    tsr_dice_free(dice_of(too_long + 1));
    assert_refused(too_long, 4096, TSR_ERROR_LIMIT, "4,096 bytes");
}

static void notation_is_read_as_people_type_it(void)
{
    static const char *const cases[][2] = {
        {" UR ", "ur"},
        {"Ur-Masters", "ur-masters"},
        {"ur-1", "ur-1"},
        {"1D20 + 05\r\n", "d20+5"},
        {"2 d6\u00a0−\u00a0d4 – 1", "2d6-d4-1"},
        {"4df", "4dF"},
        {"4dFdl", "4dFdl1"},
        {"2d20K", "2d20kh1"},
        {"+d{ +1, -2 }", "d{1,-2}"},
        {"-(d% - 3)", "-(d%-3)"},
        {"REROLL( Abs(d6-d6),5,-1 )", "reroll(abs(d6-d6), -1, 5)"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TsrDice) dice = dice_of(cases[i][0]);
        g_assert_cmpstr(tsr_dice_notation(dice), ==, cases[i][1]);
    }
}

static void each_die_knows_its_pool(void)
{
    g_autoptr(TsrDice) dice = dice_of("2d6-abs(dF+3)+d{1,0,1,0}+d{0,1}+ur-masters");
    static const size_t expected[][3] = {
        {0, TSR_DIE_NUMBERED, 6}, {0, TSR_DIE_NUMBERED, 6}, {1, TSR_DIE_FUDGE, 3},
        {2, TSR_DIE_UR, 4},       {3, TSR_DIE_LISTED, 2},   {4, TSR_DIE_UR, 4},
        {4, TSR_DIE_UR, 4},       {4, TSR_DIE_UR, 4},
    };
    g_assert_cmpuint(tsr_dice_count(dice), ==, G_N_ELEMENTS(expected));
    for (size_t die = 0; die < G_N_ELEMENTS(expected); die++) {
        g_assert_cmpuint(tsr_dice_pool(dice, die), ==, expected[die][0]);
        g_assert_cmpuint(tsr_dice_kind(dice, die), ==, expected[die][1]);
        g_assert_cmpuint(tsr_dice_sides(dice, die), ==, expected[die][2]);
    }
}

static void throws_show_their_working(void)
{
    static const char *const cases[][2] = {
        {"3d{5}kh2-abs(d1-4)", "[5 5 (5)] - abs([1] - 4)"},
        {"-reroll(d1+1, 7)-reroll(d1, 7)", "-([1] + 1) - [1]"},
        {"reroll(ur-masters, 1, 2, 3)", "[0 0 0] as 4"},
        {"25d1", "[1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 and 5 more]"},
    };
    g_autoptr(TsrRandom) random = tsr_random_new("working", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TsrThrow) thrown = throw_of(cases[i][0], random);
        g_autofree char *working = tsr_throw_describe(thrown);
        g_assert_cmpstr(working, ==, cases[i][1]);
    }
}

static void dice_simply_added_up_have_no_working(void)
{
    static const char *const plain[] = {"7", "-7", "3d6", "ur", "4d{-2,-1}", "reroll(2d6, 7)"};
    static const char *const worked[] = {
        "d6+0", "d6-d6", "-d6", "4d6kh3", "99d1kh98", "abs(d6)", "reroll(d6+d6, 7)",
    };
    g_autoptr(TsrRandom) random = tsr_random_new("working", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(plain); i++) {
        g_autoptr(TsrThrow) thrown = throw_of(plain[i], random);
        g_assert_false(tsr_throw_has_working(thrown));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(worked); i++) {
        g_autoptr(TsrThrow) thrown = throw_of(worked[i], random);
        g_assert_true(tsr_throw_has_working(thrown));
    }
    int blanks = 0;
    for (int i = 0; i < 100; i++) {
        g_autoptr(TsrThrow) thrown = throw_of("ur-masters", random);
        g_autofree char *working = tsr_throw_describe(thrown);
        blanks += tsr_throw_has_working(thrown);
        g_assert_cmpint(tsr_throw_has_working(thrown), ==, g_str_equal(working, "[0 0 0] as 4"));
    }
    g_assert_cmpint(blanks, >, 0);
}

static void assert_throws_fit_the_odds(const char *notation)
{
    static const int throws = 100000;
    g_autoptr(TsrDice) dice = dice_of(notation);
    g_autoptr(TsrOdds) odds = odds_of(notation);
    g_autoptr(TsrRandom) random = tsr_random_new(notation, NULL);
    int seen[32] = {0};
    for (int i = 0; i < throws; i++) {
        g_autoptr(TsrThrow) thrown = tsr_dice_throw(dice, random, NULL);
        int64_t total = tsr_throw_total(thrown);
        g_assert_cmpfloat(tsr_odds_chance(odds, (TsrTotals){total, total}), >, 0);
        seen[total - tsr_odds_value(odds, 0)]++;
    }
    double chi_square = 0;
    for (size_t i = 0; i < tsr_odds_count(odds); i++) {
        int64_t total = tsr_odds_value(odds, i);
        double expected = throws * tsr_odds_chance(odds, (TsrTotals){total, total});
        chi_square += pow(seen[total - tsr_odds_value(odds, 0)] - expected, 2) / expected;
    }
    /* Wilson and Hilferty's estimate of the value that fair dice pass 999 times in 1,000. */
    double freedom = (double)tsr_odds_count(odds) - 1;
    double spread = 2 / (9 * freedom);
    g_assert_cmpfloat(chi_square, <, freedom * pow(1 - spread + 3.09 * sqrt(spread), 3));
}

static void throws_pass_a_chi_square_test(void)
{
    static const char *const notations[] = {
        "d6", "ur", "ur-masters", "4d6kh3", "3dFdh1-d{0,0,5}", "reroll(abs(d6-d6), 5)",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(notations); i++)
        assert_throws_fit_the_odds(notations[i]);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/dice/faults-are-pointed-at", faults_are_pointed_at);
    g_test_add_func("/dice/endless-rerolls-are-refused", endless_rerolls_are_refused_unthrown);
    g_test_add_func("/dice/hopeless-rerolls-give-up", hopeless_rerolls_give_up);
    g_test_add_func("/dice/limits-hold-exactly", limits_hold_exactly);
    g_test_add_func("/dice/notation-is-read-as-typed", notation_is_read_as_people_type_it);
    g_test_add_func("/dice/each-die-knows-its-pool", each_die_knows_its_pool);
    g_test_add_func("/dice/throws-show-their-working", throws_show_their_working);
    g_test_add_func("/dice/plain-dice-have-no-working", dice_simply_added_up_have_no_working);
    g_test_add_func("/dice/throws-pass-a-chi-square-test", throws_pass_a_chi_square_test);
    return g_test_run();
}
