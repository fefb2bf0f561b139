/* Editing a level in memory, and what its file then holds. */
#include "fixture.h"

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

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD(unknown_keys_stay_with_pieces_that_survive_an_edit);
    ADD(a_changed_board_clears_the_creator_score);
    ADD(an_exported_name_is_safe_anywhere);
    ADD(only_a_long_name_that_the_file_had_can_be_set);
    ADD(editing_and_saving_a_copy_leaves_its_original_alone);
    return g_test_run();
}
