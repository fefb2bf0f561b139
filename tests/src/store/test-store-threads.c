/* Several writers at once, and long work that is cancelled. */
#include "fixture.h"
#include "store/listing/list.h"
#include "store/report/report.h"

static bool stop_after_two(uint64_t done, uint64_t total, void *unused)
{
    return done < 2;
}

static void test_a_cancelled_import_is_finished_by_the_next(Fixture *f, const void *unused)
{
    for (int i = 0; i < 5; i++)
        tsr_level_free(saved_level(f, "A", 2 + i));
    g_autoptr(Scratch) folder = scratch_new();
    g_autoptr(TsrStore) store = tsr_store_open(folder, NULL);
    const char *paths[] = {f->folder, NULL};
    g_assert_null(
        tsr_store_import(store, paths, TSR_CONFLICT_REPORT, stop_after_two, NULL, &f->error));
    g_assert_cmpint(f->error.code, ==, TSR_ERROR_CANCELLED);
    g_autoptr(TsrReport) report =
        tsr_store_import(store, paths, TSR_CONFLICT_REPORT, NULL, NULL, NULL);
    g_assert_cmpuint(tsr_report_tally(report, TSR_OUTCOME_PRESENT), ==, 2);
    g_assert_cmpuint(tsr_report_tally(report, TSR_OUTCOME_ADDED), ==, 3);
    g_assert_null(tsr_store_check(store, NULL, stop_after_two, NULL, NULL));
    g_assert_null(tsr_store_list_all(store, NULL, stop_after_two, NULL, NULL));
}

static void *add_four_levels(void *store)
{
    Fixture own = {.store = store};
    for (int i = 0; i < 4; i++) {
        g_autoptr(TsrLevel) level = saved_level(&own, "A", 2);
        g_assert_true(tsr_store_place(store, tsr_level_uuid(level), 1, 1, NULL, NULL));
        g_assert_true(tsr_store_record_win(store, level, WIN, false, NULL));
        tsr_level_list_free(tsr_store_list_page(store, 1, NULL));
    }
    return NULL;
}

static void test_threads_share_a_store(Fixture *f, const void *unused)
{
    GThread *threads[4];
    for (size_t i = 0; i < G_N_ELEMENTS(threads); i++)
        threads[i] = g_thread_new("writer", add_four_levels, f->store);
    for (size_t i = 0; i < G_N_ELEMENTS(threads); i++)
        g_thread_join(threads[i]);
    g_autoptr(TsrLevelList) page = tsr_store_list_page(f->store, 1, NULL);
    g_assert_cmpuint(tsr_level_list_count(page), ==, 16);
    for (size_t i = 0; i < 16; i++)
        g_assert_true(tsr_level_entry_is_completed(tsr_level_list_entry(page, i)));
}

static bool allow_five_calls(uint64_t done, uint64_t total, void *calls)
{
    return ++*(int *)calls <= 5;
}

static void test_an_import_that_waits_for_the_lock_can_be_cancelled(Fixture *f, const void *unused)
{
    g_autoptr(TsrLevel) level = saved_level(f, "A", 2);
    g_autofree char *path = tsr_store_path(f->store, TSR_PART_LEVELS, tsr_level_uuid(level));
    g_autoptr(TsrLock) lock = tsr_store_lock(f->store, NULL);
    g_assert_nonnull(lock);
    g_assert_null(tsr_store_import(f->store, (const char *[]){path, NULL}, TSR_CONFLICT_REPORT,
                                   allow_five_calls, &(int){0}, &f->error));
    g_assert_cmpint(f->error.code, ==, TSR_ERROR_CANCELLED);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD(a_cancelled_import_is_finished_by_the_next);
    ADD(threads_share_a_store);
    ADD(an_import_that_waits_for_the_lock_can_be_cancelled);
    return g_test_run();
}
