#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "tests/view/levels/sample-store.h"
#include "view/levels/import/import.h"
#include "view/levels/import/report.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewImport, view_import_free)

static unsigned heard;

static void hear(void *unused, unsigned what)
{
    heard |= what;
}

static ViewImport *start(const Sample *s, const char *path, TsrConflictChoice choice)
{
    heard = 0;
    ViewImport *import =
        view_import_new(s->select, (const char *[]){path, NULL}, (ViewListener){NULL, hear});
    view_import_start(import, choice, 0);
    return import;
}

static ViewImport *run(const Sample *s, const char *path, TsrConflictChoice choice)
{
    ViewImport *import = start(s, path, choice);
    front_end_run_jobs();
    g_assert_true(heard & VIEW_IMPORT_OVER);
    return import;
}

static char *exported(const Sample *s, const TsrLevel *level)
{
    char *path = g_build_filename(s->folder, "gift.blevel", NULL);
    g_assert_true(tsr_level_export(level, path, NULL));
    return path;
}

static void test_a_lone_level_opens(Sample *s, const void *unused)
{
    g_autoptr(TsrLevel) level = lane_level("Gift", 4);
    g_autofree char *path = exported(s, level);
    g_autoptr(ViewImport) import = run(s, path, TSR_CONFLICT_REPORT);
    g_assert_true(heard & VIEW_IMPORT_OPENS);
    g_assert_cmpstr(tsr_level_entry_name(view_import_level(import)), ==, "Gift");
    g_assert_cmpstr(front_end.noted, ==, "“Gift” has joined My Levels");
    g_assert_cmpint(view_import_ending(import)->kind, ==, VIEW_ENDING_NONE);
}

static void test_replacing_is_the_users_choice(Sample *s, const void *unused)
{
    TsrUuid a = uuid_of(s, "A");
    g_autoptr(TsrLevel) rival = tsr_store_load(s->store, &a, NULL);
    g_assert_true(tsr_level_set_name(rival, "Rival", NULL));
    g_autofree char *path = exported(s, rival);
    g_autoptr(ViewImport) renamed = run(s, path, TSR_CONFLICT_REPORT);
    g_assert_cmpint(view_import_ending(renamed)->kind, ==, VIEW_ENDING_DIFFERENCES);

    draw_lane(rival, 5);
    g_free(exported(s, rival));
    g_autoptr(ViewImport) redrawn = run(s, path, TSR_CONFLICT_REPORT);
    g_assert_false(heard & VIEW_IMPORT_OPENS);
    g_assert_cmpint(view_import_ending(redrawn)->kind, ==, VIEW_ENDING_CONFLICTS);
    g_assert_true(g_str_has_prefix(view_import_ending(redrawn)->body, "You have “A” with"));
    g_autoptr(ViewImport) settled = run(s, path, TSR_CONFLICT_REPLACE);
    g_assert_cmpstr(tsr_level_entry_name(view_import_level(settled)), ==, "Rival");
}

static void test_a_file_that_is_no_level_is_named(Sample *s, const void *unused)
{
    g_autofree char *path = g_build_filename(s->folder, "odd.blevel", NULL);
    g_assert_true(g_file_set_contents(path, "a shopping list", -1, NULL));
    g_autoptr(ViewImport) import = run(s, path, TSR_CONFLICT_REPORT);
    g_assert_true(g_str_has_prefix(front_end.alerted, "Could Not Open the Level: odd.blevel: "));
}

static void test_a_folder_shows_its_first_page_and_its_faults_first(Sample *s, const void *unused)
{
    g_autofree char *path = g_build_filename(s->folder, "game", NULL);
    g_autoptr(TsrStore) game = tsr_store_open(path, NULL);
    add_levels(game, 1, "XY");
    g_autofree char *torn = g_build_filename(path, "torn.level", NULL);
    g_assert_true(g_file_set_contents(torn, "{", -1, NULL));
    g_autoptr(ViewImport) import = run(s, path, TSR_CONFLICT_REPORT);
    g_assert_cmpstr(chosen_name(s), ==, "X");
    const ViewImportEnding *ending = view_import_ending(import);
    g_assert_cmpstr(ending->body, ==, "2 added, 1 with a problem.");
    g_autofree char *last_line = view_report_last_line(ending->report);
    g_assert_cmpstr(last_line, ==, "2 levels added, 1 problem.");
    g_autoptr(GArray) items = view_report_items(ending->report);
    g_assert_cmpstr(g_array_index(items, ViewReportItem, 0).heading, ==, "⚠ torn.level");
}

static void test_a_slow_import_shows_progress_and_can_be_stopped(Sample *s, const void *unused)
{
    g_autoptr(ViewImport) import = start(s, tsr_store_folder(s->store), TSR_CONFLICT_REPORT);
    g_assert_false(view_import_progress(import, 0.2).shown);
    ViewProgressBar progress = view_import_progress(import, 0.4);
    g_assert_true(progress.shown);
    g_assert_cmpstr(progress.text, ==, "Looking for levels…");
    view_import_stop(import);
    g_assert_false(view_import_progress(import, 0.5).shown);
    front_end_run_jobs();
    g_assert_cmpstr(front_end.noted, ==, "Stopped. Import again to finish.");
}

static void test_an_import_outlives_its_screen(Sample *s, const void *unused)
{
    g_autoptr(TsrLevel) level = lane_level("Gift", 4);
    g_autofree char *path = exported(s, level);
    view_import_free(start(s, path, TSR_CONFLICT_REPORT));
    front_end_run_jobs();
    g_assert_cmpuint(heard, ==, 0);
    g_autoptr(TsrLevelEntry) entry = view_select_find(s->select, tsr_level_uuid(level));
    g_assert_nonnull(entry);
}

static void test_an_import_with_no_screen_waits_for_no_lock(Sample *s, const void *unused)
{
    g_autoptr(TsrLevel) level = lane_level("Gift", 4);
    g_autofree char *path = exported(s, level);
    g_mkdir_with_parents(tsr_store_folder(s->store), 0777);
    int folder = open(tsr_store_folder(s->store), O_RDONLY | O_CLOEXEC);
    g_assert_no_errno(flock(folder, LOCK_EX));
    view_import_free(start(s, path, TSR_CONFLICT_REPORT));
    front_end_run_jobs();
    close(folder);
    g_assert_null(view_select_find(s->select, tsr_level_uuid(level)));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD(a_lone_level_opens);
    ADD(replacing_is_the_users_choice);
    ADD(a_file_that_is_no_level_is_named);
    ADD(a_folder_shows_its_first_page_and_its_faults_first);
    ADD(a_slow_import_shows_progress_and_can_be_stopped);
    ADD(an_import_outlives_its_screen);
    ADD(an_import_with_no_screen_waits_for_no_lock);
    return g_test_run();
}
