#include "tests/view/levels/sample-store.h"
#include "tests/view/play/playing.h"
#include "view/play/attempt.h"

#define BEND "A../##./a.."

static ViewGame *resumed(const Sample *s, const TsrLevel *level)
{
    ViewGame *game = view_game_new(level, s->store, front_end_listener, NULL);
    view_resume_attempt(game);
    return game;
}

static int64_t moves_on_resuming(const Sample *s, const TsrLevel *level)
{
    g_autoptr(ViewGame) game = resumed(s, level);
    view_remember_attempt(game);
    return moves_made(game);
}

static void test_an_attempt_belongs_to_one_level_and_board(Sample *s, const void *unused)
{
    g_autoptr(TsrLevel) level = level_of(BEND);
    g_autoptr(ViewGame) game = resumed(s, level);
    view_game_ask_for_hint(game);
    front_end_run_jobs();
    push(game, "R");
    view_remember_attempt(game);
    view_leave_attempt(game);

    g_autoptr(TsrLevel) twin = level_of(BEND);
    g_assert_cmpint(moves_on_resuming(s, twin), ==, 0);
    g_autoptr(TsrLevel) redrawn = tsr_level_copy(level);
    draw_lane(redrawn, 3);
    g_assert_cmpint(moves_on_resuming(s, redrawn), ==, 0);
    g_autoptr(ViewGame) again = resumed(s, level);
    g_assert_cmpint(moves_made(again), ==, 1);
    g_assert_true(tsr_game_is_hinted(view_game_own(again)));

    view_game_replay(again);
    view_remember_attempt(again);
    g_assert_cmpint(moves_on_resuming(s, level), ==, 0);
}

static int64_t best_moves(const Sample *s, const TsrLevel *level)
{
    g_autoptr(TsrLevelEntry) entry = tsr_store_entry(s->store, level);
    return tsr_level_entry_best(entry).moves;
}

static void test_a_win_that_was_cut_off_counts_on_resuming(Sample *s, const void *unused)
{
    g_autoptr(TsrLevel) level = level_of(BEND);
    g_autoptr(ViewGame) game = resumed(s, level);
    view_game_hold_wins(game);
    push(game, "RDL");
    view_remember_attempt(game);
    g_assert_cmpint(best_moves(s, level), ==, 0);

    g_autoptr(ViewGame) again = resumed(s, level);
    g_assert_true(view_game_shows_card(again));
    g_assert_cmpint(best_moves(s, level), ==, 3);
    view_leave_attempt(again);
    g_assert_cmpint(moves_on_resuming(s, level), ==, 0);
}

static void test_a_held_win_has_no_card_until_it_is_released(Sample *s, const void *unused)
{
    g_autoptr(TsrLevel) level = level_of(BEND);
    g_autoptr(ViewGame) game = resumed(s, level);
    view_game_hold_wins(game);
    push(game, "RDL");
    g_assert_true(front_end.changed & VIEW_GAME_WON);
    view_game_record_win(game);
    run_for(game, 10);
    g_assert_false(view_game_shows_card(game));
    view_game_release_win(game, false);
    g_assert_true(view_game_shows_card(game));
    g_assert_cmpstr(view_game_win_note(game), ==, "This score was not saved");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD(an_attempt_belongs_to_one_level_and_board);
    ADD(a_win_that_was_cut_off_counts_on_resuming);
    ADD(a_held_win_has_no_card_until_it_is_released);
    return g_test_run();
}
