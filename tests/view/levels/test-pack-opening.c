/* What a friend's pack, or a friend's whole store, comes to in level select. */
#include "tests/view/levels/sample-store.h"
#include "view/levels/import/import.h"
#include "view/levels/import/report.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewImport, view_import_free)

static ViewImport *run(const Sample *s, const char *name, TsrConflictChoice choice, ViewWins wins)
{
    g_autofree char *path = g_build_filename(s->folder, name, NULL);
    ViewImport *import =
        view_import_new(s->select, (const char *[]){path, NULL}, (ViewListener){0});
    view_import_set_wins(import, wins);
    view_import_start(import, choice, 0);
    front_end_run_jobs();
    return import;
}

static ViewImport *open_first(const Sample *s, const char *name)
{
    return run(s, name, TSR_CONFLICT_REPORT, VIEW_WINS_ASK);
}

static ViewImport *answer(const Sample *s, const char *name, const ViewImport *asking,
                          size_t button)
{
    TsrConflictChoice choice = TSR_CONFLICT_REPORT;
    ViewWins wins = VIEW_WINS_ASK;
    const char *id = view_import_ending_question(asking).choices[button].id;
    return view_import_next_try(id, &choice, &wins) ? run(s, name, choice, wins) : NULL;
}

/* One page, XYZ. */
static TsrStore *open_friends(const Sample *s)
{
    g_autofree char *path = g_build_filename(s->folder, "friend", NULL);
    TsrStore *friend = tsr_store_open(path, NULL);
    add_levels(friend, 1, "XYZ");
    return friend;
}

static ViewImport *send(const Sample *s, const TsrStore *friend)
{
    g_autofree char *path = g_build_filename(s->folder, "Gift.BLEVELS", NULL);
    g_usleep(G_TIME_SPAN_MILLISECOND); /* editions are told apart by their milliseconds */
    g_assert_true(tsr_store_write_pack(friend, NULL, 0, path, NULL, NULL, NULL, NULL, NULL));
    return open_first(s, "Gift.BLEVELS");
}

static TsrLevel *load(const TsrStore *store, const char *name)
{
    g_autoptr(TsrLevelEntry) entry = tsr_store_find(store, name, NULL);
    return tsr_store_load(store, tsr_level_entry_uuid(entry), NULL);
}

static void redraw(const TsrStore *store, const char *name, int length)
{
    g_autoptr(TsrLevel) level = load(store, name);
    draw_lane(level, length);
    g_assert_true(tsr_store_save(store, level, TSR_SAVE_IF_UNCHANGED, NULL));
}

static void assert_only_a_note(ViewImport *taken, const char *note)
{
    g_autoptr(ViewImport) import = taken;
    g_assert_cmpint(view_import_ending(import)->kind, ==, VIEW_ENDING_NONE);
    g_assert_cmpstr(front_end.noted, ==, note);
}

static void test_a_pack_shows_its_first_page_with_a_note(Sample *s, const void *unused)
{
    g_autoptr(TsrStore) friend = open_friends(s);
    view_select_set_mode(s->select, VIEW_MODE_ARRANGE);
    assert_only_a_note(send(s, friend), "3 levels added");
    g_assert_cmpstr(chosen_name(s), ==, "X");
    g_assert_cmpint(view_select_main_action(s->select), ==, VIEW_LEVEL_PLAY);
    assert_only_a_note(open_first(s, "Gift.BLEVELS"), "Nothing new in this pack");

    redraw(friend, "Y", 5);
    assert_only_a_note(send(s, friend), "1 level updated");
    g_assert_true(tsr_store_set_page_title(friend, 1, "Ice", NULL));
    assert_only_a_note(send(s, friend), "The pack’s pages are updated");
    add_levels(friend, 1, "W");
    redraw(friend, "X", 5);
    assert_only_a_note(send(s, friend), "1 level added, 1 updated");
    g_assert_cmpstr(showing(s->pages), ==, "XYZW");
}

static void test_a_dropped_level_is_seen_without_the_rest(Sample *s, const void *unused)
{
    g_autoptr(TsrStore) friend = open_friends(s);
    view_import_free(send(s, friend));
    TsrUuid y = uuid_of(s, "Y");
    g_assert_true(tsr_store_unplace(friend, &y, NULL));
    g_autoptr(ViewImport) import = send(s, friend);
    g_assert_cmpint(view_import_ending(import)->kind, ==, VIEW_ENDING_REPORT);
    g_autoptr(GArray) items = view_report_items(view_import_ending(import)->report);
    g_assert_cmpuint(items->len, ==, 2); /* the other is the pack's own */
    g_assert_nonnull(strstr(g_array_index(items, ViewReportItem, 0).sentence, "'Y' is kept"));
}

static void test_a_level_that_the_player_changed_is_asked_about(Sample *s, const void *unused)
{
    g_autoptr(TsrStore) friend = open_friends(s);
    view_import_free(send(s, friend));
    for (const char *const *name = (const char *[]){"X", "Z", NULL}; *name; name++) {
        redraw(s->store, *name, 4);
        redraw(friend, *name, 5);
    }
    redraw(friend, "Y", 5);
    g_autoptr(ViewImport) asking = send(s, friend);
    g_assert_cmpstr(front_end.noted, ==, "1 level updated");
    const ViewImportEnding *ending = view_import_ending(asking);
    g_assert_true(
        g_str_has_prefix(ending->body, "Your version of “X” and “Z” differs from the pack’s."));
    g_assert_null(ending->report);
    g_assert_null(answer(s, "Gift.BLEVELS", asking, 0));
    assert_only_a_note(answer(s, "Gift.BLEVELS", asking, 1), "2 levels updated");
}

static void test_keeping_both_puts_the_packs_version_on_the_page(Sample *s, const void *unused)
{
    g_autoptr(TsrStore) friend = open_friends(s);
    view_import_free(send(s, friend));
    TsrUuid mine = uuid_of(s, "X");
    redraw(s->store, "X", 4);
    redraw(friend, "X", 5);
    g_autoptr(ViewImport) asking = send(s, friend);
    view_import_free(answer(s, "Gift.BLEVELS", asking, 2));
    g_assert_cmpstr(showing(s->pages), ==, "XYZ");
    g_autoptr(TsrLevelEntry) entry = view_select_find(s->select, &mine);
    g_assert_cmpuint(tsr_level_entry_number(entry), ==, 0);
}

static void test_a_damaged_pack_is_named(Sample *s, const void *unused)
{
    g_autofree char *path = g_build_filename(s->folder, "odd.blevels", NULL);
    g_assert_true(g_file_set_contents(path, "a shopping list", -1, NULL));
    g_autoptr(ViewImport) import = open_first(s, "odd.blevels");
    g_assert_true(g_str_has_prefix(front_end.alerted, "Could Not Open the Pack: odd.blevels: "));
}

static void test_a_folder_without_wins_asks_nothing(Sample *s, const void *unused)
{
    g_autoptr(TsrStore) friend = open_friends(s);
    g_autoptr(ViewImport) import = open_first(s, "friend");
    g_assert_cmpstr(view_import_ending(import)->body, ==, "3 added.");
}

static void test_a_folders_wins_are_the_users_choice(Sample *s, const void *unused)
{
    g_autoptr(TsrStore) friend = open_friends(s);
    g_autoptr(TsrLevel) won = load(friend, "X");
    g_assert_true(tsr_store_record_win(friend, won, WIN, false, NULL));
    g_autoptr(ViewImport) asking = open_first(s, "friend");
    g_assert_cmpint(view_import_ending(asking)->kind, ==, VIEW_ENDING_WINS);
    g_assert_null(answer(s, "friend", asking, 0));
    g_assert_null(view_select_find(s->select, tsr_level_uuid(won)));

    view_import_free(answer(s, "friend", asking, 1));
    g_assert_cmpstr(view_grid_page(s->pages)->cards[0].spoken, ==, "Level 33: X, Unsolved");
    view_import_free(answer(s, "friend", asking, 2));
    g_assert_cmpstr(view_grid_page(s->pages)->cards[0].spoken, ==, "Level 33: X, Solved");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD(a_pack_shows_its_first_page_with_a_note);
    ADD(a_dropped_level_is_seen_without_the_rest);
    ADD(a_level_that_the_player_changed_is_asked_about);
    ADD(keeping_both_puts_the_packs_version_on_the_page);
    ADD(a_damaged_pack_is_named);
    ADD(a_folder_without_wins_asks_nothing);
    ADD(a_folders_wins_are_the_users_choice);
    return g_test_run();
}
