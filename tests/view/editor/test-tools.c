#include <jansson.h>

#include "internal/review.h"
#include "tests/view/editor/fixture.h"
#include "tests/view/support/recorder.h"
#include "view/board/solving.h"

#define assert_rows(f, expected) assert_text(sketch_of(board_of(f)), expected)
#define assert_shown(f, expected)                                                                  \
    assert_text(sketch_of(view_brush_scene((f)->brush).board), expected)

static void select_between(Fixture *f, int x, int y, int to_x, int to_y)
{
    view_brush_set_mode(f->brush, VIEW_EDIT_MODE_SELECT);
    drag(f, x, y, to_x, to_y);
}

static void steps(Fixture *f, TsrDirection direction, int count)
{
    while (count-- > 0)
        view_brush_step(f->brush, VIEW_BRUSH_MOVE, direction);
}

static char *offered(Fixture *f)
{
    GString *labels = g_string_new(NULL);
    for (int action = VIEW_EDITOR_FIRST_IN_BAR; action < VIEW_EDITOR_ACTION_COUNT; action++)
        if (view_editor_offers(f->editor, action))
            g_string_append_printf(labels, "%.3s ", view_editor_action_label(action));
    return g_string_free(labels, FALSE);
}

static Recorder *picture_of(Fixture *f)
{
    Recorder *recorder = recorder_new();
    view_editor_draw(f->editor, recorder_canvas(recorder), (ViewBox){0, 0, 700, 700});
    return recorder;
}

static void a_rectangle_is_previewed_and_escape_drops_it(Fixture *f, const void *rows)
{
    view_brush_set_mode(f->brush, VIEW_EDIT_MODE_RECTANGLE);
    view_brush_press(f->brush, VIEW_BRUSH_PAINT, middle_of(f, 0, 1));
    view_brush_drag(f->brush, middle_of(f, 3, 3));
    view_brush_drag(f->brush, middle_of(f, 1, 2));
    assert_shown(f, "A.a/..#/..#");
    g_autoptr(Recorder) picture = picture_of(f);
    g_assert_nonnull(recorder_find_text(picture, "2 × 2"));
    g_assert_true(view_brush_escape(f->brush));
    view_brush_lift(f->brush);
    assert_shown(f, rows);
    g_assert_false(view_editor_can(f->editor, VIEW_EDITOR_UNDO));
    g_assert_false(view_brush_escape(f->brush));
}

static void only_closed_space_is_filled(Fixture *f, const void *rows)
{
    view_brush_set_mode(f->brush, VIEW_EDIT_MODE_FILL);
    drag(f, 3, 1, 3, 1);
    g_assert_nonnull(strstr(front_end.noted, "This space is open"));
    assert_rows(f, rows);
    drag(f, 1, 1, 1, 1);
    assert_rows(f, "#.../...#/#...");
}

static void what_would_pass_a_limit_changes_nothing(Fixture *f, const void *rows)
{
    view_brush_set_tool(f->brush, TSR_TOOL_BLOCK);
    view_brush_set_mode(f->brush, VIEW_EDIT_MODE_RECTANGLE);
    view_brush_dab(f->brush, VIEW_BRUSH_PAINT);
    steps(f, TSR_RIGHT, 16);
    steps(f, TSR_DOWN, 15);
    g_assert_cmpstr(front_end.announced, ==, "17 by 16, from 0, 0, past the board’s limit");
    view_brush_dab(f->brush, VIEW_BRUSH_PAINT);
    g_assert_nonnull(strstr(front_end.noted, "past the limit of 256 blocks"));

    view_editor_do(f->editor, VIEW_EDITOR_SELECT_ALL);
    view_editor_do(f->editor, VIEW_EDITOR_COPY);
    view_editor_do(f->editor, VIEW_EDITOR_PASTE);
    steps(f, TSR_DOWN, 128);
    view_editor_do(f->editor, VIEW_EDITOR_PLACE);
    g_assert_nonnull(strstr(front_end.noted, "the limit is 128 × 128"));
    assert_rows(f, rows);
    steps(f, TSR_UP, 127);
    view_editor_do(f->editor, VIEW_EDITOR_PLACE);
    g_assert_cmpuint(tsr_board_block_count(board_of(f)), ==, 2);
}

static void a_selection_uncovers_what_it_was_moved_over(Fixture *f, const void *rows)
{
    select_between(f, 0, 0, 0, 0);
    drag(f, 0, 0, 1, 0);
    assert_rows(f, "Aa");
    drag(f, 1, 0, 3, 0);
    assert_rows(f, "BaA");
    view_editor_do(f->editor, VIEW_EDITOR_UNDO);
    assert_rows(f, "Aa");
    g_assert_false(view_editor_can(f->editor, VIEW_EDITOR_DELETE));
}

static void four_rotations_of_a_part_leave_all_as_it_was(Fixture *f, const void *rows)
{
    select_between(f, 0, 1, 3, 1);
    view_editor_do(f->editor, VIEW_EDITOR_ROTATE);
    assert_rows(f, "BACD/#.##/b.cd/#a##");
    for (int i = 0; i < 3; i++)
        view_editor_do(f->editor, VIEW_EDITOR_ROTATE);
    assert_rows(f, rows);
}

static void a_paste_changes_nothing_until_it_is_placed(Fixture *f, const void *rows)
{
    select_between(f, 0, 0, 1, 0);
    view_editor_do(f->editor, VIEW_EDITOR_COPY);
    view_editor_do(f->editor, VIEW_EDITOR_PASTE);
    view_editor_do(f->editor, VIEW_EDITOR_MIRROR_ACROSS);
    view_editor_do(f->editor, VIEW_EDITOR_ZOOM_OUT);
    assert_shown(f, "A.Aa");
    drag(f, 3, 0, 3, 0);
    assert_shown(f, "A...A");
    view_brush_press(f->brush, VIEW_BRUSH_PAINT, middle_of(f, 0, 1));
    view_brush_cancel(f->brush); /* as a second finger does */
    assert_shown(f, "A...A");
    assert_rows(f, rows);
    view_editor_do(f->editor, VIEW_EDITOR_UNDO);
    assert_shown(f, rows);

    view_editor_do(f->editor, VIEW_EDITOR_PASTE);
    drag(f, 4, 0, 4, 0);
    drag(f, 4, 0, 4, 0);
    assert_rows(f, "A..aA.");
}

static void a_paste_is_placed_before_saving_or_leaving(Fixture *f, const void *rows)
{
    view_editor_do(f->editor, VIEW_EDITOR_SELECT_ALL);
    view_editor_do(f->editor, VIEW_EDITOR_COPY);
    view_editor_do(f->editor, VIEW_EDITOR_PASTE);
    drag(f, 1, 1, 1, 1);
    view_editor_do(f->editor, VIEW_EDITOR_SAVE);
    g_autoptr(TsrLevel) saved = tsr_store_load(f->store, &f->uuid, NULL);
    assert_text(rows_of(saved), "A.a/A.a");
    view_editor_do(f->editor, VIEW_EDITOR_PASTE);
    steps(f, TSR_DOWN, 1);
    g_assert_false(view_editor_may_leave(f->editor));
}

static void the_bar_offers_only_what_applies(Fixture *f, const void *rows)
{
    assert_text(offered(f), "");
    g_assert_cmpstr(view_editor_hint(f->editor), ==, "");
    view_editor_do(f->editor, VIEW_EDITOR_SELECT_ALL);
    g_assert_cmpstr(front_end.announced, ==, "Selected 3 by 1, from 0, 0");
    view_editor_do(f->editor, VIEW_EDITOR_COPY);
    assert_text(offered(f), "Cut Cop Pas Del Mir Mir Rot ");
    view_brush_dab(f->brush, VIEW_BRUSH_PAINT);
    assert_text(offered(f), "Mir Mir Rot Can Pla ");
    view_brush_escape(f->brush);
    view_brush_escape(f->brush);
    assert_text(offered(f), "Sel Pas Mir Mir Rot ");
    assert_text(view_editor_action_tip(f->editor, VIEW_EDITOR_ROTATE), "Rotate the Board (T)");
    view_editor_choose_tool(f->editor, TSR_TOOL_PLATE);
    g_assert_cmpint(view_brush_mode(f->brush), ==, VIEW_EDIT_MODE_DRAW);
    assert_text(offered(f), "");
}

static void open_text(Fixture *f, const char *text)
{
    g_autoptr(TsrLevel) level = tsr_level_parse(text, strlen(text), "Keys.level", NULL);
    g_assert_true(tsr_store_save(f->store, level, TSR_SAVE_IF_UNCHANGED, NULL));
    fixture_open(f, tsr_level_uuid(level));
}

/* The "skin" of each block in the level's file, from the left. */
static char *skins(Fixture *f)
{
    g_autofree char *text = tsr_level_format(view_editor_level(f->editor), NULL);
    json_t *file = json_loads(text, 0, NULL);
    const json_t *blocks = json_object_get(json_object_get(file, "board"), "Blocks");
    char *row = g_strdup("......");
    for (size_t i = 0; i < json_array_size(blocks); i++) {
        int x, y;
        const char *skin = "-";
        json_unpack(json_array_get(blocks, i), "{s[ii]s?s}", "position", &x, &y, "skin", &skin);
        row[x] = *skin;
    }
    json_decref(file);
    return row;
}

#define SKINNED(first, second)                                                                     \
    "{\"board\": {\"Tiles\": [{\"position\": [0, 0]}, {\"position\": [1, 0]},"                     \
    "{\"position\": [2, 0]}], \"Plates\": [{\"position\": [2, 0], \"attributes\": {\"color\": "    \
    "1}}], \"Blocks\": [{\"position\": [0, 0], \"skin\": \"" first "\"},"                          \
    "{\"position\": [1, 0], \"skin\": \"" second "\"}]}, \"info\": {\"name\": \"" first "\"}}"

static void unknown_keys_follow_their_piece_within_its_level(Fixture *f, const void *rows)
{
    open_text(f, SKINNED("x", "y"));
    view_editor_do(f->editor, VIEW_EDITOR_MIRROR_ACROSS);
    assert_text(skins(f), ".yx...");
    select_between(f, 2, 0, 2, 0);
    view_editor_do(f->editor, VIEW_EDITOR_CUT);
    view_editor_do(f->editor, VIEW_EDITOR_PASTE);
    steps(f, TSR_RIGHT, 1);
    view_editor_do(f->editor, VIEW_EDITOR_PLACE);
    assert_text(skins(f), ".y.x..");
    for (int i = 0; i < 3; i++)
        view_editor_do(f->editor, VIEW_EDITOR_UNDO);
    assert_text(skins(f), "xy....");

    open_text(f, SKINNED("p", "q"));
    view_editor_do(f->editor, VIEW_EDITOR_PASTE);
    steps(f, TSR_RIGHT, 1);
    view_editor_do(f->editor, VIEW_EDITOR_PLACE);
    g_assert_false(view_editor_can(f->editor, VIEW_EDITOR_UNDO)); /* it matched what was there */
    view_brush_dab(f->brush, VIEW_BRUSH_PAINT);
    steps(f, TSR_RIGHT, 2);
    view_editor_do(f->editor, VIEW_EDITOR_PLACE);
    assert_text(skins(f), "pq.-..");
}

static void claim(Fixture *f, TsrScore score)
{
    g_autoptr(TsrLevel) level = tsr_store_load(f->store, &f->uuid, NULL);
    tsr_level_set_creator_score(level, score);
    g_assert_true(tsr_store_save(f->store, level, TSR_SAVE_IF_UNCHANGED, NULL));
    fixture_open(f, tsr_level_uuid(level));
}

static void the_proved_best_replaces_an_impossible_claim(Fixture *f, const void *rows)
{
    claim(f, (TsrScore){1, 1});
    g_assert_false(view_editor_offers(f->editor, VIEW_EDITOR_TAKE_BEST));
    front_end_run_jobs();
    g_assert_true(view_editor_offers(f->editor, VIEW_EDITOR_TAKE_BEST));
    view_editor_do(f->editor, VIEW_EDITOR_TAKE_BEST);
    g_assert_cmpstr(front_end.noted, ==, "The creator score is 2 moves, distance 3");
    g_assert_false(view_editor_offers(f->editor, VIEW_EDITOR_TAKE_BEST));
    assert_text(view_editor_title(f->editor), "• Lane");

    view_editor_do(f->editor, VIEW_EDITOR_ROTATE);
    view_editor_do(f->editor, VIEW_EDITOR_SAVE);
    g_autoptr(TsrLevel) saved = tsr_store_load(f->store, &f->uuid, NULL);
    assert_text(rows_of(saved), "#A/#./a.");
    g_assert_cmpint(tsr_level_creator_score(saved).distance, ==, 3);
    select_between(f, 1, 0, 1, 2);
    view_editor_do(f->editor, VIEW_EDITOR_MIRROR_DOWN);
    g_assert_cmpint(tsr_level_creator_score(view_editor_level(f->editor)).moves, ==, 0);
}

static char *score_after(Fixture *f, ViewEditorAction action)
{
    view_editor_do(f->editor, action);
    TsrScore score = tsr_level_creator_score(view_editor_level(f->editor));
    return g_strdup_printf("%d %d", (int)score.moves, (int)score.distance);
}

static void taking_the_proved_best_is_one_step_of_undo(Fixture *f, const void *rows)
{
    claim(f, (TsrScore){7, 9});
    front_end_run_jobs();
    assert_text(score_after(f, VIEW_EDITOR_TAKE_BEST), "2 3");
    assert_text(score_after(f, VIEW_EDITOR_UNDO), "7 9");
    assert_text(view_editor_title(f->editor), "Lane");
    assert_text(score_after(f, VIEW_EDITOR_REDO), "2 3");

    lengthen(f);
    front_end_run_jobs();
    assert_text(score_after(f, VIEW_EDITOR_TAKE_BEST), "2 3");
    assert_text(score_after(f, VIEW_EDITOR_ROTATE), "2 3");
    assert_text(score_after(f, VIEW_EDITOR_UNDO), "2 3");
    assert_text(score_after(f, VIEW_EDITOR_UNDO), "0 0");
    assert_text(score_after(f, VIEW_EDITOR_UNDO), "2 3");
    assert_text(score_after(f, VIEW_EDITOR_UNDO), "7 9");
    g_assert_false(view_editor_can(f->editor, VIEW_EDITOR_UNDO));
    assert_text(score_after(f, VIEW_EDITOR_ROTATE), "7 9");
}

static ViewSolving *asked;

static void ask(ViewSolving *solving, const ViewSearch *search)
{
    asked = solving;
}

static void ignore_stop(ViewSolving *solving)
{
}

static void a_distance_that_is_not_proved_is_not_taken(Fixture *f, const void *rows)
{
    static const ViewRemoteSolver remote = {ask, ignore_stop};
    view_set_remote_solver(&remote);
    claim(f, (TsrScore){7, 9});
    view_solving_finish(asked, &(ViewAnswer){TSR_SOLVE_SOLVED, 2, .solution = (char[]){"0,0RD"}});
    view_solving_finish(asked, &(ViewAnswer){TSR_SOLVE_OUT_OF_TIME});
    view_solving_finish(asked, NULL);
    view_set_remote_solver(NULL);
    assert_text(score_after(f, VIEW_EDITOR_TAKE_BEST), "2 0");
    g_assert_cmpstr(front_end.noted, ==,
                    "The creator score is 2 moves. No distance could be proved.");
    g_assert_false(view_editor_offers(f->editor, VIEW_EDITOR_TAKE_BEST));
}

static void a_spare_block_is_marked(Fixture *f, const void *rows)
{
    const uint32_t amber = 0xf5c211;
    g_autoptr(Recorder) before = picture_of(f);
    g_assert_null(recorder_find_fill(before, amber));
    front_end_run_jobs();
    g_autoptr(Recorder) after = picture_of(f);
    ViewBox mark = recorder_find_fill(after, amber)->box;
    TsrCell cell =
        view_viewport_cell_at(view_editor_viewport(f->editor),
                              (ViewPoint){mark.x + mark.width / 2, mark.y + mark.height / 2});
    g_assert_cmpint(tsr_board_block_at(board_of(f), cell)->kind, ==, TSR_BLOCK_HOLLOW);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    fixture_add("/tools/a-rectangle-is-previewed-and-escape-drops-it", "A.a",
                a_rectangle_is_previewed_and_escape_drops_it);
    fixture_add("/tools/only-closed-space-is-filled", "#.../.#.#/#...",
                only_closed_space_is_filled);
    fixture_add("/tools/what-would-pass-a-limit-changes-nothing", "A.a",
                what_would_pass_a_limit_changes_nothing);
    fixture_add("/tools/a-selection-uncovers-what-it-was-moved-over", "ABa",
                a_selection_uncovers_what_it_was_moved_over);
    fixture_add("/tools/four-rotations-of-a-part-leave-all-as-it-was", "BHCD/A..a/bHcd",
                four_rotations_of_a_part_leave_all_as_it_was);
    fixture_add("/tools/a-paste-changes-nothing-until-it-is-placed", "A..a",
                a_paste_changes_nothing_until_it_is_placed);
    fixture_add("/tools/a-paste-is-placed-before-saving-or-leaving", "A.a",
                a_paste_is_placed_before_saving_or_leaving);
    fixture_add("/tools/the-bar-offers-only-what-applies", "A.a", the_bar_offers_only_what_applies);
    fixture_add("/tools/unknown-keys-follow-their-piece-within-its-level", NULL,
                unknown_keys_follow_their_piece_within_its_level);
    fixture_add("/tools/the-proved-best-replaces-an-impossible-claim", "A../##a",
                the_proved_best_replaces_an_impossible_claim);
    fixture_add("/tools/taking-the-proved-best-is-one-step-of-undo", "A../##a",
                taking_the_proved_best_is_one_step_of_undo);
    fixture_add("/tools/a-distance-that-is-not-proved-is-not-taken", "A../##a",
                a_distance_that_is_not_proved_is_not_taken);
    fixture_add("/tools/a-spare-block-is-marked", "A.a/H##", a_spare_block_is_marked);
    return g_test_run();
}
