#include "tests/support/scratch.h"
#include "tests/view/play/playing.h"

#define BEND "A../##./##a"
/* Round the outside takes fewer moves, and the stairs less distance. */
#define TWO_WAYS "A..../..##./#..#./##a.."

static void an_unfinished_level_is_refused(void)
{
    g_autoptr(TsrLevel) level = level_of("A..");
    TsrError error;
    g_assert_null(view_game_new(level, NULL, front_end_listener, &error));
    assert_error_says(error, TSR_ERROR_INVALID, "plate");
}

static void each_step_is_announced_and_can_be_taken_back(void)
{
    g_autoptr(ViewGame) game = playtest(BEND);
    g_assert_cmpstr(view_game_message(game), ==, "Slide the blocks to light every plate.");
    g_assert_false(view_game_can_undo(game) || view_game_undo(game));
    push(game, "U");
    g_assert_cmpstr(front_end.announced, ==, "Blocked");
    g_assert_true(front_end.changed & VIEW_GAME_BLOCKED);
    push(game, "R");
    g_assert_cmpstr(front_end.announced, ==, "blue block at column 3, row 1; 0 of 1 plates lit");
    g_assert_cmpstr(view_game_message(game), ==, "");
    view_game_restart(game);
    g_assert_cmpstr(front_end.announced, ==, "Back at the start");
    g_assert_true(moves_made(game) == 0 && view_game_can_redo(game) && view_game_redo(game));
    g_assert_cmpint(moves_made(game), ==, 1);
}

static void a_win_counts_at_once_and_its_card_waits_for_the_block(void)
{
    g_autoptr(ViewGame) game = playtest(BEND);
    push(game, "RD");
    g_assert_true(front_end.changed & VIEW_GAME_WON);
    g_assert_false(view_game_shows_card(game));
    view_game_set_win_note(game, "This sets the creator score");
    run_for(game, 0.5);
    g_assert_true(view_game_shows_card(game));
    g_assert_cmpstr(front_end.announced, ==,
                    "Solved! 2 moves, distance 4. This sets the creator score");
    g_assert_true(view_playfield_has_confetti(view_game_playfield(game), NULL));
    g_assert_cmpfloat(run_for(game, 10), <, 1.5);
    push(game, "U");
    g_assert_cmpint(moves_made(game), ==, 2);
    view_game_undo(game);
    g_assert_false(view_game_shows_card(game));
}

static void with_less_motion_nothing_waits(void)
{
    g_autoptr(ViewGame) game = playtest(BEND);
    front_end.motion_is_reduced = true;
    push(game, "URD");
    g_assert_true(view_game_shows_card(game));
    g_assert_false(view_game_wants_ticks(game));
}

static void a_level_that_starts_lit_is_won_only_if_claimed(void)
{
    front_end_reset();
    g_autoptr(TsrBoard) board = sketch("A.");
    tsr_board_add_plate(board, (TsrPlate){{0, 0}, 0}, NULL);
    g_autoptr(TsrLevel) level = tsr_level_new(NULL);
    tsr_level_set_board(level, board);
    g_autoptr(ViewGame) game = view_game_new(level, NULL, front_end_listener, NULL);
    g_assert_cmpstr(view_game_message(game), ==, "Every plate is lit already.");
    g_assert_false(view_game_shows_card(game) || view_game_can_hint(game));
    view_game_claim_win(game);
    g_assert_true(view_game_shows_card(game));

    g_autoptr(ViewGame) other = playtest(BEND);
    view_game_claim_win(other);
    g_assert_cmpuint(front_end.changed, ==, 0);
}

static void following_hints_takes_one_search(void)
{
    g_autoptr(ViewGame) game = playtest(BEND);
    view_game_ask_for_hint(game);
    view_game_ask_for_hint(game);
    g_assert_cmpstr(view_game_message(game), ==, "Looking for the best move…");
    g_assert_cmpint(front_end_run_jobs(), ==, 1);
    g_assert_cmpstr(
        front_end.announced, ==,
        "Slide the blue block right. 2 moves to go. Chosen: blue block at column 1, row 1");
    push(game, "R");
    g_assert_cmpint(view_game_hint(game).kind, ==, VIEW_HINT_NONE);
    view_game_ask_for_hint(game);
    g_assert_cmpstr(view_game_message(game), ==, "Slide the blue block down. 1 move to go.");
    g_assert_cmpint(front_end_run_jobs(), ==, 0);

    view_game_restart(game);
    push(game, "RD");
    g_assert_cmpstr(view_game_win_note(game), ==, "With hints");
    view_game_replay(game);
    push(game, "RD");
    g_assert_null(view_game_win_note(game));
}

static void a_search_ends_with_its_position(void)
{
    ViewGame *game = playtest(BEND);
    view_game_ask_for_hint(game);
    push(game, "R");
    front_end_run_jobs();
    g_assert_cmpstr(view_game_message(game), ==, "");
    g_assert_false(tsr_game_is_hinted(view_game_shown(game)));

    view_game_ask_for_hint(game);
    view_game_free(game);
    front_end.changed = 0;
    g_assert_cmpint(front_end_run_jobs(), ==, 1);
    g_assert_cmpuint(front_end.changed, ==, 0);
}

static void a_hint_says_why_there_is_no_move(void)
{
    g_autoptr(ViewGame) trap = playtest(".A./#a#");
    push(trap, "R");
    view_game_ask_for_hint(trap);
    front_end_run_jobs();
    g_assert_cmpstr(front_end.announced, ==, "No way to win from here. Undo or restart.");
    g_assert_true(tsr_game_is_hinted(view_game_shown(trap)));

    g_autoptr(ViewGame) hopeless = playtest("Aa.");
    view_game_ask_for_hint(hopeless);
    front_end_run_jobs();
    g_assert_cmpstr(view_game_message(hopeless), ==, "This level can’t be solved.");
}

static void a_search_that_gives_up_is_no_hint(void)
{
    g_autoptr(TsrBoard) board = sketch(BEND);
    ViewAnswer answer = {TSR_SOLVE_OUT_OF_MEMORY, 2};
    g_autoptr(TsrGame) game = tsr_game_new(board, NULL);
    g_autofree char *text = view_spell_hint(game, view_hint_from_answer(game, &answer));
    g_assert_cmpstr(text, ==, "No hint: this position is too big to search.");
    g_assert_false(tsr_game_is_hinted(game));
}

static void stop_at_once(ViewJob *job)
{
    view_job_stop(job);
    view_job_run(job, NULL, NULL);
    view_job_finish(job);
}

static void a_front_end_that_waits_may_stop_the_search(void)
{
    g_autoptr(ViewGame) game = playtest(BEND);
    view_set_job_runner(stop_at_once);
    view_game_ask_for_hint(game);
    g_assert_cmpstr(view_game_message(game), ==, "Stopped looking for a hint.");
    view_set_job_runner(NULL);
    view_game_ask_for_hint(game);
    g_assert_cmpint(view_game_hint(game).arrow.direction, ==, TSR_RIGHT);
}

static void a_solution_plays_itself_and_leaves_the_game_alone(void)
{
    g_autoptr(ViewGame) game = playtest(TWO_WAYS);
    push(game, "D");
    view_game_watch(game, "0,0R 4,0D 4,3L", "the solution");
    g_assert_cmpstr(front_end.announced, ==, "Watching the solution: 3 moves");
    push(game, "D");
    run_for(game, 0.6);
    g_assert_cmpint(moves_made(game), ==, 0);
    run_for(game, 0.8);
    g_assert_cmpint(moves_made(game), ==, 2);
    view_game_undo(game);
    g_assert_cmpfloat(run_for(game, 10), <, 1);
    g_assert_cmpint(moves_made(game), ==, 1);

    view_game_restart(game);
    run_for(game, 10);
    g_assert_true(tsr_game_is_won(view_game_shown(game)));
    g_assert_false(view_game_shows_card(game) || (front_end.changed & VIEW_GAME_WON));
    view_game_stop_watching(game);
    g_assert_cmpint(tsr_game_block(view_game_shown(game), 0).cell.y, ==, 1);

    view_game_watch(game, "0,0U", "the solution");
    g_assert_true(g_str_has_prefix(front_end.alerted, "Could Not Play the Solution: "));
    g_assert_false(view_game_is_watching(game));
}

static void expect_win(ViewGame *game, const char *letters, const char *line, const char *note)
{
    view_game_replay(game);
    push(game, letters);
    g_autofree char *spelled = view_spell_win(view_game_win(game));
    g_assert_cmpstr(spelled, ==, line);
    g_assert_cmpstr(view_game_win_note(game), ==, note);
}

static void a_win_is_stored_rated_and_compared_with_the_best(void)
{
    front_end_reset();
    g_autoptr(Scratch) folder = scratch_new();
    g_autoptr(TsrStore) store = tsr_store_open(folder, NULL);
    g_autoptr(TsrLevel) level = level_of(TWO_WAYS);
    g_assert_true(tsr_level_record_creator_win(level, "0,0D 0,1R 1,1D 1,2R 2,2D", NULL));
    g_autoptr(ViewGame) game = view_game_new(level, store, front_end_listener, NULL);
    g_assert_false(view_stored_level_has_solution(view_game_stored_level(game)));

    expect_win(game, "DUDRDRD", "Won: 7 moves, distance 7.", NULL);
    expect_win(game, "DRDRD", "Won: 5 moves, distance 5. You matched the creator. A new best!",
               "A new personal best");
    expect_win(game, "RDL", "Won: 3 moves, distance 9. You beat the creator! Your fewest moves!",
               "A new personal best");
    g_assert_cmpint(view_game_win(game)->rating, ==, TSR_LEVEL_BEATEN);
    view_game_watch_best(game, TSR_METRIC_DISTANCE);
    g_assert_cmpstr(view_game_message(game), ==, "Watching your best: 5 moves");
}

static void a_win_that_cannot_be_stored_says_so(void)
{
    front_end_reset();
    g_autoptr(Scratch) folder = scratch_new();
    g_autoptr(TsrStore) store = tsr_store_open(folder, NULL);
    g_autoptr(TsrLevel) level = level_of(BEND);
    char uuid[TSR_UUID_TEXT_SIZE];
    g_autofree char *progress = g_strdup_printf("%s/save-data/progress/%s.progress", folder,
                                                tsr_uuid_format(tsr_level_uuid(level), uuid));
    g_assert_cmpint(g_mkdir_with_parents(progress, 0700), ==, 0);
    g_autoptr(ViewGame) game = view_game_new(level, store, front_end_listener, NULL);
    push(game, "RD");
    g_assert_true(g_str_has_prefix(front_end.alerted, "Could Not Save Your Score: "));
    g_assert_cmpstr(view_game_win_note(game), ==, "This score was not saved");
}

static void a_level_knows_its_number_and_its_page(void)
{
    g_autoptr(Scratch) folder = scratch_new();
    g_autoptr(TsrStore) store = tsr_store_open(folder, NULL);
    g_autoptr(TsrLevel) first = level_of(BEND);
    g_autoptr(TsrLevel) last = level_of(TWO_WAYS);
    tsr_level_set_name(first, "Bend", NULL);
    tsr_level_set_creators(first, (const char *[]){"Ada", "Bo", NULL}, NULL);
    TsrLevel *levels[] = {first, last};
    for (size_t i = 0; i < G_N_ELEMENTS(levels); i++) {
        g_assert_true(tsr_store_save(store, levels[i], TSR_SAVE_IF_UNCHANGED, NULL));
        g_assert_true(tsr_store_place(store, tsr_level_uuid(levels[i]), i + 1, 0, NULL, NULL));
    }
    g_assert_true(tsr_store_set_page_title(store, 1, "Bends", NULL));
    g_autoptr(ViewStoredLevel) stored = view_stored_level_new(store, first);
    g_autofree char *title = view_stored_level_title(stored);
    g_autofree char *subtitle = view_stored_level_subtitle(stored);
    g_assert_cmpstr(title, ==, "1 · Bend");
    g_assert_cmpstr(subtitle, ==, "Bends · by Ada, Bo");
    g_autoptr(ViewStoredLevel) untitled = view_stored_level_new(store, last);
    g_autofree char *nothing = view_stored_level_subtitle(untitled);
    g_assert_cmpstr(nothing, ==, "");
}

static void a_counter_shows_zero_but_a_target_does_not(void)
{
    ViewScoreCell cell = view_counter_cell((TsrScore){0, 0}, TSR_METRIC_MOVES);
    g_assert_cmpstr(cell.spoken, ==, "Moves: 0");
    cell = view_target_cell((TsrScore){4, 0}, TSR_METRIC_MOVES);
    g_assert_cmpstr(cell.shown, ==, "/ 4");
    cell = view_target_cell((TsrScore){4, 0}, TSR_METRIC_DISTANCE);
    g_assert_cmpstr(cell.shown, ==, "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/game/unfinished", an_unfinished_level_is_refused);
    g_test_add_func("/game/steps", each_step_is_announced_and_can_be_taken_back);
    g_test_add_func("/game/card", a_win_counts_at_once_and_its_card_waits_for_the_block);
    g_test_add_func("/game/less-motion", with_less_motion_nothing_waits);
    g_test_add_func("/game/starts-lit", a_level_that_starts_lit_is_won_only_if_claimed);
    g_test_add_func("/game/hints/followed", following_hints_takes_one_search);
    g_test_add_func("/game/hints/dropped", a_search_ends_with_its_position);
    g_test_add_func("/game/hints/no-move", a_hint_says_why_there_is_no_move);
    g_test_add_func("/game/hints/too-big", a_search_that_gives_up_is_no_hint);
    g_test_add_func("/game/hints/stopped", a_front_end_that_waits_may_stop_the_search);
    g_test_add_func("/game/watching", a_solution_plays_itself_and_leaves_the_game_alone);
    g_test_add_func("/game/store/best", a_win_is_stored_rated_and_compared_with_the_best);
    g_test_add_func("/game/store/unsaved", a_win_that_cannot_be_stored_says_so);
    g_test_add_func("/game/store/heading", a_level_knows_its_number_and_its_page);
    g_test_add_func("/game/labels", a_counter_shows_zero_but_a_target_does_not);
    return g_test_run();
}
