#include <math.h>
#include <tessera/other-game.h>

#include "fixture.h"

#define BODY "{\"rows\": [\"@ >\"], \"par\": 2.5}"
#define OTHER_BODY "{\"rows\": [\"@  >\"]}"
#define LIKE_A_PUZZLE                                                                              \
    "{\"board\": {\"Tiles\": [{\"position\": [0, 0]}, {\"position\": [1, 0]}], "                   \
    "\"Plates\": [{\"position\": [1, 0]}], \"Blocks\": [{\"position\": [0, 0]}]}}"

static TsrLevel *saved_maze(Fixture *f, const char *body)
{
    TsrLevel *level = tsr_level_new_for_game("maze", body, &f->error);
    g_assert_true(level && tsr_level_set_name(level, "Hall", NULL));
    save(f, level);
    return level;
}

static void assert_body_is(const TsrLevel *level, const char *expected)
{
    char *text = tsr_level_body(level, NULL);
    g_autoptr(json_t) body = json_loads(text, 0, NULL);
    g_autoptr(json_t) wanted = json_loads(expected, 0, NULL);
    g_assert_true(json_equal(body, wanted));
    g_assert_cmpstr(tsr_level_game(level), ==, "maze");
    tsr_free(text);
}

static bool is_new_best(Fixture *f, const TsrLevel *level, const char *name, double value,
                        TsrScoreOrder order, const char *replay)
{
    bool is_best = false;
    g_assert_true(
        tsr_store_record_score(f->store, level, name, value, order, replay, &is_best, &f->error));
    return is_best;
}

static TsrLevelState state_of(Fixture *f, const char *name)
{
    g_autoptr(TsrLevelEntry) entry = tsr_store_find(f->store, name, NULL);
    return tsr_level_entry_state(entry);
}

static void test_only_a_better_score_is_kept_with_its_replay(Fixture *f, const void *unused)
{
    static const struct {
        const char *name;
        double value;
        const char *replay;
        TsrScoreOrder order;
        bool is_best;
        double best;
        const char *best_replay;
    } runs[] = {
        {"time", 12.34, "a", TSR_LOWER_IS_BETTER, true, 12.34, "a"},
        {"time", 12.35, "b", TSR_LOWER_IS_BETTER, false, 12.34, "a"},
        {"time", 12.34, "c", TSR_LOWER_IS_BETTER, false, 12.34, "a"},
        {"time", 0.1 + 0.2, "{\"é\":\r\n1}", TSR_LOWER_IS_BETTER, true, 0.1 + 0.2, "{\"é\":\r\n1}"},
        {"time", 0, NULL, TSR_LOWER_IS_BETTER, true, 0, NULL},
        {"time", -0.0, "d", TSR_LOWER_IS_BETTER, false, 0, "d"},
        {"moves", -7, "e", TSR_HIGHER_IS_BETTER, true, -7, "e"},
        {"moves", -8, "f", TSR_HIGHER_IS_BETTER, false, -7, "e"},
        {"moves", 1e300, "", TSR_HIGHER_IS_BETTER, true, 1e300, ""},
    };
    g_autoptr(TsrLevel) level = saved_maze(f, BODY);
    for (size_t i = 0; i < G_N_ELEMENTS(runs); i++) {
        g_assert_cmpint(
            is_new_best(f, level, runs[i].name, runs[i].value, runs[i].order, runs[i].replay), ==,
            runs[i].is_best);
        g_autoptr(TsrLevelEntry) entry = tsr_store_entry(f->store, level);
        const TsrBest *best = tsr_level_entry_best_named(entry, runs[i].name);
        g_assert_cmpfloat(tsr_best_value(best), ==, runs[i].best);
        g_assert_cmpint(tsr_best_order(best), ==, runs[i].order);
        g_assert_cmpstr(tsr_best_replay(best), ==, runs[i].best_replay);
    }
    g_autoptr(TsrLevelEntry) entry = tsr_store_entry(f->store, level);
    g_assert_cmpuint(tsr_level_entry_best_count(entry), ==, 2);
    g_assert_cmpstr(tsr_best_name(tsr_level_entry_best_at(entry, 1)), ==, "moves");
    g_assert_null(tsr_level_entry_best_at(entry, 2));
    g_assert_null(tsr_level_entry_best_named(entry, "coins"));
    g_assert_cmpint(tsr_level_entry_best(entry).moves, ==, 0);
}

static void test_a_bad_score_is_refused_and_changes_nothing(Fixture *f, const void *unused)
{
    g_autofree char *huge = g_strnfill(TSR_BEST_MAX_REPLAY + 1, 'x');
    const struct {
        TsrBest score;
        TsrErrorCode code;
        const char *cause;
    } cases[] = {
        {{"time", NAN}, TSR_ERROR_INVALID, "finite"},
        {{"time", -INFINITY}, TSR_ERROR_INVALID, "finite"},
        {{" ", 1}, TSR_ERROR_INVALID, "empty"},
        {{"\xff", 1}, TSR_ERROR_INVALID, "UTF-8"},
        {{huge, 1}, TSR_ERROR_LIMIT, "1,000 bytes"},
        {{"time", 1, TSR_LOWER_IS_BETTER, "\xff"}, TSR_ERROR_INVALID, "base64"},
        {{"time", 1, TSR_LOWER_IS_BETTER, huge}, TSR_ERROR_LIMIT, "1 MiB"},
        {{"time", 9, TSR_HIGHER_IS_BETTER}, TSR_ERROR_CONFLICT, "kept as lower-is-better"},
    };
    g_autoptr(TsrLevel) level = saved_maze(f, BODY);
    g_assert_true(is_new_best(f, level, "time", 5, TSR_LOWER_IS_BETTER, huge + 1));
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        TsrBest score = cases[i].score;
        bool is_best = true;
        g_assert_false(tsr_store_record_score(f->store, level, score.name, score.value, score.order,
                                              score.replay, &is_best, &f->error));
        g_assert_false(is_best);
        g_assert_cmpint(f->error.code, ==, cases[i].code);
        g_assert_nonnull(strstr(f->error.message, cases[i].cause));
    }
    g_autoptr(TsrLevelEntry) entry = tsr_store_entry(f->store, level);
    g_assert_cmpuint(tsr_level_entry_best_count(entry), ==, 1);
    g_assert_cmpfloat(tsr_best_value(tsr_level_entry_best_at(entry, 0)), ==, 5);
}

static void test_a_bad_body_is_refused_and_changes_nothing(Fixture *f, const void *unused)
{
    static const char *const cases[][2] = {
        {"[1]", "object"},
        {"{\"a\": 1,}", "line 1, column 9"},
        {"{\"a\": 1, \"a\": 2}", "duplicate"},
        {"{\"a\": \"\xe9\"}", "UTF-8"},
        {"{\"info\": {}}", "\"info\""},
        {"{\"game\": \"golf\"}", "\"game\""},
        {"{\"format\": 2}", "\"format\""},
        {"{\"tessera-draft-of\": 2}", "\"tessera-draft-of\""},
    };
    g_autoptr(TsrLevel) level = saved_maze(f, BODY);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_assert_false(tsr_level_set_body(level, cases[i][0], &f->error));
        g_assert_nonnull(strstr(f->error.message, cases[i][1]));
        assert_body_is(level, BODY);
    }
    g_assert_null(tsr_level_new_for_game("", BODY, NULL));
}

static void test_named_scores_follow_the_body(Fixture *f, const void *unused)
{
    g_autoptr(TsrLevel) level = saved_maze(f, BODY);
    g_assert_cmpint(state_of(f, "Hall"), ==, TSR_LEVEL_UNSOLVED);
    g_assert_true(is_new_best(f, level, "time", 5, TSR_LOWER_IS_BETTER, NULL));
    g_assert_true(tsr_level_set_name(level, "Corridor", NULL));
    save(f, level);
    g_assert_cmpint(state_of(f, "Corridor"), ==, TSR_LEVEL_SOLVED);

    g_assert_true(tsr_level_set_body(level, OTHER_BODY, NULL));
    g_assert_cmpint(tsr_store_save_effect(f->store, level), ==, TSR_SCORES_SET_ASIDE);
    save(f, level);
    g_assert_cmpint(state_of(f, "Corridor"), ==, TSR_LEVEL_CHANGED);
    g_assert_true(is_new_best(f, level, "time", 9, TSR_LOWER_IS_BETTER, NULL));

    g_assert_true(tsr_level_set_body(level, "{\"par\":25e-1,\"rows\":[\"\\u0040 >\"]}", NULL));
    g_assert_cmpint(tsr_store_save_effect(f->store, level), ==, TSR_SCORES_RESTORED);
    g_autoptr(TsrLevelEntry) entry = tsr_store_entry(f->store, level);
    g_assert_cmpfloat(tsr_best_value(tsr_level_entry_best_named(entry, "time")), ==, 5);
}

static void test_a_body_outlasts_drafts_copies_and_the_trash(Fixture *f, const void *unused)
{
    g_autoptr(TsrLevel) level = saved_maze(f, BODY);
    const TsrUuid *uuid = tsr_level_uuid(level);
    g_autoptr(TsrLevel) edited = tsr_level_copy(level);
    g_assert_true(tsr_level_set_body(edited, LIKE_A_PUZZLE, NULL));
    assert_body_is(level, BODY);
    g_assert_true(tsr_store_save_draft(f->store, edited, NULL));
    g_autoptr(TsrLevel) draft = tsr_store_load_draft(f->store, uuid, NULL);
    g_assert_cmpstr(tsr_level_fingerprint(draft), ==, tsr_level_fingerprint(edited));
    save(f, draft);
    g_assert_true(tsr_store_remove(f->store, uuid, NULL) &&
                  tsr_store_restore(f->store, uuid, NULL));
    g_autoptr(TsrLevel) restored = tsr_store_load(f->store, uuid, NULL);
    g_autoptr(TsrLevel) twin = tsr_level_duplicate(restored, NULL);
    assert_body_is(twin, LIKE_A_PUZZLE);
}

static void test_the_calls_of_one_game_leave_the_other_alone(Fixture *f, const void *unused)
{
    g_autoptr(TsrLevel) maze = saved_maze(f, LIKE_A_PUZZLE);
    g_autofree char *before = file_of(f, maze);
    set_lane(maze, 4);
    g_assert_cmpuint(tsr_board_tile_count(tsr_level_board(maze)), ==, 0);
    g_assert_false(tsr_level_record_creator_win(maze, WIN, NULL));
    g_assert_false(tsr_store_record_win(f->store, maze, WIN, false, &f->error));
    g_assert_cmpstr(f->error.message, ==, "this level is for another game, 'maze'");
    save(f, maze);
    assert_file_is(f, maze, before);

    g_autoptr(TsrLevel) puzzle = saved_level(f, "Lane", 3);
    g_assert_null(tsr_level_game(puzzle));
    g_assert_null(tsr_level_body(puzzle, NULL));
    g_assert_false(tsr_level_set_body(puzzle, BODY, NULL));
    g_assert_false(
        tsr_store_record_score(f->store, puzzle, "time", 1, TSR_LOWER_IS_BETTER, NULL, NULL, NULL));
    g_assert_cmpint(state_of(f, "Lane"), ==, TSR_LEVEL_UNSOLVED);
}

static void test_each_game_goes_on_to_its_own_next_level(Fixture *f, const void *unused)
{
    for (const char *kind = "mpgmp"; *kind; kind++) {
        g_autoptr(TsrLevel) level =
            *kind == 'p' ? saved_level(f, "Lane", 3)
                         : tsr_level_new_for_game(*kind == 'm' ? "maze" : "golf", "{}", NULL);
        save(f, level);
        g_assert_true(tsr_store_place(f->store, tsr_level_uuid(level), 1, 0, NULL, NULL));
    }
    g_autoptr(TsrLevelEntry) puzzle = tsr_store_next(f->store, 2, NULL);
    g_autoptr(TsrLevelEntry) maze = tsr_store_next_for_game(f->store, "maze", 1, NULL);
    g_assert_cmpuint(tsr_level_entry_number(puzzle), ==, 5);
    g_assert_cmpuint(tsr_level_entry_number(maze), ==, 4);
    g_assert_null(tsr_store_next_for_game(f->store, "golf", 3, &f->error));
    g_assert_cmpint(f->error.code, ==, TSR_ERROR_NOT_FOUND);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD(only_a_better_score_is_kept_with_its_replay);
    ADD(a_bad_score_is_refused_and_changes_nothing);
    ADD(a_bad_body_is_refused_and_changes_nothing);
    ADD(named_scores_follow_the_body);
    ADD(a_body_outlasts_drafts_copies_and_the_trash);
    ADD(the_calls_of_one_game_leave_the_other_alone);
    ADD(each_game_goes_on_to_its_own_next_level);
    return g_test_run();
}
