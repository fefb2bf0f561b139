#include "tests/view/play/playing.h"
#include "view/board/solving.h"

static struct {
    ViewSolving *solving;
    ViewSearch search;
    int stops;
} asked;

static void start(ViewSolving *solving, const ViewSearch *search)
{
    asked.solving = solving;
    asked.search = *search;
    asked.stops = 0;
}

static void stop(ViewSolving *solving)
{
    g_assert_true(solving == asked.solving);
    asked.stops++;
}

static void answer(void)
{
    ViewAnswer found;
    g_assert_true(view_search(&asked.search, &found, NULL, NULL, NULL));
    view_solving_finish(asked.solving, &found);
    g_free(found.solution);
}

static void a_search_goes_elsewhere_within_the_hosts_budget(void)
{
    g_autoptr(ViewGame) game = playtest("B.A/###/a.W/##b/##H");
    front_end.memory_budget = 384 << 20;
    view_game_ask_for_hint(game);
    g_assert_cmpint(front_end_run_jobs(), ==, 0);
    g_assert_cmpuint(asked.search.mebibytes, ==, 384);
    g_assert_null(view_game_search_progress(game));
    view_solving_report(asked.solving, 12);
    g_autofree char *progress = view_game_search_progress(game);
    g_assert_cmpstr(progress, ==, "at least 12 moves");
    answer();
    g_assert_cmpstr(view_game_message(game), ==, "This level can’t be solved.");

    g_autoptr(ViewGame) easy = playtest("B.b/###/a.W");
    view_game_ask_for_hint(easy);
    g_assert_cmpuint(asked.search.mebibytes, ==, 2048);
    answer();
    g_assert_cmpuint(view_game_hint(easy).moves_left, ==, 2);
}

static void a_search_is_stopped_once_and_a_late_answer_is_ignored(void)
{
    g_autoptr(ViewGame) game = playtest("A../##./a..");
    view_game_ask_for_hint(game);
    view_game_stop_searching(game);
    view_game_stop_searching(game);
    g_assert_cmpint(asked.stops, ==, 1);
    view_solving_finish(asked.solving, NULL);
    g_assert_cmpstr(view_game_message(game), ==, "Stopped looking for a hint.");

    view_game_ask_for_hint(game);
    push(game, "R");
    g_assert_cmpint(asked.stops, ==, 1);
    answer();
    g_assert_cmpint(view_game_hint(game).kind, ==, VIEW_HINT_NONE);
}

int main(int argc, char **argv)
{
    static const ViewRemoteSolver solver = {start, stop};
    g_test_init(&argc, &argv, NULL);
    view_set_remote_solver(&solver);
    g_test_add_func("/hints/remote", a_search_goes_elsewhere_within_the_hosts_budget);
    g_test_add_func("/hints/stopped", a_search_is_stopped_once_and_a_late_answer_is_ignored);
    return g_test_run();
}
