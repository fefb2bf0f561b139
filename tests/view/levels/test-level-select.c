#include "tests/view/levels/sample-store.h"
#include "tests/view/support/recorder.h"
#include "view/levels/chosen.h"
#include "view/levels/grid/thumbnail-art.h"
#include "view/levels/notices.h"
#include "view/levels/trash.h"

static void test_cards_say_what_is_in_each_place(Sample *s, const void *unused)
{
    const ViewGridPage *page = view_grid_page(s->pages);
    g_assert_cmpuint(front_end.changed, ==, 0);
    g_assert_cmpstr(page->title, ==, "Page 1 of 2");
    g_assert_cmpstr(page->cards[1].spoken, ==, "Level 2: B, Unsolved");
    g_assert_null(page->emptiness);
    g_assert_true(view_grid_turn(s->pages, 10));
    g_assert_cmpstr(page->cards[1].spoken, ==, "Empty place 18");
    g_assert_cmpuint(front_end.changed, ==, VIEW_SELECT_PAGES | VIEW_SELECT_CHOICE);
    g_assert_false(view_grid_turn(s->pages, 1));
}

static void test_a_board_is_read_when_it_is_first_asked_for(Sample *s, const void *unused)
{
    TsrUuid b = uuid_of(s, "B");
    g_autoptr(TsrLevel) level = tsr_store_load(s->store, &b, NULL);
    for (int length = 4; length <= 5; length++) {
        draw_lane(level, length);
        g_assert_true(tsr_store_save(s->store, level, TSR_SAVE_IF_UNCHANGED, NULL));
        g_assert_cmpuint(tsr_board_tile_count(view_grid_board(s->pages, 1)), ==, 4);
    }
    view_select_refresh(s->select);
    g_assert_cmpuint(tsr_board_tile_count(view_grid_board(s->pages, 1)), ==, 5);
    g_assert_null(view_grid_board(s->pages, 6));
}

static void count_fills(void *fills, unsigned what)
{
    *(int *)fills += (what & VIEW_SELECT_PAGES) != 0;
}

static void test_revealing_a_level_reads_one_page(Sample *s, const void *unused)
{
    int fills = 0;
    ViewSelect *select = view_select_new(s->store, false, (ViewListener){&fills, count_fills});
    view_select_reveal(select, uuid_of(s, "G"));
    g_assert_cmpint(fills, ==, 1);
    view_select_free(select);
}

static void test_arrows_cross_pages_but_never_leave_the_levels(Sample *s, const void *unused)
{
    static const struct {
        int across, down;
        const char *chosen;
    } keys[] = {{-1, 0, "A"}, {0, -1, "A"}, {16, 0, "F"}, {1, 0, "G"}, {1, 0, "G"},  {-1, 0, "F"},
                {0, -1, "B"}, {1, 0, "C"},  {0, 1, "F"},  {0, 1, "F"}, {-16, 0, "A"}};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        if (keys[i].across)
            view_grid_step_across(s->pages, keys[i].across);
        else
            view_grid_step_down(s->pages, keys[i].down);
        g_assert_cmpstr(chosen_name(s), ==, keys[i].chosen);
    }
}

static void test_the_choice_follows_a_level_that_another_moves(Sample *s, const void *unused)
{
    TsrUuid a = uuid_of(s, "A");
    g_assert_true(tsr_store_place(s->store, &a, 1, 4, NULL, NULL));
    view_select_refresh(s->select);
    g_assert_cmpstr(showing(s->pages), ==, "BCDAEF");
    g_assert_cmpstr(chosen_name(s), ==, "A");
}

static void test_only_the_users_own_store_remembers_the_choice(Sample *s, const void *unused)
{
    view_grid_choose(s->pages, 2);
    g_assert_cmpint(view_number_setting("levels", "number", 0), ==, 0);
    ViewSelect *own = view_select_new(s->store, true, front_end_listener);
    view_select_reveal(own, uuid_of(s, "G"));
    view_select_free(own);
    own = view_select_new(s->store, true, front_end_listener);
    g_assert_cmpstr(tsr_level_entry_name(view_select_chosen(own)), ==, "G");
    view_select_free(own);
}

static void test_only_the_last_search_shows(Sample *s, const void *unused)
{
    ViewMyLevels *mine = view_select_my_levels(s->select);
    add_levels(s->store, 0, "NO");
    view_select_begin_search(s->select);
    g_assert_cmpstr(view_grid_page(s->mine)->emptiness, ==, "Reading the levels…");
    view_my_levels_search(mine, "o");
    view_my_levels_search(mine, " n ");
    front_end_run_jobs();
    g_assert_cmpstr(showing(s->mine), ==, "N");
    g_assert_true(front_end.changed & VIEW_SELECT_FOUND);
    view_my_levels_search(mine, "zebra");
    front_end_run_jobs();
    g_assert_cmpstr(view_grid_page(s->mine)->emptiness, ==, "No level matches.");

    view_select_reveal(s->select, uuid_of(s, "O"));
    front_end_run_jobs();
    g_assert_true(front_end.changed & VIEW_SELECT_SEARCH_ENDED);
    g_assert_cmpstr(showing(s->mine), ==, "MNO");
    g_assert_cmpstr(chosen_name(s), ==, "O");
}

static void test_coming_back_keeps_a_search_that_finds_the_level(Sample *s, const void *unused)
{
    add_levels(s->store, 0, "NO");
    view_my_levels_search(view_select_my_levels(s->select), "n");
    view_select_return_to(s->select, uuid_of(s, "N"));
    front_end_run_jobs();
    g_assert_false(front_end.changed & VIEW_SELECT_SEARCH_ENDED);
    g_assert_cmpstr(showing(s->mine), ==, "N");

    view_select_return_to(s->select, uuid_of(s, "O"));
    front_end_run_jobs();
    g_assert_true(front_end.changed & VIEW_SELECT_SEARCH_ENDED);
    g_assert_cmpstr(showing(s->mine), ==, "MNO");
    g_assert_cmpstr(chosen_name(s), ==, "O");
}

static void test_a_stream_of_changes_costs_one_more_reading(Sample *s, const void *unused)
{
    view_select_set_mode(s->select, VIEW_MODE_MY_LEVELS);
    for (int i = 0; i < 5; i++)
        view_select_refresh(s->select);
    g_assert_cmpint(front_end_run_jobs(), ==, 2);
    view_select_refresh(s->select); /* and this job outlives the session */
}

static void test_a_narrow_screen_keeps_the_chosen_level_in_view(Sample *s, const void *unused)
{
    add_levels(s->store, 0, "NOPQRST");
    view_select_reveal(s->select, uuid_of(s, "T"));
    front_end_run_jobs();
    view_select_set_narrow(s->select, true);
    g_assert_cmpstr(view_grid_page(s->mine)->title, ==, "7–8 of 8");
    g_assert_cmpstr(chosen_name(s), ==, "T");
}

static void test_actions_suit_the_level(Sample *s, const void *unused)
{
    TsrUuid a = uuid_of(s, "A");
    g_autoptr(TsrLevel) level = tsr_store_load(s->store, &a, NULL);
    g_assert_true(view_select_can(s->select, VIEW_LEVEL_PLAY));
    g_assert_false(view_select_can(s->select, VIEW_LEVEL_WATCH_MOVES));
    g_assert_true(tsr_store_record_win(s->store, level, WIN, true, NULL));
    view_select_refresh(s->select);
    g_assert_true(view_select_can(s->select, VIEW_LEVEL_WATCH_MOVES));
    g_auto(ViewLevelDetails) details = view_chosen_details(s->select);
    g_assert_cmpstr(details.caption, ==, "Level 1");
    g_assert_cmpstr(details.your_distance.spoken, ==, "Your distance: 2 (hints)");
    g_assert_cmpstr(details.creator_moves.spoken, ==, "Creator’s moves: none");

    draw_lane(level, 0);
    g_assert_true(tsr_store_save(s->store, level, TSR_SAVE_IF_UNCHANGED, NULL));
    view_select_refresh(s->select);
    g_assert_false(view_select_can(s->select, VIEW_LEVEL_PLAY));
    g_assert_cmpint(view_select_main_action(s->select), ==, VIEW_LEVEL_EDIT);
}

static void test_a_level_is_renamed_copied_and_exported(Sample *s, const void *unused)
{
    view_rename_level(s->select, uuid_of(s, "G"), "Far");
    g_assert_cmpstr(chosen_name(s), ==, "Far");
    view_duplicate_chosen(s->select);
    front_end_run_jobs();
    g_assert_cmpstr(chosen_name(s), ==, "Far (copy)");
    g_assert_cmpstr(front_end.noted, ==, "“Far (copy)” is in My Levels");

    g_autoptr(TsrLevel) level = view_read_chosen_to_export(s->select);
    g_autofree char *path = g_build_filename(s->folder, "far.blevel", NULL);
    view_export_level(s->select, level, path);
    g_assert_cmpstr(front_end.noted, ==, "Exported “far.blevel”");
    view_export_level(s->select, level, s->folder);
    g_assert_true(g_str_has_prefix(front_end.alerted, "Could Not Export the Level: "));
}

static void test_a_draft_is_offered_until_it_is_discarded(Sample *s, const void *unused)
{
    g_autoptr(TsrLevel) draft = lane_level("Sketch", 2);
    g_assert_true(tsr_store_save_draft(s->store, draft, NULL));
    TsrUuid offered;
    g_autofree char *notice = view_draft_notice(s->select, &offered);
    g_assert_cmpstr(notice, ==, "There is unsaved work on “Sketch”.");
    view_discard_draft(s->select, &offered);
    g_assert_null(view_draft_notice(s->select, &offered));
}

static void test_a_damaged_order_is_explained(Sample *s, const void *unused)
{
    g_assert_null(view_order_notice(s->select));
    g_autofree char *path = g_build_filename(tsr_store_folder(s->store), "sequence.json", NULL);
    g_assert_true(g_file_set_contents(path, "[[", -1, NULL));
    view_select_refresh(s->select);
    g_autofree char *notice = view_order_notice(s->select);
    g_assert_nonnull(strstr(notice, "sequence.json"));
    g_assert_false(view_select_can(s->select, VIEW_LEVEL_REMOVE));
}

static void test_reading_ahead_goes_in_steps_and_shows_nothing(Sample *s, const void *unused)
{
    g_autofree char *letters = g_strnfill(110, 'N');
    add_levels(s->store, 0, letters);
    for (int round = 0; round < 2; round++) {
        g_assert_true(view_my_levels_read_ahead(view_select_my_levels(s->select)));
        g_assert_false(view_my_levels_read_ahead(view_select_my_levels(s->select)));
    }
    g_assert_cmpuint(front_end.changed, ==, 0);
}

static void test_the_trash_gives_a_level_back(Sample *s, const void *unused)
{
    g_autoptr(GArray) none = view_trash_items(s->select);
    g_assert_cmpstr(view_trash_question(none->len).body, ==, "No level has been removed.");
    TsrUuid g = uuid_of(s, "G");
    g_assert_true(tsr_store_remove(s->store, &g, NULL));
    g_autoptr(GArray) items = view_trash_items(s->select);
    g_assert_cmpuint(items->len, ==, 1);
    g_assert_cmpstr(g_array_index(items, ViewTrashItem, 0).name, ==, "G");
    view_restore_level(s->select, g_array_index(items, ViewTrashItem, 0).level);
    g_assert_cmpstr(front_end.noted, ==, "Restored “G”");
    g_assert_cmpuint(tsr_level_entry_number(view_select_chosen(s->select)), ==, 17);
    view_restore_level(s->select, g);
    g_assert_true(g_str_has_prefix(front_end.alerted, "Could Not Restore the Level: "));
}

static void test_directions_for_a_finger_name_no_key(Sample *s, const void *unused)
{
    view_pages_set_touch(view_select_pages(s->select), true);
    view_select_set_mode(s->select, VIEW_MODE_ARRANGE);
    g_assert_true(view_grid_turn(s->pages, 2));
    g_assert_true(g_str_has_suffix(view_grid_page(s->pages)->emptiness, "tap Add to Page."));
}

static void test_a_thumbnail_fills_its_place(Sample *s, const void *unused)
{
    g_autoptr(Recorder) recorder = recorder_new();
    view_draw_thumbnail(recorder_canvas(recorder), view_grid_board(s->pages, 0), 60, 60, 1);
    g_assert_cmpfloat_with_epsilon(recorder_extent(recorder).width, 55, 15);
}

static void test_scores_leave_out_what_is_not_known(Sample *s, const void *unused)
{
    static const struct {
        TsrScore score;
        const char *text;
    } cases[] = {{{1, 3}, "1 move, distance 3"}, {{0, 3}, "distance 3"}, {{0, 0}, "0 moves"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = view_spell_score(cases[i].score);
        g_assert_cmpstr(text, ==, cases[i].text);
    }
    g_autofree char *best = view_spell_best(view_select_chosen(s->select));
    g_assert_cmpstr(best, ==, "");
    g_assert_cmpstr(view_rating_heading(TSR_LEVEL_SOLVED), ==, "Solved!");
    g_assert_null(view_rating_sentence(TSR_LEVEL_SOLVED));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD(cards_say_what_is_in_each_place);
    ADD(a_board_is_read_when_it_is_first_asked_for);
    ADD(revealing_a_level_reads_one_page);
    ADD(arrows_cross_pages_but_never_leave_the_levels);
    ADD(the_choice_follows_a_level_that_another_moves);
    ADD(only_the_users_own_store_remembers_the_choice);
    ADD(only_the_last_search_shows);
    ADD(coming_back_keeps_a_search_that_finds_the_level);
    ADD(a_stream_of_changes_costs_one_more_reading);
    ADD(a_narrow_screen_keeps_the_chosen_level_in_view);
    ADD(actions_suit_the_level);
    ADD(a_level_is_renamed_copied_and_exported);
    ADD(a_draft_is_offered_until_it_is_discarded);
    ADD(a_damaged_order_is_explained);
    ADD(reading_ahead_goes_in_steps_and_shows_nothing);
    ADD(the_trash_gives_a_level_back);
    ADD(directions_for_a_finger_name_no_key);
    ADD(a_thumbnail_fills_its_place);
    ADD(scores_leave_out_what_is_not_known);
    return g_test_run();
}
