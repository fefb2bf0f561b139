#include "spinner/record/merge.h"
#include "wheels.h"

#define MONDAY "2026-03-02T09:14:00+01:00"
#define MONDAY_LATE "2026-03-02T23:59:59+01:00"
#define TUESDAY "2026-03-03T00:00:00+01:00"

/* Each letter is an entry, and a digit after it is its weight. */
static TsrWheel *wheel_of(const char *letters)
{
    TsrWheel *wheel = tsr_wheel_new();
    for (; *letters; letters += 1 + g_ascii_isdigit(letters[1]))
        tsr_wheel_add(wheel, (char[]){letters[0], '\0'},
                      g_ascii_isdigit(letters[1]) ? (char[]){letters[1], '\0'} : NULL, NULL, NULL);
    return wheel;
}

/* The wheel's letters, with a dash for each that is out. */
static void assert_applied(const TsrRecord *record, TsrWheel *wheel, const char *time,
                           const char *expected)
{
    tsr_record_apply(record, wheel, time);
    g_autoptr(GString) found = g_string_new(NULL);
    for (size_t i = 0; i < tsr_wheel_count(wheel); i++)
        g_string_append(found, tsr_wheel_is_out(wheel, i) ? "-" : tsr_wheel_label(wheel, i));
    g_assert_cmpstr(found->str, ==, expected);
}

static void win(TsrRecord *record, const char *label, const char *time)
{
    g_assert_true(tsr_record_add_win(record, label, time, NULL));
    g_assert_true(tsr_record_take_out(record, label, NULL));
}

static void assert_winners(const TsrRecord *record, const char *expected)
{
    g_autoptr(GString) found = g_string_new(NULL);
    for (size_t i = 0; i < tsr_record_win_count(record); i++)
        g_string_append(found, tsr_record_win_label(record, i));
    g_assert_cmpstr(found->str, ==, expected);
}

static void a_round_takes_out_one_entry_for_each_label(void)
{
    g_autoptr(TsrRecord) record = tsr_record_new();
    g_autoptr(TsrWheel) wheel = wheel_of("abaca");
    tsr_record_new_round(record);
    g_assert_cmpuint(tsr_record_round(record), ==, 1);
    win(record, " a ", MONDAY);
    win(record, "gone", MONDAY);
    win(record, "a", MONDAY);
    assert_applied(record, wheel, NULL, "-b-ca");
    tsr_record_put_back(record, "a\n");
    tsr_record_put_back(record, "\xFF");
    assert_applied(record, wheel, NULL, "-baca");
    tsr_record_new_round(record);
    assert_applied(record, wheel, NULL, "abaca");
    win(record, "b", TUESDAY);
    tsr_record_remove_win(record, 1);
    assert_winners(record, "aab");
    g_assert_cmpuint(tsr_record_win_round(record, 1), ==, 1);
    g_assert_cmpuint(tsr_record_win_round(record, 2), ==, 2);
}

static void the_namesake_that_won_is_the_one_that_stays_out(void)
{
    g_autoptr(TsrRecord) record = tsr_record_new();
    g_autoptr(TsrWheel) wheel = wheel_of("a0a1a5");
    win(record, "a", MONDAY);
    assert_applied(record, wheel, NULL, "a-a");
    tsr_wheel_set_out(wheel, 1, false);
    tsr_wheel_set_out(wheel, 2, true);
    assert_applied(record, wheel, NULL, "aa-");
}

static void absence_lasts_for_the_day(void)
{
    g_autoptr(TsrRecord) record = tsr_record_new();
    g_autoptr(TsrWheel) wheel = wheel_of("abac");
    for (int i = 0; i < 2; i++)
        g_assert_true(tsr_record_set_absent(record, "a", true, MONDAY, NULL));
    g_assert_null(tsr_record_absent(record, MONDAY, 1));
    win(record, "b", MONDAY);
    tsr_record_new_round(record);
    assert_applied(record, wheel, MONDAY_LATE, "-b-c");
    assert_applied(record, wheel, TUESDAY, "abac");
    g_assert_true(tsr_record_set_absent(record, "c", true, TUESDAY, NULL));
    assert_applied(record, wheel, TUESDAY, "aba-");
    g_assert_true(tsr_record_set_absent(record, "c", false, TUESDAY, NULL));
    assert_applied(record, wheel, TUESDAY, "abac");
}

static void a_bad_time_is_refused_and_changes_nothing(void)
{
    static const char *const times[] = {
        "",
        "2026-03-02",
        "2026-03-02T09:14:00",
        "2026-03-02T09:14:00+01",
        "2026-03-02T09:14:00+01:00 ",
        "2026-03-02T24:00:00Z",
        "2026-02-29T09:14:00Z",
        "2026-13-01T09:14:00Z",
    };
    g_autoptr(TsrRecord) record = tsr_record_new();
    tsr_record_set_absent(record, "a", true, TUESDAY, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(times); i++) {
        TsrError error;
        g_assert_false(tsr_record_add_win(record, "b", times[i], &error));
        assert_error_says(error, TSR_ERROR_INVALID, "a time is written as");
        g_assert_false(tsr_record_set_absent(record, "b", true, times[i], NULL));
    }
    g_assert_cmpstr(tsr_record_absent(record, TUESDAY, 0), ==, "a");
    win(record, "c", "2104-02-29T23:59:60.25Z");
    assert_winners(record, "c");
}

static void the_history_is_csv_that_runs_no_formula(void)
{
    g_autoptr(TsrRecord) record = tsr_record_new();
    win(record, "=1+1", NULL);
    tsr_record_new_round(record);
    win(record, "Moss, \"Ada\"", MONDAY);
    g_autofree char *text = tsr_record_history_to_text(record);
    g_assert_cmpstr(text, ==,
                    "date,time,round,label\n"
                    ",,1, =1+1\n"
                    "2026-03-02,09:14:00,2,\"Moss, \"\"Ada\"\"\"\n");
}

static bool win_then_fail(TsrRecord *record, void *fails, TsrError *error)
{
    win(record, "a", MONDAY);
    return !*(bool *)fails;
}

static void a_change_that_fails_is_not_kept(void)
{
    g_autoptr(Scratch) folder = scratch_new();
    g_autoptr(TsrWheel) wheel = wheel_of("ab");
    TsrError error;
    g_assert_null(tsr_record_change(folder, "5B", win_then_fail, &(bool){false}, &error));
    assert_error_says(error, TSR_ERROR_NOT_FOUND, "no saved wheel '5B'");
    g_assert_true(tsr_wheel_save(wheel, folder, "5B", false, NULL));
    tsr_record_free(tsr_record_change(folder, "5B", win_then_fail, &(bool){false}, NULL));
    g_assert_null(tsr_record_change(folder, "5B", win_then_fail, &(bool){true}, NULL));
    g_autoptr(TsrRecord) record = tsr_record_load(folder, "5b", NULL);
    assert_winners(record, "a");
}

static void assert_merges_once(TsrRecord *ours, const TsrRecord *theirs)
{
    g_assert_true(tsr_record_merge(ours, theirs));
    g_assert_false(tsr_record_merge(ours, theirs));
}

static void merged_wins_are_in_order_across_zones(void)
{
    g_autoptr(TsrRecord) ours = tsr_record_new();
    g_autoptr(TsrRecord) theirs = tsr_record_new();
    win(ours, "a", MONDAY);
    win(ours, "c", MONDAY_LATE);
    win(theirs, "e", NULL);
    win(theirs, "a", MONDAY);
    win(theirs, "a", MONDAY);
    win(theirs, "b", "2026-03-03T07:00:00+11:00");
    win(theirs, "d", "2026-03-02T18:00:00-05:00");
    tsr_record_set_absent(ours, "f", true, MONDAY, NULL);
    tsr_record_set_absent(theirs, "g", true, MONDAY, NULL);
    assert_merges_once(ours, theirs);
    assert_winners(ours, "eaabcd");
    g_autoptr(TsrWheel) wheel = wheel_of("aaabcdefgh");
    assert_applied(ours, wheel, MONDAY, "--a------h");
}

static void a_later_round_puts_back_only_those_who_won_before_it(void)
{
    for (int is_ours = 0; is_ours < 2; is_ours++) {
        g_autoptr(TsrRecord) earlier = tsr_record_new();
        g_autoptr(TsrRecord) later = tsr_record_new();
        win(earlier, "a", MONDAY);
        win(later, "a", MONDAY);
        tsr_record_new_round(later);
        win(later, "b", MONDAY_LATE);
        win(earlier, "c", TUESDAY);
        tsr_record_set_absent(later, "d", true, MONDAY, NULL);
        tsr_record_set_absent(earlier, "e", true, TUESDAY, NULL);
        TsrRecord *ours = is_ours ? later : earlier;
        assert_merges_once(ours, is_ours ? earlier : later);
        g_assert_cmpuint(tsr_record_round(ours), ==, 2);
        assert_winners(ours, "abc");
        g_autoptr(TsrWheel) wheel = wheel_of("abcde");
        assert_applied(ours, wheel, TUESDAY, "a--d-");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/record/rounds", a_round_takes_out_one_entry_for_each_label);
    g_test_add_func("/record/namesakes", the_namesake_that_won_is_the_one_that_stays_out);
    g_test_add_func("/record/absence", absence_lasts_for_the_day);
    g_test_add_func("/record/bad-times", a_bad_time_is_refused_and_changes_nothing);
    g_test_add_func("/record/csv", the_history_is_csv_that_runs_no_formula);
    g_test_add_func("/record/failed-change", a_change_that_fails_is_not_kept);
    g_test_add_func("/record/merge-wins", merged_wins_are_in_order_across_zones);
    g_test_add_func("/record/merge-rounds", a_later_round_puts_back_only_those_who_won_before_it);
    return g_test_run();
}
