/* Saving a level: what is kept, what is refused, and what becomes of scores. */
#include <signal.h>
#include <sys/resource.h>

#include "fixture.h"

static void test_saving_one_level_leaves_another_alone(Fixture *f, const void *unused)
{
    g_autoptr(TsrLevel) a = saved_level(f, "Same", 2);
    g_autoptr(TsrLevel) b = saved_level(f, "Same", 2);
    g_autofree char *before = file_of(f, a);
    g_autoptr(TsrLevel) open_a = tsr_store_load(f->store, tsr_level_uuid(a), NULL);
    g_autoptr(TsrLevel) open_b = tsr_store_load(f->store, tsr_level_uuid(b), NULL);
    set_lane(open_b, 5);
    save(f, open_b);
    assert_file_is(f, open_a, before);
    g_autoptr(TsrLevelList) all = tsr_store_list_unlisted(f->store, NULL, NULL, NULL, NULL);
    g_assert_cmpuint(tsr_level_list_count(all), ==, 2);
}

static void test_a_full_disk_keeps_the_old_file_and_the_work(Fixture *f, const void *unused)
{
    g_autoptr(TsrLevel) level = saved_level(f, "A", 2);
    g_autofree char *before = file_of(f, level);
    set_lane(level, 100);

    struct rlimit usual;
    g_assert_cmpint(getrlimit(RLIMIT_FSIZE, &usual), ==, 0);
    g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, usual.rlim_max}), ==, 0);
    bool saved = tsr_store_save(f->store, level, TSR_SAVE_IF_UNCHANGED, &f->error);
    g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &usual), ==, 0);
    g_assert_false(saved);
    assert_error_says(f->error, TSR_ERROR_SYSTEM, "cannot write");
    assert_file_is(f, level, before);

    save(f, level);
    g_autoptr(TsrLevel) again = tsr_store_load(f->store, tsr_level_uuid(level), NULL);
    g_assert_cmpuint(tsr_board_tile_count(tsr_level_board(again)), ==, 100);
}

static void test_a_change_on_disk_is_never_silently_overwritten(Fixture *f, const void *unused)
{
    g_autoptr(TsrLevel) level = saved_level(f, "A", 2);
    g_assert_true(tsr_store_rename(f->store, tsr_level_uuid(level), "Theirs", NULL));
    g_autofree char *theirs = file_of(f, level);
    set_lane(level, 3);
    g_assert_false(tsr_store_save(f->store, level, TSR_SAVE_IF_UNCHANGED, &f->error));
    assert_error_says(f->error, TSR_ERROR_CONFLICT, "has changed");
    assert_file_is(f, level, theirs);

    g_assert_true(tsr_store_save(f->store, level, TSR_SAVE_OVERWRITE, NULL));
    const char *trash = f->store->folders[TSR_PART_TRASH];
    g_autoptr(GPtrArray) names = tsr_folder_list(trash, NULL);
    g_autofree char *path = g_build_filename(trash, names->pdata[0], NULL);
    g_autofree char *kept = tsr_file_read(path, TSR_LEVEL_MAX_BYTES, NULL, NULL);
    g_assert_cmpstr(kept, ==, theirs);
    set_lane(level, 4);
    save(f, level);
}

static void test_a_newer_format_is_not_overwritten_even_on_request(Fixture *f, const void *unused)
{
    g_autoptr(TsrLevel) level = saved_level(f, "A", 2);
    g_autofree char *path = tsr_store_path(f->store, TSR_PART_LEVELS, tsr_level_uuid(level));
    g_assert_true(g_file_set_contents(path, "{\"format\": 2}", -1, NULL));
    g_assert_false(tsr_store_save(f->store, level, TSR_SAVE_OVERWRITE, &f->error));
    assert_error_says(f->error, TSR_ERROR_TOO_NEW, "format 2");
    assert_file_is(f, level, "{\"format\": 2}");
}

static void test_a_save_says_what_becomes_of_scores(Fixture *f, const void *unused)
{
    g_autoptr(TsrLevel) level = saved_level(f, "A", 2);
    set_lane(level, 3);
    g_assert_cmpint(tsr_store_save_effect(f->store, level), ==, TSR_SCORES_UNAFFECTED);
    save(f, level);
    g_assert_true(tsr_store_record_win(f->store, level, WIN, false, NULL));
    g_assert_cmpint(tsr_store_save_effect(f->store, level), ==, TSR_SCORES_UNAFFECTED);
    set_lane(level, 4);
    g_assert_cmpint(tsr_store_save_effect(f->store, level), ==, TSR_SCORES_SET_ASIDE);
    save(f, level);
    set_lane(level, 3);
    g_assert_cmpint(tsr_store_save_effect(f->store, level), ==, TSR_SCORES_RESTORED);
}

static bool hinted_after_win(Fixture *f, const TsrLevel *level, bool hinted)
{
    g_assert_true(tsr_store_record_win(f->store, level, WIN, hinted, NULL));
    g_autoptr(TsrLevelEntry) entry = tsr_store_entry(f->store, level);
    return tsr_level_entry_is_hinted(entry, TSR_METRIC_MOVES);
}

static void test_a_hinted_win_is_marked_until_it_is_equalled(Fixture *f, const void *unused)
{
    g_autoptr(TsrLevel) level = saved_level(f, "A", 2);
    g_assert_false(tsr_store_record_win(f->store, level, "0,0L", false, NULL));
    g_assert_true(hinted_after_win(f, level, true));
    g_assert_false(hinted_after_win(f, level, false));
    g_assert_false(hinted_after_win(f, level, true));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    signal(SIGXFSZ, SIG_IGN);
    ADD(saving_one_level_leaves_another_alone);
    ADD(a_full_disk_keeps_the_old_file_and_the_work);
    ADD(a_change_on_disk_is_never_silently_overwritten);
    ADD(a_newer_format_is_not_overwritten_even_on_request);
    ADD(a_save_says_what_becomes_of_scores);
    ADD(a_hinted_win_is_marked_until_it_is_equalled);
    return g_test_run();
}
