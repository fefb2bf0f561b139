#include "internal/autoptr.h"
#include "view/spinner/raffle.h"
#include "view/spinner/wording.h"

static TsrWheel *wheel_of(const char *letters)
{
    TsrWheel *wheel = tsr_wheel_new();
    for (; *letters; letters++)
        g_assert_true(tsr_wheel_add(wheel, (char[]){*letters, '\0'}, NULL, NULL, NULL));
    return wheel;
}

static void a_seed_gives_the_librarys_winners_whether_or_not_spins_are_planned(void)
{
    g_autoptr(ViewRaffle) raffle = view_raffle_new(wheel_of("abcdefghij"), "friday");
    g_autoptr(TsrWheel) wheel = wheel_of("abcdefghij");
    g_autoptr(TsrRandom) random = tsr_random_new("friday", NULL);
    size_t winner = 0;
    for (size_t expected = 0; tsr_wheel_draw(wheel, random, &expected, NULL);) {
        g_assert_true(view_raffle_draw(raffle, &winner, NULL));
        g_assert_cmpuint(winner, ==, expected);
        g_autoptr(TsrSpin) spin =
            view_raffle_plan_spin(raffle, winner, (ViewSpinStyle){TSR_SPIN_WHEEL, 0, 1}, NULL);
        g_assert_cmpuint(tsr_spin_entry_at(spin, tsr_spin_duration(spin)), ==, winner);
        view_raffle_set_out(raffle, winner, true);
        tsr_wheel_set_out(wheel, expected, true);
    }
    TsrError error;
    g_assert_false(view_raffle_draw(raffle, &winner, &error));
    g_assert_cmpint(error.code, ==, TSR_ERROR_EXHAUSTED);
}

static void a_style_out_of_range_is_refused(void)
{
    g_autoptr(ViewRaffle) raffle = view_raffle_new(wheel_of("ab"), "friday");
    g_assert_null(view_raffle_plan_spin(raffle, 0, (ViewSpinStyle){.speed = 0}, NULL));
    g_assert_null(view_raffle_plan_spin(raffle, 0, (ViewSpinStyle){.laps = 101, .speed = 1}, NULL));
}

static void a_record_takes_out_one_namesake_or_all(void)
{
    static const char time[] = "2026-03-02T09:00:00+00:00";
    g_autoptr(TsrRecord) record = tsr_record_new();
    g_assert_true(tsr_record_take_out(record, "a", NULL));
    g_autoptr(ViewRaffle) raffle = view_raffle_new(wheel_of("abaa"), NULL);
    view_raffle_apply(raffle, record, time, false);
    const TsrWheel *wheel = view_raffle_wheel(raffle);
    g_assert_cmpuint(tsr_wheel_remaining(wheel), ==, 3);
    g_assert_true(tsr_wheel_is_out(wheel, view_raffle_find(raffle, "a")));
    g_assert_cmpuint(view_raffle_find(raffle, "c"), ==, SIZE_MAX);
    view_raffle_apply(raffle, record, time, true);
    g_assert_cmpuint(tsr_wheel_remaining(wheel), ==, 1);
}

static void a_chance_has_three_figures(void)
{
    g_autoptr(TsrWheel) wheel = tsr_wheel_new_classic();
    g_autofree char *chance = view_entry_chance(wheel, 0);
    g_assert_cmpstr(chance, ==, "16.7%");
}

static void only_a_certain_winner_has_100_percent(void)
{
    g_autoptr(TsrWheel) wheel = tsr_wheel_new();
    g_assert_true(tsr_wheel_add(wheel, "Sure", "1000000000000", NULL, NULL));
    g_assert_true(tsr_wheel_add(wheel, "Never", "0", NULL, NULL));
    g_autofree char *certain = view_entry_chance(wheel, 0);
    g_assert_cmpstr(certain, ==, "100%");
    g_assert_true(tsr_wheel_add(wheel, "Hardly", "0.00000001", NULL, NULL));
    g_autofree char *nearly = view_entry_chance(wheel, 0);
    g_assert_cmpstr(nearly, ==, ">99.9%");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/raffle/a-seed-gives-the-librarys-winners-whether-or-not-spins-are-planned",
                    a_seed_gives_the_librarys_winners_whether_or_not_spins_are_planned);
    g_test_add_func("/raffle/a-style-out-of-range-is-refused", a_style_out_of_range_is_refused);
    g_test_add_func("/raffle/a-record-takes-out-one-namesake-or-all",
                    a_record_takes_out_one_namesake_or_all);
    g_test_add_func("/raffle/a-chance-has-three-figures", a_chance_has_three_figures);
    g_test_add_func("/raffle/only-a-certain-winner-has-100-percent",
                    only_a_certain_winner_has_100_percent);
    return g_test_run();
}
