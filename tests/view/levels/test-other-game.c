#include "tests/view/levels/sample-store.h"
#include "view/editor/opening.h"
#include "view/levels/chosen.h"
#include "view/levels/notices.h"
#include "view/levels/other-game.h"
#include "view/play/opening.h"
#include "view/play/shared-level.h"

#define WHOSE "This level is for another game, "

static TsrLevel *add_maze(const Sample *s)
{
    TsrLevel *level = tsr_level_new_for_game("maze", "{}", NULL);
    g_assert_true(tsr_level_set_name(level, "Hall", NULL));
    g_assert_true(tsr_store_save(s->store, level, TSR_SAVE_IF_UNCHANGED, NULL));
    g_assert_true(tsr_store_place(s->store, tsr_level_uuid(level), 1, 2, NULL, NULL));
    return level;
}

static void test_it_shows_its_game_and_bests_and_no_board(Sample *s, const void *unused)
{
    g_autoptr(TsrLevel) level = add_maze(s);
    static const char *const names[] = {"time", "gold\ncoins", "keys", "lives"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        g_assert_true(tsr_store_record_score(s->store, level, names[i], i ? -3 : 0.69,
                                             TSR_LOWER_IS_BETTER, NULL, NULL, NULL));
    view_select_reveal(s->select, *tsr_level_uuid(level));
    const ViewLevelCard *card = &view_grid_page(s->pages)->cards[1];
    g_assert_cmpstr(card->spoken, ==, "Level 2: Hall, for the game maze, Solved");
    g_assert_cmpstr(card->game, ==, "maze");
    g_auto(ViewLevelDetails) details = view_chosen_details(s->select);
    g_assert_true(!details.board && !details.problem && !details.has_scores);
    g_assert_cmpstr(details.byline, ==, "for the game “maze”");
    g_assert_cmpstr(details.bests, ==, "time 0.69\ngold coins -3\nand 2 more");
}

static void assert_alerted(const char *start)
{
    g_assert_nonnull(strstr(front_end.alerted, start));
    g_assert_nonnull(strstr(front_end.alerted, "maze"));
    front_end.alerted[0] = '\0';
}

static void test_play_edit_and_share_say_which_game_it_is_for(Sample *s, const void *unused)
{
    g_autoptr(TsrLevel) level = add_maze(s);
    g_assert_null(view_open_to_play(s->select, tsr_level_uuid(level)));
    assert_alerted("Could Not Play the Level: " WHOSE);
    g_assert_null(view_open_to_edit(s->select, tsr_level_uuid(level)));
    assert_alerted("Could Not Edit the Level: " WHOSE);
    g_assert_null(view_share_level(s->select, tsr_level_uuid(level)));
    assert_alerted("Could Not Share the Level: " WHOSE);
}

static void test_its_draft_is_left_for_its_own_editor(Sample *s, const void *unused)
{
    g_autoptr(TsrLevel) maze = tsr_level_new_for_game("maze", "{}", NULL);
    g_autoptr(TsrLevel) lane = lane_level("Lane", 3);
    g_assert_true(tsr_store_save_draft(s->store, lane, NULL));
    g_assert_true(tsr_store_save_draft(s->store, maze, NULL));
    TsrUuid uuid;
    g_autofree char *notice = view_draft_notice(s->select, &uuid);
    g_assert_cmpstr(notice, ==, "There is unsaved work on “Lane”.");
    g_assert_null(view_open_to_edit(s->select, tsr_level_uuid(maze)));
    assert_alerted(WHOSE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD(it_shows_its_game_and_bests_and_no_board);
    ADD(play_edit_and_share_say_which_game_it_is_for);
    ADD(its_draft_is_left_for_its_own_editor);
    return g_test_run();
}
