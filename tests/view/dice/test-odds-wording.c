#include "view/dice/odds-wording.h"

#include "internal/autoptr.h"

static TsrOdds *odds_of(const char *notation)
{
    g_autoptr(TsrDice) dice = tsr_dice_new(notation, NULL, NULL);
    g_assert_nonnull(dice);
    return tsr_odds_new(dice, NULL, NULL, NULL);
}

static void assert_chance(const char *dice, TsrTotals totals, const char *brief,
                          const char *aligned)
{
    g_autoptr(TsrOdds) odds = odds_of(dice);
    g_autofree char *in_a_chart = view_chance_wording(odds, totals, VIEW_CHANCE_BRIEF);
    g_autofree char *in_a_column = view_chance_wording(odds, totals, VIEW_CHANCE_ALIGNED);
    g_assert_cmpstr(in_a_chart, ==, brief);
    g_assert_cmpstr(in_a_column, ==, aligned);
}

static void chances_are_percentages(void)
{
    assert_chance("ur", (TsrTotals){1, 1}, "25%", "25.00%");
    assert_chance("ur", (TsrTotals){2, 2}, "37.5%", "37.50%");
    assert_chance("d6", (TsrTotals){3, INT64_MAX}, "66.67%", "66.67%");
}

static void only_what_is_certain_is_100_percent(void)
{
    assert_chance("d6", (TsrTotals){1, 6}, "100%", "100.00%");
    assert_chance("d10000", (TsrTotals){2, 10000}, "99.99%", "99.99%");
    assert_chance("20d2kh1", (TsrTotals){2, 2}, ">99.99%", ">99.99%");
    assert_chance("2000d2kh1", (TsrTotals){2, 2}, ">99.99%", ">99.99%");
}

static void only_what_is_impossible_is_0_percent(void)
{
    for (int total = 0; total <= 4; total += 2)
        assert_chance("d{1,3}", (TsrTotals){total, total}, "0%", "never");
    assert_chance("d10000", (TsrTotals){1, 1}, "0.01%", "0.01%");
    assert_chance("20d2kh1", (TsrTotals){1, 1}, "<0.01%", "<0.01%");
    assert_chance("2000d2kh1", (TsrTotals){1, 1}, "<0.01%", "<0.01%");
}

static void comparisons_are_never_rounded_to_all_or_none(void)
{
    static const char *const cases[][4] = {
        {"ur", "4d{0,1}", "The same", "every total"},
        {"ur", "reroll(abs(d6-d6), 5)", "Not the same", "21.32% of throws"},
        {"2", "2000d2kh1", "Not the same", "under 0.01% of throws"},
        {"1", "20d2kh1", "Not the same", "over 99.99% of throws"},
        {"1", "2000d2kh1", "Not the same", "over 99.99% of throws"},
        {"d{1,3}", "d{2,4}", "Not the same", "100.00% of throws"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TsrOdds) odds = odds_of(cases[i][0]);
        g_autoptr(TsrOdds) other = odds_of(cases[i][1]);
        ViewComparison comparison = view_compare_odds(odds, other);
        g_assert_cmpstr(comparison.answer, ==, cases[i][2]);
        g_assert_true(g_str_has_prefix(comparison.reason, cases[i][3]));
        g_assert_true(g_str_has_suffix(comparison.reason, "."));
    }
}

static void an_average_is_never_minus_zero(void)
{
    g_autoptr(TsrOdds) odds = odds_of("20d2kh1-2");
    g_autofree char *average = view_average_wording(odds);
    g_assert_cmpstr(average, ==, "0");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/odds-wording/chances-are-percentages", chances_are_percentages);
    g_test_add_func("/odds-wording/only-what-is-certain-is-100-percent",
                    only_what_is_certain_is_100_percent);
    g_test_add_func("/odds-wording/only-what-is-impossible-is-0-percent",
                    only_what_is_impossible_is_0_percent);
    g_test_add_func("/odds-wording/comparisons-are-never-rounded-to-all-or-none",
                    comparisons_are_never_rounded_to_all_or_none);
    g_test_add_func("/odds-wording/an-average-is-never-minus-zero", an_average_is_never_minus_zero);
    return g_test_run();
}
