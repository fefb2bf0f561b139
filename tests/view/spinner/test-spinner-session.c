#include "screen.h"

/* Only Ada can win. */
static const char RIGGED[] = "Ada, 1\nBen, 0\n";

static void the_prompt_names_a_key_that_works_or_what_is_missing(void)
{
    open_screen(NULL);
    assert_tally("6 entries");
    g_assert_cmpstr(banner()->text, ==, "Click to spin");
    view_spinner_follow_focus(spinner, VIEW_SPINNER_ON_SPIN);
    g_assert_cmpstr(banner()->text, ==, "Click or press Space to spin");
    view_spinner_follow_focus(spinner, VIEW_SPINNER_IN_ENTRIES);
    g_assert_cmpstr(banner()->text, ==, "Click or press Ctrl+Enter to spin");

    type_entries(spinner, " \n");
    view_spinner_spin(spinner);
    g_assert_cmpstr(front_end.announced, ==, "Type, paste or drop some entries");
    g_assert_true(front_end.changed & VIEW_SPINNER_SHOW_ENTRIES);
    type_entries(spinner, "Moss,Ada\nMoss,Ada\n");
    view_spinner_read_edits(spinner);
    g_assert_cmpstr(banner()->text, ==, "Check the list of entries");
}

static void a_spin_lands_once_when_its_time_is_up(void)
{
    open_screen(RIGGED);
    view_spinner_spin(spinner);
    double duration = tsr_spin_duration(view_spinner_stage(spinner)->spin);
    g_assert_true(view_spinner_tick(spinner, 100));
    view_spinner_spin(spinner);
    view_spinner_show_all(spinner);
    g_assert_true(view_spinner_tick(spinner, 100 + duration - 0.01));
    g_assert_cmpint(banner()->kind, ==, VIEW_BANNER_PASSING);
    g_assert_false(view_spinner_can_toggle_out(spinner));
    assert_history("");

    g_assert_false(view_spinner_tick(spinner, 100 + duration + 0.01));
    g_assert_false(view_spinner_tick(spinner, 200));
    g_assert_cmpint(banner()->kind, ==, VIEW_BANNER_WINNER);
    g_assert_cmpstr(front_end.announced, ==, "Winner: Ada");
    assert_history("Ada\n");
}

static void reduced_motion_shows_the_result_at_once(void)
{
    open_screen(RIGGED);
    front_end.motion_is_reduced = true;
    view_spinner_spin(spinner);
    g_assert_false(view_spinner_is_spinning(spinner));
    assert_history("Ada\n");
}

static void the_wheel_rests_on_its_winner_and_starts_from_there(void)
{
    open_screen(NULL);
    view_spinner_switch_look(spinner);
    const ViewDial *dial = &view_spinner_stage(spinner)->dial;
    for (int i = 0; i < 20; i++) {
        double place = dial->place;
        view_spinner_spin(spinner);
        view_spinner_switch_look(spinner);
        g_assert_true(dial->is_turning);
        g_assert_cmpfloat_with_epsilon(dial->place, place, 1e-9);
        run_out();
        const TsrWheel *wheel = view_raffle_wheel(view_spinner_raffle(spinner));
        g_assert_false(dial->is_turning);
        g_assert_cmpstr(tsr_wheel_label(wheel, tsr_wheel_entry_at(wheel, dial->place)), ==,
                        banner()->text);
    }
}

static void winners_go_out_until_none_are_left_and_come_back(void)
{
    open_screen("A\nB\n");
    take_winners_out();
    for (int i = 0; i < 3; i++) {
        view_spinner_spin(spinner);
        run_out();
    }
    g_assert_cmpstr(front_end.announced, ==, "Everyone has had a turn");
    g_assert_cmpstr(view_spinner_spin_label(spinner), ==, "New Round…");
    g_assert_true(front_end.changed & VIEW_SPINNER_OFFER_ROUND);
    view_spinner_bring_back(spinner, "C");
    assert_tally("0 of 2 left");
    view_spinner_bring_back(spinner, "B");
    assert_tally("1 of 2 left");
    view_spinner_put_all_back(spinner);
    g_assert_cmpstr(front_end.announced, ==, "Put back: all");
    assert_tally("2 entries");
}

static void only_a_winner_on_show_can_be_taken_out(void)
{
    open_screen("Ada\n");
    view_spinner_toggle_out(spinner);
    assert_tally("1 entry");
    view_spinner_spin(spinner);
    run_out();
    g_assert_cmpstr(view_spinner_toggle_label(spinner), ==, "Take Out");
    view_spinner_toggle_out(spinner);
    g_assert_cmpstr(front_end.announced, ==, "Taken out: Ada");
    g_assert_cmpstr(view_spinner_toggle_label(spinner), ==, "Put Back");
    assert_tally("0 of 1 left");
    view_spinner_show_all(spinner);
    g_assert_false(view_spinner_can_toggle_out(spinner));
}

static void the_winner_stays_in_view_while_the_host_types_on(void)
{
    open_screen(RIGGED);
    take_winners_out();
    view_spinner_spin(spinner);
    view_spinner_follow_focus(spinner, VIEW_SPINNER_IN_ENTRIES);
    type_entries(spinner, "Cleo\nAda\nBen\n");
    view_spinner_read_edits(spinner);
    assert_tally("1 of 2 left");
    run_out();
    assert_tally("2 of 3 left");

    type_entries(spinner, "Dev\nCleo\nAda\nBen\n");
    view_spinner_follow_focus(spinner, VIEW_SPINNER_ON_OTHER_CONTROL);
    assert_tally("3 of 4 left");
    g_assert_cmpstr(banner()->text, ==, "Ada");
    view_spinner_toggle_out(spinner);
    assert_tally("4 entries");

    type_entries(spinner, "Ada\n");
    view_spinner_read_edits(spinner);
    g_assert_cmpint(banner()->kind, ==, VIEW_BANNER_PROMPT);
}

static void a_new_list_cuts_a_spin_short_and_its_winner_stays_in_view(void)
{
    open_screen(RIGGED);
    view_spinner_spin(spinner);
    view_spinner_paste(spinner, "Cleo\nDev\nElif\n");
    g_assert_false(view_spinner_is_spinning(spinner));
    g_assert_cmpstr(banner()->text, ==, "Ada");
    g_assert_false(view_spinner_can_toggle_out(spinner));
    assert_history("Ada\n");
    assert_tally("3 entries");
}

static void a_raffle_outlasts_a_close_in_the_middle_of_a_spin(void)
{
    open_screen(RIGGED);
    view_spinner_set_options(spinner, (ViewSpinnerOptions){TSR_SPIN_WHEEL, true, 3, 200});
    view_spinner_spin(spinner);
    type_entries(spinner, "Ada\nBen\nCleo\n");
    view_spinner_settle(spinner);
    reopen_screen();
    assert_tally("2 of 3 left");
    assert_history("Ada\n");
    ViewSpinnerOptions options = view_spinner_options(spinner);
    g_assert_true(options.look == TSR_SPIN_WHEEL && options.takes_winners_out);
    g_assert_true(options.laps == 3 && options.speed == 200);

    view_spinner_clear_history(spinner);
    reopen_screen();
    assert_history("");
    assert_tally("2 of 3 left");
}

static void released_settings_open_and_bad_numbers_give_the_usual_ones(void)
{
    open_screen(RIGGED);
    view_set_setting("spinner", "look", "'wheel'");
    view_set_setting("spinner", "take-out", "true");
    view_set_setting("spinner", "laps", "101");
    view_set_setting("spinner", "speed", "0");
    reopen_screen();
    view_spinner_spin(spinner);
    g_assert_true(view_spinner_stage(spinner)->dial.is_turning);
    run_out();
    assert_tally("0 of 2 left");
}

static void a_finger_is_told_to_tap(void)
{
    open_screen(NULL);
    view_spinner_set_touch(spinner, true);
    g_assert_cmpstr(banner()->text, ==, "Tap to spin");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/spinner-session/the-prompt-names-a-key-that-works-or-what-is-missing",
                    the_prompt_names_a_key_that_works_or_what_is_missing);
    g_test_add_func("/spinner-session/a-spin-lands-once-when-its-time-is-up",
                    a_spin_lands_once_when_its_time_is_up);
    g_test_add_func("/spinner-session/reduced-motion-shows-the-result-at-once",
                    reduced_motion_shows_the_result_at_once);
    g_test_add_func("/spinner-session/the-wheel-rests-on-its-winner-and-starts-from-there",
                    the_wheel_rests_on_its_winner_and_starts_from_there);
    g_test_add_func("/spinner-session/winners-go-out-until-none-are-left-and-come-back",
                    winners_go_out_until_none_are_left_and_come_back);
    g_test_add_func("/spinner-session/only-a-winner-on-show-can-be-taken-out",
                    only_a_winner_on_show_can_be_taken_out);
    g_test_add_func("/spinner-session/the-winner-stays-in-view-while-the-host-types-on",
                    the_winner_stays_in_view_while_the_host_types_on);
    g_test_add_func("/spinner-session/a-new-list-cuts-a-spin-short-and-its-winner-stays-in-view",
                    a_new_list_cuts_a_spin_short_and_its_winner_stays_in_view);
    g_test_add_func("/spinner-session/a-raffle-outlasts-a-close-in-the-middle-of-a-spin",
                    a_raffle_outlasts_a_close_in_the_middle_of_a_spin);
    g_test_add_func("/spinner-session/released-settings-open-and-bad-numbers-give-the-usual-ones",
                    released_settings_open_and_bad_numbers_give_the_usual_ones);
    g_test_add_func("/spinner-session/a-finger-is-told-to-tap", a_finger_is_told_to_tap);
    int status = g_test_run();
    close_screen();
    return status;
}
