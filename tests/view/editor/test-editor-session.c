#include "tests/view/editor/fixture.h"

static void steady_drawing_does_not_keep_the_draft_waiting(Fixture *f, const void *rows)
{
    lengthen(f);
    g_assert_true(view_editor_tick(f->editor, 10));
    lengthen(f);
    g_assert_true(view_editor_tick(f->editor, 10.3));
    g_assert_false(has_draft(f));
    lengthen(f);
    g_assert_false(view_editor_tick(f->editor, 10.41));
    g_autoptr(TsrLevel) draft = tsr_store_load_draft(f->store, &f->uuid, NULL);
    assert_text(rows_of(draft), "....");
}

static void a_draft_opens_as_unsaved_work_that_can_be_undone(Fixture *f, const void *rows)
{
    lengthen(f);
    view_editor_set_shown(f->editor, false);
    fixture_open(f, &f->uuid);
    assert_text(view_editor_title(f->editor), "• Lane");
    assert_text(rows_of(view_editor_level(f->editor)), ".A.a");
    view_editor_do(f->editor, VIEW_EDITOR_UNDO);
    g_assert_cmpstr(front_end.announced, ==, "Undone");
    assert_text(view_editor_title(f->editor), "Lane");
    g_assert_true(view_editor_may_leave(f->editor));
    g_assert_false(has_draft(f));
}

static void a_draft_that_cannot_be_kept_is_reported_once(Fixture *f, const void *rows)
{
    g_autofree char *drafts = g_build_filename(f->folder, "drafts", NULL);
    g_assert_true(g_file_set_contents(drafts, "not a folder", -1, NULL));
    for (int round = 0; round < 2; round++) {
        front_end.noted[0] = '\0';
        lengthen(f);
        view_editor_tick(f->editor, 2 * round);
        view_editor_tick(f->editor, 2 * round + 1);
        g_assert_cmpint(g_str_has_prefix(front_end.noted, "No draft is being kept: "), ==, !round);
    }
}

static void an_empty_board_has_nothing_to_clear_or_play(Fixture *f, const void *rows)
{
    g_assert_true(view_editor_can(f->editor, VIEW_EDITOR_PLAYTEST));
    view_editor_do(f->editor, VIEW_EDITOR_CLEAR);
    g_assert_cmpstr(front_end.announced, ==, "Drag on the grid to lay tiles");
    g_assert_false(view_editor_can(f->editor, VIEW_EDITOR_CLEAR));
    g_assert_true(view_editor_can(f->editor, VIEW_EDITOR_SAVE));
    view_editor_do(f->editor, VIEW_EDITOR_PLAYTEST);
    g_assert_false(view_editor_is_playtesting(f->editor));
}

static ViewGame *start_game(const Fixture *f)
{
    ViewGame *game = view_game_new(view_editor_level(f->editor), NULL, front_end_listener, NULL);
    view_editor_start_game(f->editor, game);
    return game;
}

static void a_playtest_puts_the_tools_away(Fixture *f, const void *rows)
{
    lengthen(f);
    view_editor_do(f->editor, VIEW_EDITOR_PLAYTEST);
    assert_text(view_editor_subtitle(f->editor), "Playtest");
    g_assert_cmpstr(view_editor_back_label(f->editor), ==, "Back to Editor");
    g_assert_false(view_editor_can(f->editor, VIEW_EDITOR_UNDO));
    g_assert_false(view_editor_can(f->editor, VIEW_EDITOR_ZOOM_IN));
    front_end.announced[0] = '\0';
    view_editor_choose_tool(f->editor, TSR_TOOL_ERASER);
    front_end_run_jobs();
    g_assert_cmpstr(front_end.announced, ==, "");
    g_autoptr(ViewGame) game = start_game(f);
    g_assert_false(view_game_is_watching(game));

    view_editor_do(f->editor, VIEW_EDITOR_PLAYTEST);
    g_assert_true(view_editor_can(f->editor, VIEW_EDITOR_UNDO));
    g_assert_cmpstr(view_editor_back_label(f->editor), ==, "Back to Levels");
}

static void the_solution_can_be_watched_once_it_is_found(Fixture *f, const void *rows)
{
    g_assert_false(view_editor_can(f->editor, VIEW_EDITOR_PLAY_SOLUTION));
    front_end_run_jobs();
    g_assert_cmpstr(front_end.announced, ==, "Solvable in 1 move");
    view_editor_do(f->editor, VIEW_EDITOR_PLAY_SOLUTION);
    g_autoptr(ViewGame) game = start_game(f);
    g_assert_cmpstr(view_game_message(game), ==, "Watching the solution: 1 move");
    g_assert_true(view_game_redo(game));
    assert_text(tsr_game_moves(view_game_shown(game)), "0,0R");
}

static void a_won_playtest_sets_the_creator_score(Fixture *f, const void *rows)
{
    g_autoptr(ViewGame) game = start_game(f);
    view_steering_push(view_game_steering(game), TSR_RIGHT);
    view_editor_record_win(f->editor, game);
    g_assert_cmpstr(view_game_win_note(game), ==, "This sets the creator score");
    g_assert_cmpint(view_game_target(game).distance, ==, 2);
    view_editor_record_win(f->editor, game);
    g_assert_cmpstr(view_game_win_note(game), ==, "The creator score stands");
    g_assert_cmpint(tsr_level_creator_score(view_editor_level(f->editor)).distance, ==, 2);
    assert_text(view_editor_title(f->editor), "• Lane");
    lengthen(f);
    g_assert_cmpint(tsr_level_creator_score(view_editor_level(f->editor)).distance, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    fixture_add("/editor-session/steady-drawing-does-not-keep-the-draft-waiting", NULL,
                steady_drawing_does_not_keep_the_draft_waiting);
    fixture_add("/editor-session/a-draft-opens-as-unsaved-work-that-can-be-undone", "A.a",
                a_draft_opens_as_unsaved_work_that_can_be_undone);
    fixture_add("/editor-session/a-draft-that-cannot-be-kept-is-reported-once", NULL,
                a_draft_that_cannot_be_kept_is_reported_once);
    fixture_add("/editor-session/an-empty-board-has-nothing-to-clear-or-play", "A.a",
                an_empty_board_has_nothing_to_clear_or_play);
    fixture_add("/editor-session/a-playtest-puts-the-tools-away", "A.a",
                a_playtest_puts_the_tools_away);
    fixture_add("/editor-session/the-solution-can-be-watched-once-it-is-found", "A.a",
                the_solution_can_be_watched_once_it_is_found);
    fixture_add("/editor-session/a-won-playtest-sets-the-creator-score", "A.a",
                a_won_playtest_sets_the_creator_score);
    return g_test_run();
}
