#include "internal/autoptr.h"
#include "tests/src/puzzle/sketch.h"
#include "tests/view/support/front-end.h"
#include "view/editor/solvability.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewSolvability, view_solvability_free)

static int news;

static void count_news(void *unused, bool is_news)
{
    news += is_news;
}

static ViewSolvability *start(void)
{
    front_end_reset();
    news = 0;
    return view_solvability_new(count_news, NULL);
}

static void judge(ViewSolvability *solvability, const char *rows)
{
    g_autoptr(TsrBoard) board = sketch(rows);
    view_solvability_judge(solvability, board);
}

static void each_kind_of_board_gets_its_sentence(void)
{
    static const struct {
        const char *rows, *text;
        ViewSolvabilityState state;
    } cases[] = {
        {"A../##a", "Solvable in 2 moves", VIEW_SOLVABILITY_SOLVABLE},
        {"A..", "Add a plate, and a block to light it", VIEW_SOLVABILITY_UNFINISHED},
        {"Aa.", "Can’t be solved", VIEW_SOLVABILITY_UNSOLVABLE},
        {"#", "Drag on the grid to lay tiles", VIEW_SOLVABILITY_UNFINISHED},
    };
    g_autoptr(ViewSolvability) solvability = start();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        judge(solvability, cases[i].rows);
        front_end_run_jobs();
        g_assert_cmpstr(view_solvability_text(solvability), ==, cases[i].text);
        g_assert_cmpint(view_solvability_state(solvability), ==, cases[i].state);
        g_assert_cmpint(view_solvability_solution(solvability) != NULL, ==, i == 0);
    }
}

static void a_board_whose_plates_start_lit_has_no_solution_to_watch(void)
{
    g_autoptr(ViewSolvability) solvability = start();
    g_autoptr(TsrBoard) board = sketch("A.");
    g_assert_true(tsr_board_add_plate(board, (TsrPlate){{0, 0}}, NULL));
    view_solvability_judge(solvability, board);
    front_end_run_jobs();
    g_assert_cmpstr(view_solvability_text(solvability), ==, "Already won: every plate is lit");
    g_assert_null(view_solvability_solution(solvability));
}

static void a_quick_answer_does_not_flicker_or_speak_twice(void)
{
    g_autoptr(ViewSolvability) solvability = start();
    judge(solvability, "A.a");
    view_solvability_tick(solvability, 1);
    front_end_run_jobs();
    judge(solvability, "A..a");
    g_assert_null(view_solvability_solution(solvability));
    view_solvability_tick(solvability, 5);
    view_solvability_tick(solvability, 5.1);
    g_assert_cmpstr(view_solvability_text(solvability), ==, "Solvable in 1 move");
    front_end_run_jobs();
    g_assert_cmpint(news, ==, 1);
    g_assert_false(view_solvability_tick(solvability, 6));
}

static void a_long_search_says_so_while_drawing_goes_on(void)
{
    g_autoptr(ViewSolvability) solvability = start();
    judge(solvability, "A.a");
    view_solvability_tick(solvability, 5);
    judge(solvability, "A..a");
    g_assert_true(view_solvability_tick(solvability, 5.2));
    g_assert_cmpstr(view_solvability_text(solvability), ==, "Still searching");
    g_assert_cmpint(news, ==, 0);
}

static void only_the_latest_board_is_answered_for_and_only_once(void)
{
    g_autoptr(ViewSolvability) solvability = start();
    judge(solvability, "A.a");
    judge(solvability, "A..");
    front_end_run_jobs();
    g_assert_null(view_solvability_solution(solvability));
    judge(solvability, "A.a");
    judge(solvability, "A.a");
    g_assert_cmpint(front_end_run_jobs(), ==, 3); /* moves, distance and a spare block */
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/solvability/each-kind-of-board-gets-its-sentence",
                    each_kind_of_board_gets_its_sentence);
    g_test_add_func("/solvability/a-board-whose-plates-start-lit-has-no-solution-to-watch",
                    a_board_whose_plates_start_lit_has_no_solution_to_watch);
    g_test_add_func("/solvability/a-quick-answer-does-not-flicker-or-speak-twice",
                    a_quick_answer_does_not_flicker_or_speak_twice);
    g_test_add_func("/solvability/a-long-search-says-so-while-drawing-goes-on",
                    a_long_search_says_so_while_drawing_goes_on);
    g_test_add_func("/solvability/only-the-latest-board-is-answered-for-and-only-once",
                    only_the_latest_board_is_answered_for_and_only_once);
    return g_test_run();
}
