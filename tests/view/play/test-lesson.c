#include "tests/view/play/playing.h"
#include "view/play/caption.h"

#define LESSON "Go round the bend."

static ViewGame *teaching(const char *lesson_as_json)
{
    front_end_reset();
    g_autofree char *text =
        g_strdup_printf("{\"format\": 1, \"info\": {\"lesson\": \"%s\"}, "
                        "\"board\": {\"Tiles\": [], \"Blocks\": [], \"Plates\": []}}",
                        lesson_as_json);
    g_autoptr(TsrLevel) level = tsr_level_parse(text, strlen(text), "lesson", NULL);
    g_autoptr(TsrBoard) board = sketch("A../##./##a");
    tsr_level_set_board(level, board);
    return view_game_new(level, NULL, front_end_listener, NULL);
}

static void a_lesson_stays_but_gives_way_to_news(void)
{
    g_autoptr(ViewGame) game = teaching(" Go round\\n\\tthe bend. ");
    view_game_announce_lesson(game);
    g_assert_cmpstr(front_end.announced, ==, LESSON);
    g_assert_cmpstr(view_game_message(game), ==, LESSON);
    view_game_ask_for_hint(game);
    front_end_run_jobs();
    g_assert_cmpstr(view_game_message(game), ==, "Slide the blue block right. 2 moves to go.");
    g_assert_cmpstr(view_game_lesson(game), ==, LESSON);
    push(game, "R");
    g_assert_cmpstr(view_game_message(game), ==, LESSON);
    view_game_watch(game, "0,0R 2,0D", "the solution");
    g_assert_cmpstr(view_game_message(game), ==, "Watching the solution: 2 moves");
    view_game_stop_watching(game);
    g_assert_cmpstr(view_game_message(game), ==, LESSON);
}

static void a_blank_lesson_is_none(void)
{
    g_autoptr(ViewGame) game = teaching(" \\n");
    view_game_announce_lesson(game);
    g_assert_cmpstr(front_end.announced, ==, "");
    g_assert_cmpstr(view_game_message(game), ==, "Slide the blocks to light every plate.");
}

static void a_long_lesson_is_cut_between_characters(void)
{
    g_autoptr(GString) lesson = g_string_new(NULL);
    for (int length = 1; length <= 400; length++) {
        g_autofree char *caption = view_lesson_caption(g_string_append(lesson, "氷")->str);
        g_assert_true(g_utf8_validate(caption, -1, NULL));
        g_assert_cmpint(g_utf8_strlen(caption, -1), ==, MIN(length, 160));
        g_assert_cmpint(g_str_has_suffix(caption, "…"), ==, length > 160);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lesson/gives-way", a_lesson_stays_but_gives_way_to_news);
    g_test_add_func("/lesson/blank", a_blank_lesson_is_none);
    g_test_add_func("/lesson/long", a_long_lesson_is_cut_between_characters);
    return g_test_run();
}
