#include "internal/autoptr.h"
#include <string.h>

#include "screen.h"
#include "tests/support/scratch.h"
#include "view/spinner/keeper.h"

static void save_as(const char *name)
{
    view_spinner_save(spinner);
    view_saved_wheels_agree(saved, name);
    if (view_saved_wheels_question(saved)->kind == VIEW_ASK_TO_REPLACE_WHEEL)
        view_saved_wheels_agree(saved, NULL);
}

/* With "5A" in play, in which only Ada can win. */
static Scratch *open_school(void)
{
    Scratch *home = scratch_new();
    g_setenv("TESSERA_HOME", home, TRUE);
    open_screen("Cleo\nDev\nElif\n");
    take_winners_out();
    save_as("5B");
    view_spinner_paste(spinner, "Ada, 1\nBen, 0\n");
    save_as("5A");
    return home;
}

static bool take_out(TsrRecord *record, void *label, TsrError *error)
{
    return tsr_record_take_out(record, label, error);
}

static bool start_round(TsrRecord *record, void *unused, TsrError *error)
{
    tsr_record_new_round(record);
    return true;
}

static void change_elsewhere(const char *name, TsrRecordFunc change, const char *label)
{
    g_autoptr(TsrRecord) record = tsr_record_change(NULL, name, change, (char *)label, NULL);
    g_assert_nonnull(record);
}

static void assert_stored(const char *name, size_t wins, const char *first_out)
{
    g_autoptr(TsrRecord) record = tsr_record_load(NULL, name, NULL);
    g_assert_cmpuint(tsr_record_win_count(record), ==, wins);
    g_assert_cmpstr(tsr_record_out(record, 0), ==, first_out);
}

static void each_class_keeps_its_own_round_and_history(void)
{
    g_autoptr(Scratch) home = open_school();
    spin_to_rest();
    view_spinner_open_saved(spinner, "5B");
    assert_history("");
    view_spinner_set_absent(spinner, "Dev", true);
    reopen_screen();
    assert_tally("2 of 3 left, 1 absent");
    view_spinner_open_saved(spinner, "5A");
    assert_tally("0 of 2 left");
    assert_history("Ada\n");
    view_spinner_undo(spinner);
    assert_tally("2 of 3 left, 1 absent");
}

static void a_win_is_stored_before_it_is_shown(void)
{
    g_autoptr(Scratch) home = open_school();
    view_spinner_spin(spinner);
    assert_stored("5A", 1, "Ada");
    assert_history("");
}

static void a_spin_draws_from_those_that_another_program_has_left(void)
{
    g_autoptr(Scratch) home = open_school();
    view_spinner_open_saved(spinner, "5B");
    change_elsewhere("5B", take_out, "Cleo");
    view_spinner_refresh(spinner);
    assert_tally("2 of 3 left");
    change_elsewhere("5B", take_out, "Elif");
    view_spinner_spin(spinner);
    assert_tally("1 of 3 left");
    run_out();
    assert_history("Dev\n");
}

static void saving_takes_the_lists_raffle_along_and_no_other(void)
{
    g_autoptr(Scratch) home = open_school();
    view_spinner_paste(spinner, "Finn\n");
    spin_to_rest();
    view_spinner_paste(spinner, "Finn, 1\nGrace, 0\n");
    spin_to_rest();
    save_as("6C");
    save_as("6c");
    assert_stored("6C", 1, "Finn");
    g_autofree char *csv = view_spinner_history_csv(spinner);
    g_assert_true(g_str_has_prefix(csv, "\xEF\xBB\xBF"
                                        "date,time,round,label"));
    g_assert_nonnull(strstr(csv, "\n20"));
}

static void a_class_that_is_typed_over_is_no_longer_that_class(void)
{
    g_autoptr(Scratch) home = open_school();
    type_entries(spinner, "Ada\nBen\nNew Pupil\n");
    view_spinner_read_edits(spinner);
    g_assert_cmpstr(view_spinner_title(spinner), ==, "5A");
    type_entries(spinner, "Pizza\nSalad\n");
    spin_to_rest();
    g_assert_cmpstr(view_spinner_title(spinner), ==, "");
    assert_stored("5A", 0, NULL);
}

static bool offers_update(void)
{
    return view_saved_wheels_question(saved)->kind == VIEW_ASK_TO_UPDATE_WHEEL;
}

static void leaving_an_edited_class_offers_to_save_it(void)
{
    g_autoptr(Scratch) home = open_school();
    spin_to_rest();
    type_entries(spinner, "Ada\nBen\nNew Pupil\n");
    view_spinner_settle(spinner);
    reopen_screen();
    view_spinner_open_saved(spinner, "5B");
    g_assert_true(offers_update());
    view_saved_wheels_agree(saved, NULL);
    g_assert_cmpstr(view_spinner_title(spinner), ==, "5B");
    assert_stored("5B", 0, NULL);
    view_spinner_open_saved(spinner, "5A");
    assert_tally("2 of 3 left");
}

static void only_the_users_edits_are_offered_for_saving(void)
{
    g_autoptr(Scratch) home = open_school();
    g_autoptr(TsrWheel) other = tsr_wheel_new_classic();
    g_assert_true(tsr_wheel_save(other, NULL, "5A", true, NULL));
    view_spinner_open_saved(spinner, "5B");
    type_entries(spinner, "Cleo\n");
    view_spinner_open_saved(spinner, "5B");
    view_spinner_open_saved(spinner, "5A");
    view_spinner_open_saved(spinner, "5B");
    type_entries(spinner, "Pizza\n");
    view_spinner_open_saved(spinner, NULL);
    g_assert_false(offers_update());
}

static void a_list_outlasts_its_saved_wheel(void)
{
    g_autoptr(Scratch) home = open_school();
    view_spinner_open_saved(spinner, "5B");
    spin_to_rest();
    g_assert_true(tsr_wheel_remove_saved(NULL, "5B", NULL));
    spin_to_rest();
    g_assert_cmpstr(view_spinner_title(spinner), ==, "");
    reopen_screen();
    assert_tally("1 of 3 left");
    g_assert_cmpstr(front_end.alerted, ==, "");
}

static void a_damaged_record_is_reported_once_and_left_alone(void)
{
    g_autoptr(Scratch) home = open_school();
    view_spinner_open_saved(spinner, "5B");
    spin_to_rest();
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, "5b", -1);
    g_autofree char *path = g_strdup_printf("%s/wheels/%.32s.record", home, hash);
    g_assert_true(g_file_set_contents(path, "{", -1, NULL));
    spin_to_rest();
    g_assert_true(g_str_has_prefix(front_end.alerted, "Could Not Keep the Wheel’s Record: "));
    *front_end.alerted = '\0';
    spin_to_rest();
    g_assert_cmpstr(front_end.alerted, ==, "");
    assert_tally("0 of 3 left");
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_assert_cmpstr(text, ==, "{");
}

static void spins_made_while_the_wheel_is_out_of_reach_join_its_record(void)
{
    g_autoptr(Scratch) home = open_school();
    g_autoptr(Scratch) elsewhere = scratch_new();
    g_setenv("TESSERA_HOME", elsewhere, TRUE);
    reopen_screen();
    spin_to_rest();
    g_setenv("TESSERA_HOME", home, TRUE);
    view_spinner_refresh(spinner);
    assert_stored("5A", 1, "Ada");
}

static void leave_released_settings(const char *name)
{
    close_screen();
    front_end_reset();
    view_set_setting("spinner", "entries", "Cleo\nDev\nElif\n");
    view_set_setting("spinner", "name", name);
    view_set_setting("spinner", "out", "Dev\n");
    view_set_setting("spinner", "history", "Elif\nAda\nDev\n");
}

static void released_settings_are_carried_over_once(void)
{
    g_autoptr(Scratch) home = open_school();
    leave_released_settings("5B");
    reopen_screen();
    assert_tally("2 of 3 left");
    assert_history("Elif\nDev\n");
    view_spinner_bring_back(spinner, "Dev");
    view_spinner_clear_history(spinner);
    reopen_screen();
    assert_stored("5B", 0, NULL);
    view_spinner_open_saved(spinner, "5A");
    assert_history("");
    view_spinner_open_saved(spinner, NULL);
    assert_history("Elif\nAda\nDev\n");
}

static void settings_that_the_command_has_carried_over_are_not_taken_again(void)
{
    g_autoptr(Scratch) home = open_school();
    leave_released_settings("5B");
    g_assert_true(view_carry_over_settings(NULL));
    change_elsewhere("5B", start_round, NULL);
    leave_released_settings("5B");
    reopen_screen();
    assert_stored("5B", 2, NULL);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/spinner-records/each-class-keeps-its-own-round-and-history",
                    each_class_keeps_its_own_round_and_history);
    g_test_add_func("/spinner-records/a-win-is-stored-before-it-is-shown",
                    a_win_is_stored_before_it_is_shown);
    g_test_add_func("/spinner-records/a-spin-draws-from-those-that-another-program-has-left",
                    a_spin_draws_from_those_that_another_program_has_left);
    g_test_add_func("/spinner-records/saving-takes-the-lists-raffle-along-and-no-other",
                    saving_takes_the_lists_raffle_along_and_no_other);
    g_test_add_func("/spinner-records/a-class-that-is-typed-over-is-no-longer-that-class",
                    a_class_that_is_typed_over_is_no_longer_that_class);
    g_test_add_func("/spinner-records/leaving-an-edited-class-offers-to-save-it",
                    leaving_an_edited_class_offers_to_save_it);
    g_test_add_func("/spinner-records/only-the-users-edits-are-offered-for-saving",
                    only_the_users_edits_are_offered_for_saving);
    g_test_add_func("/spinner-records/a-list-outlasts-its-saved-wheel",
                    a_list_outlasts_its_saved_wheel);
    g_test_add_func("/spinner-records/a-damaged-record-is-reported-once-and-left-alone",
                    a_damaged_record_is_reported_once_and_left_alone);
    g_test_add_func("/spinner-records/released-settings-are-carried-over-once",
                    released_settings_are_carried_over_once);
    g_test_add_func(
        "/spinner-records/settings-that-the-command-has-carried-over-are-not-taken-again",
        settings_that_the_command_has_carried_over_are_not_taken_again);
    g_test_add_func("/spinner-records/spins-made-while-the-wheel-is-out-of-reach-join-its-record",
                    spins_made_while_the_wheel_is_out_of_reach_join_its_record);
    int status = g_test_run();
    close_screen();
    return status;
}
