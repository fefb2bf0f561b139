/* Unsaved work, kept apart from its level. */
#include "fixture.h"
#include "store/listing/list.h"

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

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD(a_draft_comes_back_and_a_save_discards_it);
    ADD(a_draft_remembers_the_file_it_began_from);
    ADD(a_draft_keeps_the_saved_boards_creator_score);
    ADD(an_unreadable_draft_is_never_lost);
    ADD(a_format_1_draft_opens);
    return g_test_run();
}
