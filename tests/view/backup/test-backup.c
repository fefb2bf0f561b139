#include <string.h>

#include "internal/autoptr.h"
#include "tests/support/scratch.h"
#include "tests/view/support/front-end.h"
#include "view/backup/session.h"
#include "view/backup/settings.h"

static void assert_setting(const char *group, const char *key, const char *expected)
{
    g_autofree char *text = view_setting(group, key, NULL);
    g_assert_cmpstr(text, ==, expected);
}

static Scratch *new_home(void)
{
    front_end_reset();
    Scratch *home = scratch_new();
    g_setenv("TESSERA_HOME", home, TRUE);
    return home;
}

static void test_choices_made_here_stay(void)
{
    g_autoptr(Scratch) home = new_home();
    view_set_setting("window", "style", "light");
    view_set_setting("codes", "elements", "abc");
    g_auto(ViewSettingsMerge) merge =
        view_backup_merge_settings("[window]\nstyle=dark\nreduce-motion=1\nwidth=400\n"
                                   "[codes]\nelements=xyz\nblocked=file:///words\nledger=/x\n");
    g_assert_cmpuint(merge.taken, ==, 1);
    assert_setting("window", "style", "light");
    assert_setting("window", "reduce-motion", "1");
    assert_setting("codes", "blocked", NULL);
}

static void test_the_classic_list_gives_way_with_all_that_belongs_to_it(void)
{
    g_autoptr(Scratch) home = new_home();
    g_autoptr(TsrWheel) classic = tsr_wheel_new_classic();
    g_autofree char *text = tsr_wheel_to_text(classic);
    view_set_setting("spinner", "entries", text);
    view_set_setting("spinner", "out", "Red\n");
    g_auto(ViewSettingsMerge) merge =
        view_backup_merge_settings("[spinner]\nentries=Ada\\nBen\nname=Class\n");
    g_assert_true(merge.has_list);
    assert_setting("spinner", "entries", "Ada\nBen");
    assert_setting("spinner", "name", "Class");
    assert_setting("spinner", "out", NULL);
}

static void test_another_list_is_saved_as_it_was_read(void)
{
    g_autoptr(Scratch) home = new_home();
    view_set_setting("spinner", "entries", "Mine");
    g_auto(ViewSettingsMerge) first =
        view_backup_merge_settings("[spinner]\nentries=Ada,Oslo\\nBen,Rome\nlabels=2\nskip=1\n");
    g_auto(ViewSettingsMerge) second = view_backup_merge_settings("[spinner]\nentries=Cleo\n");
    g_autoptr(TsrWheel) wheel = tsr_wheel_load(NULL, first.wheel, NULL);
    g_assert_cmpstr(tsr_wheel_label(wheel, 1), ==, "Rome");
    g_assert_cmpstr(second.wheel, ==, "List from a backup (2)");
    assert_setting("spinner", "entries", "Mine");
    assert_setting("spinner", "labels", NULL);
}

static void test_histories_join_without_repeating(void)
{
    static const char *const cases[][3] = {
        {"A\n", "B\\n", "B\nA\n"},
        {"A\n", "A\\nB\\n", "A\nB\n"},
        {"A\nB\n", "A\\n", "A\nB\n"},
        {"Joanna\n", "anna\\n", "anna\nJoanna\n"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        front_end_reset();
        view_set_setting("spinner", "history", cases[i][0]);
        g_autofree char *text = g_strconcat("[spinner]\nhistory=", cases[i][1], NULL);
        g_auto(ViewSettingsMerge) first = view_backup_merge_settings(text);
        g_auto(ViewSettingsMerge) again = view_backup_merge_settings(text);
        g_assert_cmpuint(again.taken, ==, 0);
        assert_setting("spinner", "history", cases[i][2]);
    }
}

static const char *const history_keys[] = {"history", "history-marks"};

/* Loads the backup, twice, on the device that has those settings. */
static void load_on(GKeyFile *device, const char *backup)
{
    front_end_reset();
    for (size_t i = 0; i < G_N_ELEMENTS(history_keys); i++) {
        g_autofree char *text = g_key_file_get_string(device, "spinner", history_keys[i], NULL);
        view_set_setting("spinner", history_keys[i], text);
    }
    g_auto(ViewSettingsMerge) first = view_backup_merge_settings(backup);
    g_auto(ViewSettingsMerge) again = view_backup_merge_settings(backup);
    g_assert_cmpuint(again.taken, ==, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(history_keys); i++) {
        g_autofree char *text = view_setting("spinner", history_keys[i], "");
        g_key_file_set_string(device, "spinner", history_keys[i], text);
    }
}

static void carry(GKeyFile *from, GKeyFile *to)
{
    g_autofree char *backup = view_backup_pack_settings(from);
    load_on(to, backup);
}

static void win_on(GKeyFile *device, const char *line)
{
    g_autofree char *old = g_key_file_get_string(device, "spinner", "history", NULL);
    g_autofree char *text = g_strconcat(old ? old : "", line, NULL);
    g_key_file_set_string(device, "spinner", "history", text);
}

/* With two labels, the devices often have the same winner, which is two wins. */
static void test_round_trips_keep_each_win_once(void)
{
    g_autoptr(GKeyFile) one = g_key_file_new();
    g_autoptr(GKeyFile) other = g_key_file_new();
    win_on(one, "S\n");
    carry(one, other);
    size_t wins = 1;
    for (unsigned round = 0; round < 60; round++, wins += 2) {
        win_on(one, round % 2 ? "A\n" : "B\n");
        win_on(other, round % 5 < 3 ? "B\n" : "A\n");
        g_autofree char *crossing = view_backup_pack_settings(other);
        carry(one, other);
        if (round % 3 == 0)
            carry(other, one);
        else if (round % 3 == 1)
            load_on(one, crossing);
    }
    carry(other, one);
    for (int i = 0; i < 2; i++) {
        g_autofree char *text = g_key_file_get_string(i ? one : other, "spinner", "history", NULL);
        g_assert_cmpuint(strlen(text), ==, 2 * wins);
        g_assert_true(strrchr(text, 'S') == text);
    }
}

static void test_a_session_saves_loads_and_stops(void)
{
    g_autoptr(Scratch) home = new_home();
    g_autofree char *path = g_build_filename(home, "backup", NULL);
    g_autoptr(GKeyFile) settings = g_key_file_new();
    g_key_file_set_string(settings, "spinner", "entries", " Ada\nBen");
    g_autoptr(ViewBackup) backup = view_backup_new(front_end_listener);

    view_backup_save(backup, path, settings);
    view_backup_stop(backup);
    front_end_run_jobs();
    g_assert_cmpuint(front_end.changed, ==, VIEW_BACKUP_RAN);
    g_assert_cmpstr(front_end.alerted, ==, "");
    view_backup_load(backup, path);
    front_end_run_jobs();
    g_assert_true(g_str_has_prefix(front_end.alerted, "Could Not Load the Backup: Cannot read"));

    view_backup_save(backup, path, settings);
    front_end_run_jobs();
    view_backup_load(backup, path);
    front_end_run_jobs();
    g_assert_true(front_end.changed & VIEW_BACKUP_SETTINGS);
    g_assert_cmpstr(view_backup_ending(backup).body, ==,
                    "Settings: added, with the spinner’s list");
    assert_setting("spinner", "entries", " Ada\nBen");
    view_backup_load(backup, path);
    front_end_run_jobs();
    g_assert_cmpstr(view_backup_ending(backup).heading, ==, "Nothing New in the Backup");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/backup/choices", test_choices_made_here_stay);
    g_test_add_func("/backup/classic", test_the_classic_list_gives_way_with_all_that_belongs_to_it);
    g_test_add_func("/backup/other-list", test_another_list_is_saved_as_it_was_read);
    g_test_add_func("/backup/histories", test_histories_join_without_repeating);
    g_test_add_func("/backup/round-trips", test_round_trips_keep_each_win_once);
    g_test_add_func("/backup/session", test_a_session_saves_loads_and_stops);
    return g_test_run();
}
