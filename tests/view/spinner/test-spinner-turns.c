#include "screen.h"
#include <string.h>

static const char TICKETS[] = "Ada\nAda\nAda\nBen\nBen\nCleo\n";

static void add_row(const ViewTurnRow *row, void *text)
{
    g_string_append_printf(text, "%s%s(%s) ", row->is_absent ? "-" : "", row->label, row->detail);
}

static void assert_out(const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    view_spinner_each_out(spinner, add_row, text);
    g_assert_cmpstr(text->str, ==, expected);
}

static void assert_answer(char *answer, const char *expected)
{
    g_assert_cmpstr(answer, ==, expected);
    g_free(answer);
}

/* These two zones never share a date. */
static void the_absent_are_back_on_the_next_day(void)
{
    g_setenv("TZ", "WEST+12", TRUE);
    open_screen("Ada\nZoë\n");
    view_spinner_set_absent(spinner, "Zoë", true);
    reopen_screen();
    assert_tally("1 of 2 left, 1 absent");
    assert_out("-Zoë(Absent today) ");
    for (int i = 0; i < 8; i++)
        spin_to_rest();
    assert_history("Ada\nAda\nAda\nAda\nAda\nAda\nAda\nAda\n");
    view_spinner_clear_entries(spinner);
    view_spinner_undo(spinner);
    assert_tally("1 of 2 left, 1 absent");

    g_setenv("TZ", "EAST-14", TRUE);
    view_spinner_refresh(spinner);
    assert_tally("2 entries");
    g_unsetenv("TZ");
}

static void an_absent_winner_keeps_the_turn(void)
{
    open_screen("Ada\n");
    take_winners_out();
    spin_to_rest();
    view_spinner_excuse_winner(spinner);
    assert_history("");
    assert_tally("0 of 1 left, 1 absent");
    view_spinner_spin(spinner);
    g_assert_true(front_end.changed & VIEW_SPINNER_SHOW_OUT);
    g_assert_false(front_end.changed & VIEW_SPINNER_OFFER_ROUND);
    view_spinner_bring_back(spinner, "Ada");
    assert_tally("1 entry");
}

static void the_offer_of_a_round_says_if_the_absent_are_owed_a_turn(void)
{
    open_screen("Ada\nBen\n");
    take_winners_out();
    view_spinner_set_absent(spinner, "Ben", true);
    spin_to_rest();
    g_assert_cmpstr(view_spinner_spin_label(spinner), ==, "New Round…");
    g_assert_nonnull(strstr(view_spinner_round_question(spinner).body, "absent"));
    view_spinner_set_absent(spinner, "Ben", false);
    spin_to_rest();
    g_assert_null(strstr(view_spinner_round_question(spinner).body, "absent"));
}

static void the_register_finds_each_person_once_whatever_the_accents(void)
{
    open_screen("Zoë\nAda\nZoë\nZOE B\n");
    view_spinner_set_absent(spinner, "Zoë", true);
    g_autoptr(GString) text = g_string_new(NULL);
    g_assert_cmpuint(view_spinner_each_person(spinner, " zoe", add_row, text), ==, 0);
    g_assert_cmpstr(text->str, ==, "-Zoë() ZOE B() ");
}

static void a_running_spin_gives_nothing_away(void)
{
    open_screen("Ada\nAda\n");
    view_spinner_spin(spinner);
    ViewSpinnerOptions options = view_spinner_options(spinner);
    options.once = true;
    view_spinner_set_options(spinner, options);
    view_spinner_put_all_back(spinner);
    view_spinner_clear_history(spinner);
    view_spinner_refresh(spinner);
    assert_history("");
    assert_out("");
    assert_tally("2 entries");
    run_out();
    assert_history("Ada\n");
    assert_out("Ada(2 entries) ");
    view_spinner_toggle_out(spinner);
    assert_tally("2 entries");
}

static void of_namesakes_it_is_the_winning_row_that_goes_out(void)
{
    open_screen("Ada, 0.000001\nAda, 1000000\n");
    take_winners_out();
    spin_to_rest();
    const TsrWheel *wheel = view_raffle_wheel(view_spinner_raffle(spinner));
    g_assert_false(tsr_wheel_is_out(wheel, 0));
    view_spinner_toggle_out(spinner);
    view_spinner_toggle_out(spinner);
    g_assert_false(tsr_wheel_is_out(wheel, 0));
    g_assert_true(tsr_wheel_is_out(wheel, 1));
}

static void several_winners_are_different_people(void)
{
    open_screen(TICKETS);
    assert_answer(view_spinner_draw_several(spinner, "4"), "Only 3 can still win");
    assert_answer(view_spinner_draw_several(spinner, "2.5"),
                  "Type a whole number of winners, such as 3");
    assert_answer(view_spinner_draw_several(spinner, " 3 "), NULL);
    for (int place = 1; place <= 3; place++) {
        front_end.changed = 0;
        run_out();
        g_assert_cmpint(!!(front_end.changed & VIEW_SPINNER_AWAIT_NEXT), ==, place < 3);
        view_spinner_spin_next(spinner);
    }
    g_autofree char *winners = view_spinner_history_lines(spinner);
    g_assert_cmpuint(strlen(winners), ==, strlen("Ada\nBen\nCleo\n"));
    g_assert_true(strstr(winners, "Ada") && strstr(winners, "Ben") && strstr(winners, "Cleo"));
    assert_tally("0 of 6 left");
}

static void stop_or_a_new_list_ends_a_run_of_several(void)
{
    open_screen("A\nB\nC\nD\n");
    assert_answer(view_spinner_draw_several(spinner, "3"), NULL);
    g_assert_cmpstr(view_spinner_spin_label(spinner), ==, "Stop");
    spin_to_rest();
    view_spinner_spin_next(spinner);
    g_assert_false(view_spinner_is_spinning(spinner));
    assert_tally("3 of 4 left");

    assert_answer(view_spinner_draw_several(spinner, "3"), NULL);
    run_out();
    view_spinner_paste(spinner, "E\nF\n");
    view_spinner_spin_next(spinner);
    g_assert_false(view_spinner_is_spinning(spinner));
}

static void a_range_takes_the_place_of_the_list(void)
{
    open_screen(TICKETS);
    g_autofree char *refusal = view_spinner_open_range(spinner, "1-1000000");
    g_assert_nonnull(refusal);
    assert_tally("6 entries");
    assert_answer(view_spinner_open_range(spinner, "001-250"), NULL);
    assert_tally("250 entries");
    g_assert_cmpstr(tsr_wheel_label(view_raffle_wheel(view_spinner_raffle(spinner)), 6), ==, "007");
    view_spinner_undo(spinner);
    assert_tally("6 entries");
}

static void a_win_is_dated_as_it_was_where_it_happened(void)
{
    static const char now[] = "2026-03-04T23:30:00-08:00";
    assert_answer(view_win_date("2026-03-04T09:14:59-08:00", now), "Today, 09:14");
    assert_answer(view_win_date("2026-03-02T00:05:00+13:00", now), "Mon 2 Mar, 00:05");
    assert_answer(view_win_date("2025-12-19T10:00:00+00:00", now), "19 Dec 2025");
    assert_answer(view_win_date(NULL, now), "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/spinner-turns/the-absent-are-back-on-the-next-day",
                    the_absent_are_back_on_the_next_day);
    g_test_add_func("/spinner-turns/an-absent-winner-keeps-the-turn",
                    an_absent_winner_keeps_the_turn);
    g_test_add_func("/spinner-turns/the-offer-of-a-round-says-if-the-absent-are-owed-a-turn",
                    the_offer_of_a_round_says_if_the_absent_are_owed_a_turn);
    g_test_add_func("/spinner-turns/the-register-finds-each-person-once-whatever-the-accents",
                    the_register_finds_each_person_once_whatever_the_accents);
    g_test_add_func("/spinner-turns/a-running-spin-gives-nothing-away",
                    a_running_spin_gives_nothing_away);
    g_test_add_func("/spinner-turns/of-namesakes-it-is-the-winning-row-that-goes-out",
                    of_namesakes_it_is_the_winning_row_that_goes_out);
    g_test_add_func("/spinner-turns/several-winners-are-different-people",
                    several_winners_are_different_people);
    g_test_add_func("/spinner-turns/stop-or-a-new-list-ends-a-run-of-several",
                    stop_or_a_new_list_ends_a_run_of_several);
    g_test_add_func("/spinner-turns/a-range-takes-the-place-of-the-list",
                    a_range_takes_the_place_of_the_list);
    g_test_add_func("/spinner-turns/a-win-is-dated-as-it-was-where-it-happened",
                    a_win_is_dated_as_it_was_where_it_happened);
    int status = g_test_run();
    close_screen();
    return status;
}
