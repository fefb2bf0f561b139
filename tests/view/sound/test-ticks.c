#include "internal/autoptr.h"
#include "tests/view/sound/tape.h"

static TsrSpin *plan(const TsrWheel *wheel, size_t winner, TsrSpinLook look, unsigned laps)
{
    g_autoptr(TsrRandom) random = tsr_random_new("ticks", NULL);
    TsrSpin *spin = tsr_spin_new(wheel, winner, look, random, NULL);
    g_assert_true(tsr_spin_set_laps(spin, laps, NULL));
    return spin;
}

static TsrSpin *plan_range(const char *range, TsrSpinLook look, unsigned laps)
{
    g_autoptr(TsrWheel) wheel = tsr_wheel_new_range(range, NULL);
    return plan(wheel, tsr_wheel_count(wheel) / 2, look, laps);
}

static void show(const TsrSpin *spin, double from, double to, double frame)
{
    for (int i = 0; from + i * frame < to; i++) {
        view_sound_follow_spin(spin, 0, from + i * frame);
        tape_run_to(from + i * frame);
    }
    tape_run_to(to);
}

static void record(const TsrSpin *spin, double frame)
{
    tape_start();
    show(spin, 0, tsr_spin_duration(spin) + 0.1, frame);
}

/* What is left of the way falls as the cube of what is left of the time. */
static void wheel_ticks_as_each_edge_passes(void)
{
    static const double edges[] = {0, 0.2, 0.5};
    g_autoptr(TsrWheel) wheel = tsr_wheel_new();
    tsr_wheel_add(wheel, "Ada", "2", NULL, NULL);
    tsr_wheel_add(wheel, "Ben", "3", NULL, NULL);
    tsr_wheel_add(wheel, "Cy", "5", NULL, NULL);
    g_autoptr(TsrSpin) spin = plan(wheel, 2, TSR_SPIN_WHEEL, 4);
    tsr_spin_set_start(spin, 0.1);
    double duration = tsr_spin_duration(spin);
    double end = tsr_spin_place_at(spin, duration);
    static const double frames[] = {1.0 / 144, 1.0 / 60, 0.25};
    for (size_t i = 0; i < G_N_ELEMENTS(frames); i++) {
        record(spin, frames[i]);
        g_assert_cmpuint(tape.clips, ==, 4 * 3 + 2);
        for (size_t passed = 1; passed <= tape.clips; passed++) {
            double place = floor((double)passed / 3) + edges[passed % 3];
            double due = duration * (1 - cbrt((end - place) / (end - 0.1)));
            g_assert_cmpfloat_with_epsilon(tape.times[passed - 1], due, SAMPLE);
        }
    }
}

static void light_ticks_at_each_step_but_the_landing(void)
{
    g_autoptr(TsrSpin) spin = plan_range("1-6", TSR_SPIN_LIGHT, 3);
    record(spin, FRAME);
    g_assert_cmpuint(tape.clips, ==, 3 * 6 + 3 - 1);
    for (size_t i = 0; i < tape.clips; i++)
        g_assert_cmpfloat_with_epsilon(tape.times[i], (double)(i + 1) / 15, SAMPLE);
}

static void wheel_of_one_ticks_once_a_lap(void)
{
    g_autoptr(TsrSpin) spin = plan_range("1-1", TSR_SPIN_WHEEL, 5);
    record(spin, FRAME);
    g_assert_cmpuint(tape.clips, ==, 5);
}

static void assert_ticks_are_in_the_samples(void)
{
    size_t found = 0;
    size_t quiet = 0;
    for (size_t i = 0; i < tape.length; i++) {
        bool is_loud = fabsf(tape.samples[i]) > 0.02F;
        if (is_loud && (found == 0 || quiet > VIEW_SOUND_RATE / 100))
            g_assert_cmpfloat_with_epsilon((double)i * SAMPLE, tape.times[found++], 0.0005);
        quiet = is_loud ? 0 : quiet + 1;
    }
    g_assert_cmpuint(found, ==, tape.clips);
}

static void ticks_of_any_wheel_are_on_edges_and_apart(void)
{
    static const char *const ranges[] = {"1-2", "1-30", "1-500", "1-100000"};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(ranges); i++) {
        g_autoptr(TsrSpin) spin =
            plan_range(ranges[i / 2], i % 2 ? TSR_SPIN_LIGHT : TSR_SPIN_WHEEL, 6);
        record(spin, FRAME);
        g_assert_cmpuint(tape.clips, >=, 12);
        for (size_t tick = 0; tick < tape.clips; tick++) {
            double at = tape.times[tick];
            g_assert_cmpuint(tsr_spin_entry_at(spin, at - SAMPLE), !=, tsr_spin_entry_at(spin, at));
            g_assert_true(tick == 0 || at - tape.times[tick - 1] >= 1.0 / 30);
        }
        assert_ticks_are_in_the_samples();
        g_assert_cmpfloat(tape_peak(0, INFINITY), <, 0.6);
    }
}

static void huge_wheel_is_heard_to_slow_down(void)
{
    g_autoptr(TsrSpin) spin = plan_range("1-100000", TSR_SPIN_WHEEL, 6);
    record(spin, FRAME);
    size_t slow = 0;
    for (size_t i = 1; i < tape.clips; i++)
        slow += tape.times[i] - tape.times[i - 1] > 0.08;
    g_assert_cmpuint(slow, >=, 3);
}

static void longest_spin_is_made_a_moment_at_a_time(void)
{
    g_autoptr(TsrSpin) spin = plan_range("1-100000", TSR_SPIN_WHEEL, TSR_SPIN_MAX_LAPS);
    g_assert_true(tsr_spin_set_speed(spin, 0.01, NULL));
    tape_start();
    view_sound_follow_spin(spin, 0, 0);
    size_t first = tape.clips;
    g_assert_true(first >= 1 && first <= 10);
    /* Nothing is made up for the time in which there were no frames. */
    view_sound_follow_spin(spin, 0, 600);
    g_assert_true(tape.clips > first && tape.clips <= 20);
    g_assert_cmpfloat(tape.times[first], >=, 600);
}

static void mute_silences_a_spin_until_it_is_lifted(void)
{
    g_autoptr(TsrSpin) spin = plan_range("1-30", TSR_SPIN_WHEEL, 6);
    tape_start();
    show(spin, 0, 1, FRAME);
    view_sound_set_muted(true);
    g_assert_cmpint(view_number_setting("window", "mute", 0), ==, 1);
    show(spin, 1, 2, FRAME);
    view_sound_cheer();
    tape_run_to(2.5);
    view_sound_set_muted(false);
    show(spin, 2.5, 3, FRAME);
    g_assert_cmpfloat(tape_peak(0.9, 1), >, 0.1);
    g_assert_cmpfloat(tape_peak(1.02, 2.5), ==, 0);
    g_assert_cmpfloat(tape_peak(2.5, 3), >, 0.1);
}

static void spin_that_is_cut_short_falls_silent(void)
{
    g_autoptr(TsrSpin) spin = plan_range("1-30", TSR_SPIN_WHEEL, 6);
    tape_start();
    show(spin, 0, 1, FRAME);
    view_sound_stop();
    tape_run_to(2);
    g_assert_cmpfloat(tape_peak(1.02, 2), ==, 0);
}

static void with_less_motion_there_is_only_a_short_cheer(void)
{
    g_autoptr(TsrSpin) spin = plan_range("1-30", TSR_SPIN_WHEEL, 6);
    tape_start();
    front_end.motion_is_reduced = true;
    view_sound_follow_spin(spin, 0, 0);
    view_sound_cheer();
    tape_run_to(2);
    g_assert_cmpuint(tape.clips, ==, 1);
    g_assert_cmpfloat_with_epsilon(tape_peak(0, 0.5), 0.45, 0.2);
    g_assert_cmpfloat(tape_peak(1, 2), <, 0.01);
    /* A click is a step between one sample and the next. */
    for (size_t i = 1; i < tape.length; i++)
        g_assert_cmpfloat(fabsf(tape.samples[i] - tape.samples[i - 1]), <, 0.08);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ticks/wheel", wheel_ticks_as_each_edge_passes);
    g_test_add_func("/ticks/light", light_ticks_at_each_step_but_the_landing);
    g_test_add_func("/ticks/one-entry", wheel_of_one_ticks_once_a_lap);
    g_test_add_func("/ticks/any-size", ticks_of_any_wheel_are_on_edges_and_apart);
    g_test_add_func("/ticks/slowing", huge_wheel_is_heard_to_slow_down);
    g_test_add_func("/ticks/longest", longest_spin_is_made_a_moment_at_a_time);
    g_test_add_func("/ticks/mute", mute_silences_a_spin_until_it_is_lifted);
    g_test_add_func("/ticks/cut-short", spin_that_is_cut_short_falls_silent);
    g_test_add_func("/ticks/less-motion", with_less_motion_there_is_only_a_short_cheer);
    return g_test_run();
}
