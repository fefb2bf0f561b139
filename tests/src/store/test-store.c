/* What an editor and a level select ask of the store. The commands' tests cover the rest. */
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#include "base/file.h"
#include "puzzle/rules.h"
#include "store/format/level.h"
#include "store/listing/list.h"
#include "store/report/report.h"
#include "support/scratch.h"

#define WIN "0,0R"

typedef struct {
    Scratch *folder;
    TsrStore *store;
    TsrError error;
} Fixture;

static void set_up(Fixture *f, const void *unused)
{
    f->folder = scratch_new();
    f->store = tsr_store_open(f->folder, NULL);
}

static void tear_down(Fixture *f, const void *unused)
{
    tsr_store_free(f->store);
    scratch_free(f->folder);
}

/* A row of tiles that WIN wins. */
static void set_lane(TsrLevel *level, int length)
{
    g_autoptr(TsrBoard) board = tsr_board_new();
    for (int x = 0; x < length; x++)
        g_assert_true(tsr_board_add_tile(board, (TsrCell){x, 0}, NULL));
    g_assert_true(tsr_board_add_plate(board, (TsrPlate){{length - 1, 0}}, NULL));
    g_assert_true(tsr_board_add_block(board, (TsrBlock){{0, 0}}, NULL));
    tsr_level_set_board(level, board);
}

static void save(Fixture *f, TsrLevel *level)
{
    g_assert_true(tsr_store_save(f->store, level, TSR_SAVE_IF_UNCHANGED, &f->error));
}

/* A length of 0 leaves it unfinished. */
static TsrLevel *saved_level(Fixture *f, const char *name, int length)
{
    TsrLevel *level = tsr_level_new(NULL);
    g_assert_true(tsr_level_set_name(level, name, NULL));
    if (length > 0)
        set_lane(level, length);
    save(f, level);
    return level;
}

static char *file_of(Fixture *f, const TsrLevel *level)
{
    g_autofree char *path = tsr_store_path(f->store, TSR_PART_LEVELS, tsr_level_uuid(level));
    return tsr_file_read(path, TSR_LEVEL_MAX_BYTES, NULL, NULL);
}

static void assert_file_is(Fixture *f, const TsrLevel *level, const char *expected)
{
    g_autofree char *text = file_of(f, level);
    g_assert_cmpstr(text, ==, expected);
}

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

static const char decorated[] =
    "{\"board\": {\"Tiles\": [{\"position\": [1, 0], \"moss\": 1}, {\"position\": [0, 0]},"
    "                         {\"position\": [2, 0], \"crack\": 2}],"
    "  \"Plates\": [{\"position\": [2, 0], \"glow\": 3}],"
    "  \"Blocks\": [{\"position\": [0, 0], \"attributes\": {\"spin\": 4}}]},"
    " \"info\": {\"creator-scores\": {\"moves\": 7}, \"flags\": [\"showMoveButtonsUntilClick\"]}}";

static void test_unknown_keys_stay_with_pieces_that_survive_an_edit(Fixture *f, const void *unused)
{
    g_autoptr(TsrLevel) level = tsr_level_parse(decorated, strlen(decorated), "a.level", NULL);
    g_assert_true(tsr_level_has_flag(level, "showMoveButtonsUntilClick"));
    g_assert_false(tsr_level_has_flag(level, "showMoveButtonsUntilHover"));
    g_autofree char *original = tsr_level_format(level, NULL);
    g_autoptr(TsrBoard) first = tsr_board_copy(tsr_level_board(level));
    g_autoptr(TsrBoard) board = tsr_board_copy(first);
    tsr_board_remove_tile(board, (TsrCell){2, 0});
    tsr_board_remove_block(board, (TsrCell){0, 0});
    g_assert_true(tsr_board_add_block(board, (TsrBlock){{0, 0}, TSR_BLOCK_HOLLOW, 5}, NULL));
    g_assert_true(tsr_board_add_tile(board, (TsrCell){-1, -1}, NULL));
    tsr_level_set_board(level, board);
    save(f, level);

    g_autofree char *text = file_of(f, level);
    g_assert_nonnull(strstr(text, "\"moss\": 1"));
    g_assert_nonnull(strstr(text, "\"spin\": 4"));
    g_assert_null(strstr(text, "crack"));
    g_assert_null(strstr(text, "glow"));
    g_assert_null(strstr(text, "moves"));
    g_autoptr(TsrLevel) again = tsr_store_load(f->store, tsr_level_uuid(level), NULL);
    g_assert_true(tsr_board_equal(tsr_level_board(again), board));

    tsr_level_set_board(level, first);
    save(f, level);
    assert_file_is(f, level, original);
}

static void test_a_changed_board_clears_the_creator_score(Fixture *f, const void *unused)
{
    g_autoptr(TsrLevel) level = saved_level(f, "A", 4);
    g_assert_false(tsr_level_record_creator_win(level, "", &f->error));
    assert_error_says(f->error, TSR_ERROR_INVALID, "don't win");
    g_assert_true(tsr_level_record_creator_win(level, WIN, NULL));
    g_assert_cmpint(tsr_level_creator_score(level).distance, ==, 3);
    set_lane(level, 5);
    g_assert_cmpint(tsr_level_creator_score(level).moves, ==, 0);
    set_lane(level, 4);
    save(f, level);
    g_autoptr(TsrLevelEntry) entry = tsr_store_find(f->store, "A", NULL);
    g_assert_cmpint(tsr_level_entry_creator_score(entry).distance, ==, 3);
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

static void test_a_draft_comes_back_and_a_save_discards_it(Fixture *f, const void *unused)
{
    g_autoptr(TsrLevel) level = tsr_level_new(NULL);
    set_lane(level, 3);
    g_assert_true(tsr_store_save_draft(f->store, level, NULL));
    g_autoptr(TsrLevelList) drafts = tsr_store_list_drafts(f->store, NULL);
    g_assert_cmpuint(tsr_level_list_count(drafts), ==, 1);
    const TsrUuid *uuid = tsr_level_entry_uuid(tsr_level_list_entry(drafts, 0));
    g_autoptr(TsrLevel) draft = tsr_store_load_draft(f->store, uuid, NULL);
    g_assert_cmpstr(tsr_level_name(draft), ==, "");

    save(f, draft);
    g_autofree char *expected = tsr_level_format(level, NULL);
    assert_file_is(f, level, expected);
    g_assert_null(tsr_store_load_draft(f->store, uuid, &f->error));
    g_assert_cmpint(f->error.code, ==, TSR_ERROR_NOT_FOUND);
}

static void test_a_draft_remembers_the_file_it_began_from(Fixture *f, const void *unused)
{
    g_autoptr(TsrLevel) level = saved_level(f, "A", 2);
    const TsrUuid *uuid = tsr_level_uuid(level);
    set_lane(level, 3);
    g_assert_true(tsr_store_save_draft(f->store, level, NULL));
    g_assert_true(tsr_store_rename(f->store, uuid, "B", NULL));
    g_autoptr(TsrLevel) draft = tsr_store_load_draft(f->store, uuid, NULL);
    g_assert_false(tsr_store_save(f->store, draft, TSR_SAVE_IF_UNCHANGED, NULL));
    g_assert_true(tsr_store_rename(f->store, uuid, "A", NULL));
    save(f, draft);
}

static void test_a_draft_keeps_the_saved_boards_creator_score(Fixture *f, const void *unused)
{
    g_autoptr(TsrLevel) level = saved_level(f, "A", 4);
    g_assert_true(tsr_level_record_creator_win(level, WIN, NULL));
    save(f, level);
    set_lane(level, 5);
    g_assert_true(tsr_store_save_draft(f->store, level, NULL));
    g_autoptr(TsrLevel) draft = tsr_store_load_draft(f->store, tsr_level_uuid(level), NULL);
    g_assert_cmpint(tsr_level_creator_score(draft).distance, ==, 0);
    set_lane(draft, 4);
    g_assert_cmpint(tsr_level_creator_score(draft).distance, ==, 3);
}

/* The contents of the files in one part of the store, in the order of their names. */
static void assert_part_holds(Fixture *f, TsrStorePart part, const char *expected)
{
    g_autoptr(GPtrArray) names = tsr_folder_list(f->store->folders[part], NULL);
    g_autoptr(GString) contents = g_string_new(NULL);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(f->store->folders[part], names->pdata[i], NULL);
        g_autofree char *text = tsr_file_read(path, TSR_LEVEL_MAX_BYTES, NULL, NULL);
        g_string_append(contents, text);
    }
    g_assert_cmpstr(contents->str, ==, expected);
}

static void test_an_unreadable_draft_is_never_lost(Fixture *f, const void *unused)
{
    g_autoptr(TsrLevel) level = saved_level(f, "A", 2);
    const TsrUuid *uuid = tsr_level_uuid(level);
    g_autofree char *path = tsr_store_path(f->store, TSR_PART_DRAFTS, uuid);
    g_assert_true(tsr_store_save_draft(f->store, level, NULL));
    g_assert_true(g_file_set_contents(path, "{", -1, NULL));
    g_assert_true(tsr_store_save_draft(f->store, level, NULL));
    g_assert_true(tsr_store_save_draft(f->store, level, NULL));
    g_assert_true(g_file_set_contents(path, "{", -1, NULL));
    save(f, level);
    g_assert_true(g_file_set_contents(path, "{", -1, NULL));
    g_assert_true(tsr_store_discard_draft(f->store, uuid, NULL));
    assert_part_holds(f, TSR_PART_DRAFTS, "");
    assert_part_holds(f, TSR_PART_TRASH, "{{{");
    g_autoptr(TsrLevelList) removed = tsr_store_list_trash(f->store, NULL);
    g_assert_cmpuint(tsr_level_list_count(removed), ==, 0);

    g_assert_true(g_file_set_contents(path, "{\"format\": 2}", -1, NULL));
    g_assert_false(tsr_store_save_draft(f->store, level, &f->error));
    assert_error_says(f->error, TSR_ERROR_TOO_NEW, "format 2");
    g_assert_false(tsr_store_discard_draft(f->store, uuid, NULL));
    save(f, level);
    assert_part_holds(f, TSR_PART_DRAFTS, "{\"format\": 2}");
}

static void test_next_crosses_pages_and_skips_gaps(Fixture *f, const void *unused)
{
    static const struct {
        size_t page;
        int length;
    } levels[] = {{1, 2}, {1, 0}, {3, 0}, {3, 3}, {5, 4}};
    for (size_t i = 0; i < G_N_ELEMENTS(levels); i++) {
        g_autoptr(TsrLevel) level = saved_level(f, "A", levels[i].length);
        g_assert_true(
            tsr_store_place(f->store, tsr_level_uuid(level), levels[i].page, 0, NULL, NULL));
    }
    static const size_t numbers[] = {0, 1, 34, 65};
    for (size_t i = 1; i < G_N_ELEMENTS(numbers); i++) {
        g_autoptr(TsrLevelEntry) next = tsr_store_next(f->store, numbers[i - 1], NULL);
        g_assert_cmpuint(tsr_level_entry_number(next), ==, numbers[i]);
    }
    g_assert_null(tsr_store_next(f->store, 65, &f->error));
    g_assert_cmpint(f->error.code, ==, TSR_ERROR_NOT_FOUND);
}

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

static void test_an_exported_name_is_safe_anywhere(Fixture *f, const void *unused)
{
    static const char *const names[][2] = {
        {"Glücksklee 氷", "Glücksklee 氷.blevel"},
        {"-rf a/b?", "rf a b.blevel"},
        {"..", "level.blevel"},
        {"NUL", "level NUL.blevel"},
        {"Com1", "level Com1.blevel"},
        {"lpt10", "lpt10.blevel"},
        {"Comb", "Comb.blevel"},
    };
    g_autoptr(TsrLevel) level = tsr_level_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_assert_true(tsr_level_set_name(level, names[i][0], NULL));
        g_autofree char *name = tsr_level_file_name(level);
        g_assert_cmpstr(name, ==, names[i][1]);
    }
}

static void test_a_format_1_draft_opens(Fixture *f, const void *unused)
{
    g_autoptr(TsrStore) store = tsr_store_open("tests/src/store/fixtures/format-1", NULL);
    g_autoptr(TsrLevelList) drafts = tsr_store_list_drafts(store, NULL);
    const TsrUuid *uuid = tsr_level_entry_uuid(tsr_level_list_entry(drafts, 0));
    g_autoptr(TsrLevel) draft = tsr_store_load_draft(store, uuid, NULL);
    g_autoptr(TsrLevel) saved = tsr_store_load(store, uuid, NULL);
    g_assert_cmpstr(tsr_level_name(draft), ==, "Sketch, longer");
    g_assert_cmpstr(draft->base, ==, saved->base);
}

static void test_only_a_long_name_that_the_file_had_can_be_set(Fixture *f, const void *unused)
{
    g_autofree char *name = g_strnfill(TSR_LEVEL_MAX_NAME + 1, 'a');
    g_autofree char *other = g_strnfill(TSR_LEVEL_MAX_NAME + 1, 'b');
    g_autofree char *text = g_strdup_printf(
        "{\"board\": {\"Tiles\": [], \"Blocks\": []}, \"info\": {\"name\": \"%s\"}}", name);
    g_autoptr(TsrLevel) old = tsr_level_parse(text, strlen(text), "old.level", NULL);
    g_autoptr(TsrLevel) level = tsr_level_copy(old);
    g_assert_false(tsr_level_set_creators(level, (const char *[]){"Ada", other, NULL}, &f->error));
    g_assert_cmpint(f->error.code, ==, TSR_ERROR_LIMIT);
    g_assert_null(tsr_level_creators(level)[0]);
    g_assert_true(tsr_level_set_name(level, "Short", NULL));
    g_assert_false(tsr_level_set_name(level, other, NULL));
    g_assert_true(tsr_level_set_name(level, name, NULL));
}

static void test_editing_and_saving_a_copy_leaves_its_original_alone(Fixture *f, const void *unused)
{
    g_autoptr(TsrLevel) made = saved_level(f, "First", 3);
    g_assert_true(tsr_level_record_creator_win(made, WIN, NULL));
    save(f, made);
    g_autoptr(TsrLevel) original = tsr_store_load(f->store, tsr_level_uuid(made), NULL);
    g_autoptr(json_t) before = json_deep_copy(original->document);

    g_autoptr(TsrLevel) copy = tsr_level_copy(original);
    g_autoptr(TsrBoard) board = tsr_board_copy(tsr_level_board(copy));
    tsr_board_remove_block(board, (TsrCell){0, 0});
    g_assert_true(tsr_board_add_block(board, (TsrBlock){{0, 0}, TSR_BLOCK_HOLLOW, 5}, NULL));
    tsr_level_set_board(copy, board);
    g_assert_true(tsr_level_set_name(copy, "Second", NULL));
    save(f, copy);
    g_assert_true(json_equal(original->document, before));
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

static void test_a_number_is_a_page_and_a_place(Fixture *f, const void *unused)
{
    g_autoptr(TsrLevel) level = saved_level(f, "A", 2);
    size_t number = 0;
    g_assert_true(tsr_store_place(f->store, tsr_level_uuid(level), 3, 1, &number, NULL));
    g_assert_cmpuint(tsr_store_number_at(3, 1), ==, number);
    g_assert_cmpuint(tsr_store_page_of(16), ==, 1);
    g_assert_cmpuint(tsr_store_place_of(16), ==, 16);
    for (size_t n = 0; n <= (size_t)TSR_STORE_MAX_PAGES * TSR_STORE_PAGE_SIZE; n++)
        g_assert_cmpuint(tsr_store_number_at(tsr_store_page_of(n), tsr_store_place_of(n)), ==, n);
    g_assert_cmpuint(tsr_store_page_of(0) + tsr_store_place_of(0), ==, 0);
    g_assert_cmpuint(tsr_store_number_at(2, 0), ==, 0);
    g_assert_cmpuint(tsr_store_number_at(1, TSR_STORE_PAGE_SIZE + 1), ==, 0);
    g_assert_cmpuint(tsr_store_number_at(SIZE_MAX, 1), ==, 0);
}

#define ADD(name) g_test_add("/store/" #name, Fixture, NULL, set_up, test_##name, tear_down)

static TsrLevelList *cached_list(Fixture *f, TsrLevelCache *cache, const char *search)
{
    TsrLevelList *list = tsr_store_list_unlisted_cached(f->store, cache, search, NULL, NULL, NULL);
    g_autoptr(TsrLevelList) fresh = tsr_store_list_unlisted(f->store, search, NULL, NULL, NULL);
    g_assert_cmpuint(list->entries->len, ==, fresh->entries->len);
    for (size_t i = 0; i < tsr_level_list_count(list); i++) {
        g_assert_cmpstr(tsr_level_list_entry(list, i)->name, ==,
                        tsr_level_list_entry(fresh, i)->name);
        g_assert_cmpint(tsr_level_list_entry(list, i)->state, ==,
                        tsr_level_list_entry(fresh, i)->state);
    }
    return list;
}

/* As a text editor may: the file keeps its inode and its size. */
static void spoil_in_place(Fixture *f, TsrStorePart part, const TsrLevel *level)
{
    g_autofree char *path = tsr_store_path(f->store, part, tsr_level_uuid(level));
    FILE *file = fopen(path, "r+");
    g_assert_nonnull(file);
    g_assert_cmpint(fputc('?', file), ==, '?');
    g_assert_cmpint(fclose(file), ==, 0);
}

static void test_a_cache_reads_again_only_what_has_changed(Fixture *f, const void *unused)
{
    g_autoptr(TsrLevel) kept = saved_level(f, "Àlpha", 2);
    g_autoptr(TsrLevel) renamed = saved_level(f, "Level 10", 2);
    g_autoptr(TsrLevel) won = saved_level(f, "Level 2", 2);
    g_autoptr(TsrLevel) spoiled = saved_level(f, "Spoiled", 2);
    g_autoptr(TsrLevel) forgotten = saved_level(f, "Forgotten", 2);
    g_autoptr(TsrLevel) placed = saved_level(f, "Placed", 2);
    g_assert_true(tsr_store_record_win(f->store, forgotten, WIN, false, NULL));
    g_usleep(2100000); /* until the files' stamps can be trusted */

    TsrLevelCache *cache = tsr_level_cache_new();
    g_autoptr(TsrLevelList) first = cached_list(f, cache, NULL);
    g_autoptr(TsrLevelList) found = cached_list(f, cache, "alpha");
    g_assert_true(tsr_level_list_entry(found, 0) == tsr_level_list_entry(first, 0));

    g_assert_true(tsr_store_rename(f->store, tsr_level_uuid(renamed), "Omega", NULL));
    g_assert_true(tsr_store_record_win(f->store, won, WIN, false, NULL));
    g_assert_true(tsr_store_place(f->store, tsr_level_uuid(placed), 1, 0, NULL, NULL));
    spoil_in_place(f, TSR_PART_LEVELS, spoiled);
    spoil_in_place(f, TSR_PART_PROGRESS, forgotten);
    g_autoptr(TsrLevelList) later = cached_list(f, cache, NULL);
    g_usleep(2100000);
    g_autoptr(TsrLevelList) last = cached_list(f, cache, NULL);
    tsr_level_cache_free(cache);
    g_assert_true(tsr_level_list_find(last, "Àlpha", NULL) == tsr_level_list_entry(first, 0));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    signal(SIGXFSZ, SIG_IGN);
    ADD(saving_one_level_leaves_another_alone);
    ADD(a_full_disk_keeps_the_old_file_and_the_work);
    ADD(a_change_on_disk_is_never_silently_overwritten);
    ADD(a_newer_format_is_not_overwritten_even_on_request);
    ADD(unknown_keys_stay_with_pieces_that_survive_an_edit);
    ADD(a_changed_board_clears_the_creator_score);
    ADD(a_save_says_what_becomes_of_scores);
    ADD(a_hinted_win_is_marked_until_it_is_equalled);
    ADD(a_draft_comes_back_and_a_save_discards_it);
    ADD(a_draft_remembers_the_file_it_began_from);
    ADD(a_draft_keeps_the_saved_boards_creator_score);
    ADD(an_unreadable_draft_is_never_lost);
    ADD(next_crosses_pages_and_skips_gaps);
    ADD(a_cancelled_import_is_finished_by_the_next);
    ADD(threads_share_a_store);
    ADD(an_exported_name_is_safe_anywhere);
    ADD(a_format_1_draft_opens);
    ADD(only_a_long_name_that_the_file_had_can_be_set);
    ADD(editing_and_saving_a_copy_leaves_its_original_alone);
    ADD(an_import_that_waits_for_the_lock_can_be_cancelled);
    ADD(a_number_is_a_page_and_a_place);
    ADD(a_cache_reads_again_only_what_has_changed);
    return g_test_run();
}
