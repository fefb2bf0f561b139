#include <math.h>

#include "internal/autoptr.h"
#include "wheels.h"

static const TsrSpinLook looks[] = {TSR_SPIN_LIGHT, TSR_SPIN_WHEEL};

static size_t next_in(const TsrWheel *wheel, size_t entry)
{
    do
        entry = (entry + 1) % tsr_wheel_count(wheel);
    while (tsr_wheel_chance(wheel, entry) == 0);
    return entry;
}

/* Halves the time until each change is seen by itself, and returns how many there were. */
static size_t follow(const TsrWheel *wheel, const TsrSpin *spin, double from, double to)
{
    size_t before = tsr_spin_entry_at(spin, from);
    size_t after = tsr_spin_entry_at(spin, to);
    double travel = tsr_spin_place_at(spin, to) - tsr_spin_place_at(spin, from);
    g_assert_cmpfloat(travel, >=, 0);
    double thinnest = 0.1 / (double)tsr_wheel_count(wheel);
    if (travel < thinnest && (after == before || after == next_in(wheel, before)))
        return after != before;
    if (to - from < 1e-9) {
        g_assert_cmpuint(after, ==, next_in(wheel, before));
        return 1;
    }
    double middle = (from + to) / 2;
    return follow(wheel, spin, from, middle) + follow(wheel, spin, middle, to);
}

static void classic_light_rests_a_fifteenth_on_each_wedge(void)
{
    g_autoptr(TsrRandom) random = tsr_random_new("classic", NULL);
    g_autoptr(TsrWheel) wheel = tsr_wheel_new_classic();
    unsigned laps_seen = 0;
    for (size_t round = 0; round < 300; round++) {
        size_t winner = round % 6;
        g_autoptr(TsrSpin) spin = tsr_spin_new(wheel, winner, TSR_SPIN_LIGHT, random, NULL);
        size_t steps = (size_t)lround(tsr_spin_duration(spin) * 15);
        g_assert_cmpuint(steps % 6, ==, winner);
        laps_seen |= 1U << steps / 6;
        for (size_t step = 0; step <= steps; step++) {
            g_assert_cmpuint(tsr_spin_entry_at(spin, (double)step / 15), ==, step % 6);
            g_assert_cmpuint(tsr_spin_entry_at(spin, (step + 0.999) / 15), ==, step % 6);
        }
    }
    g_assert_cmphex(laps_seen, ==, 0x7F8); /* 3 to 10, and no others */
}

static void every_entry_is_shown_at_rest_when_it_wins(void)
{
    static const size_t sizes[] = {1, 2, 6, 19, 361};
    g_autoptr(TsrRandom) random = tsr_random_new("rest", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(sizes) * 2; i++) {
        size_t count = sizes[i / 2];
        g_autoptr(TsrWheel) wheel = numbered_wheel(count, NULL);
        for (size_t winner = 0; winner < count; winner++) {
            g_autoptr(TsrSpin) spin = tsr_spin_new(wheel, winner, looks[i % 2], random, NULL);
            tsr_spin_set_start(spin, tsr_random_fraction(random));
            double end = tsr_spin_duration(spin);
            g_assert_cmpuint(tsr_spin_entry_at(spin, end), ==, winner);
            g_assert_cmpuint(tsr_spin_entry_at(spin, INFINITY), ==, winner);
            double depth = fmod(tsr_spin_place_at(spin, end), 1) * (double)count - (double)winner;
            g_assert_cmpfloat_with_epsilon(depth, 0.5, 0.351);
        }
    }
}

static void timeline_ends_on_the_winner_without_skipping(void)
{
    g_autoptr(TsrRandom) random = tsr_random_new("skipping", NULL);
    for (size_t round = 0; round < 600; round++) {
        size_t count = 1 + tsr_random_below(random, round % 10 < 2 ? 700 : 24);
        g_autoptr(TsrWheel) wheel = numbered_wheel(count, random);
        size_t winner = 0;
        g_assert_true(tsr_wheel_draw(wheel, random, &winner, NULL));
        g_autoptr(TsrSpin) spin = tsr_spin_new(wheel, winner, looks[round % 2], random, NULL);
        tsr_spin_set_start(spin, tsr_random_fraction(random));
        double end = tsr_spin_duration(spin);
        size_t changes = follow(wheel, spin, 0, end);
        size_t remaining = tsr_wheel_remaining(wheel);
        if (remaining > 1) {
            g_assert_cmpuint(changes, >=, 3 * remaining);
            g_assert_cmpuint(changes, <=, 11 * remaining);
        }
        g_assert_cmpuint(tsr_spin_entry_at(spin, end), ==, winner);
        for (int i = 1; i <= 20; i++)
            g_assert_cmpuint(tsr_wheel_entry_at(wheel, tsr_spin_place_at(spin, end * i / 20)), ==,
                             tsr_spin_entry_at(spin, end * i / 20));
    }
}

static void spin_is_as_long_for_any_number_of_entries(void)
{
    static const size_t sizes[] = {1, 2, 6, 500, 100000};
    g_autoptr(TsrRandom) random = tsr_random_new("length", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(TsrWheel) wheel = numbered_wheel(sizes[i], NULL);
        size_t winner = sizes[i] / 2;
        g_autoptr(TsrSpin) light = tsr_spin_new(wheel, winner, TSR_SPIN_LIGHT, random, NULL);
        g_autoptr(TsrSpin) turning = tsr_spin_new(wheel, winner, TSR_SPIN_WHEEL, random, NULL);
        g_assert_true(tsr_spin_set_laps(light, 5, NULL) && tsr_spin_set_laps(turning, 5, NULL));
        g_assert_cmpfloat_with_epsilon(tsr_spin_duration(light), 2.2, 0.21);
        g_assert_cmpfloat_with_epsilon(tsr_spin_duration(turning), 4.65, 0.16);
        for (size_t back = 1; sizes[i] > 6 && back <= 5; back++)
            g_assert_cmpuint(tsr_spin_entry_at(light, tsr_spin_duration(light) - (back - 0.5) / 15),
                             ==, winner - back);
    }
}

static void wheel_slows_from_where_it_stood_even_for_the_same_winner(void)
{
    g_autoptr(TsrRandom) random = tsr_random_new("again", NULL);
    g_autoptr(TsrWheel) wheel = tsr_wheel_new_classic();
    double place = 0;
    for (int round = 0; round < 50; round++) {
        g_autoptr(TsrSpin) spin = tsr_spin_new(wheel, 2, TSR_SPIN_WHEEL, random, NULL);
        tsr_spin_set_start(spin, place);
        double start = fmod(place, 1);
        place = tsr_spin_place_at(spin, 0);
        g_assert_cmpfloat_with_epsilon(place, start, 1e-12);
        double stride = INFINITY;
        for (int i = 1; i <= 100; i++) {
            double next = tsr_spin_place_at(spin, tsr_spin_duration(spin) * i / 100);
            g_assert_cmpfloat(next - place, <, stride);
            stride = next - place;
            place = next;
        }
        g_assert_cmpfloat(stride, <, 1e-4);
        g_assert_cmpfloat(place - start, >=, 3);
    }
}

static void thinnest_wedge_can_still_be_landed_on(void)
{
    g_autoptr(TsrRandom) random = tsr_random_new("thin", NULL);
    g_autoptr(TsrWheel) wheel = tsr_wheel_new();
    for (int i = 0; i < 3; i++)
        g_assert_true(tsr_wheel_add(wheel, "x", i == 1 ? "1e-20" : "1e12", NULL, NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(looks); i++) {
        g_autoptr(TsrSpin) spin = tsr_spin_new(wheel, 1, looks[i], random, NULL);
        g_assert_cmpuint(tsr_spin_entry_at(spin, tsr_spin_duration(spin)), ==, 1);
    }
}

static void laps_and_speed_are_set_within_bounds(void)
{
    TsrError error;
    g_autoptr(TsrRandom) random = tsr_random_new("pace", NULL);
    g_autoptr(TsrWheel) wheel = tsr_wheel_new_classic();
    g_autoptr(TsrSpin) spin = tsr_spin_new(wheel, 3, TSR_SPIN_LIGHT, random, NULL);
    g_assert_true(tsr_spin_set_laps(spin, 2, NULL) && tsr_spin_set_speed(spin, 0.5, NULL));
    g_assert_false(tsr_spin_set_laps(spin, 0, NULL) || tsr_spin_set_laps(spin, 101, NULL));
    g_assert_false(tsr_spin_set_speed(spin, NAN, NULL) || tsr_spin_set_speed(spin, 0, &error));
    assert_error_says(error, TSR_ERROR_INVALID, "0.01 to 100");
    g_assert_cmpfloat_with_epsilon(tsr_spin_duration(spin), 2, 1e-12);

    tsr_wheel_set_out(wheel, 3, true);
    g_assert_null(tsr_spin_new(wheel, 3, TSR_SPIN_LIGHT, random, &error));
    assert_error_says(error, TSR_ERROR_INVALID, "no wedge");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/spin/classic", classic_light_rests_a_fifteenth_on_each_wedge);
    g_test_add_func("/spin/rest", every_entry_is_shown_at_rest_when_it_wins);
    g_test_add_func("/spin/no-skipping", timeline_ends_on_the_winner_without_skipping);
    g_test_add_func("/spin/length", spin_is_as_long_for_any_number_of_entries);
    g_test_add_func("/spin/slows", wheel_slows_from_where_it_stood_even_for_the_same_winner);
    g_test_add_func("/spin/thin-wedge", thinnest_wedge_can_still_be_landed_on);
    g_test_add_func("/spin/laps-and-speed", laps_and_speed_are_set_within_bounds);
    return g_test_run();
}
