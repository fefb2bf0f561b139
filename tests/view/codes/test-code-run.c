#include "tests/view/support/front-end.h"
#include "tests/view/support/recorder.h"
#include "view/codes/graph.h"
#include "view/wording/sentence.h"

static ViewCodeOrder *order_of(const char *alphabet, size_t length, TsrCodeMethod method,
                               uint64_t count)
{
    ViewShapeSpec *spec = view_shape_spec_new();
    *spec = (ViewShapeSpec){.alphabet = g_strdup(alphabet), .has_length = true, .length = length};
    return view_code_order_new(spec, method, count);
}

static ViewCodeRun *run_of(ViewCodeOrder *order)
{
    front_end_reset();
    ViewCodeRun *run = view_code_run_new(front_end_listener);
    view_code_run_start(run, order);
    front_end_run_jobs();
    return run;
}

static ViewCodeOrder *digits(TsrCodeMethod method, uint64_t count)
{
    return order_of("0123456789", 4, method, count);
}

static unsigned count_at(ViewCodeRun *run, double now)
{
    view_code_run_tick(run, now);
    front_end_run_jobs();
    return view_code_list_count(view_code_run_list(run));
}

/* `range` holds the first selected code, and the one after the last. */
static unsigned count_in(void *range, unsigned first, unsigned count)
{
    const unsigned *ends = range;
    unsigned from = MAX(first, ends[0]);
    unsigned to = MIN(first + count, ends[1]);
    return to > from ? to - from : 0;
}

static char *copy(ViewCodeRun *run, unsigned from, unsigned to)
{
    return view_code_run_copy(run, (ViewCodeSelection){count_in, (unsigned[]){from, to}});
}

static void test_each_method_lists_every_code_once(void)
{
    for (TsrCodeMethod method = 0; method <= TSR_CODE_METHOD_DRAW; method++) {
        g_autoptr(ViewCodeRun) run = run_of(digits(method, 10000));
        count_at(run, 0);
        g_assert_cmpuint(count_at(run, 2), ==, 10000);
        g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        for (unsigned i = 0; i < 10000; i++)
            g_assert_true(g_hash_table_add(seen, view_code_list_at(view_code_run_list(run), i)));
        g_assert_null(view_code_list_at(view_code_run_list(run), 10000));
        g_assert_cmpstr(front_end.announced, ==, "Created 10,000 codes");
        g_assert_cmpint(view_code_run_figures(run)->has_graph, ==, method == TSR_CODE_METHOD_DRAW);
        g_assert_cmpint(view_usual_code_method(), ==, method);
        g_assert_cmpuint(view_usual_code_count(), ==, 10000);
    }
}

static void test_a_draw_is_paced_unless_motion_is_reduced(void)
{
    g_autoptr(ViewCodeRun) run = run_of(digits(TSR_CODE_METHOD_DRAW, 400));
    g_assert_cmpuint(count_at(run, 100), ==, 1);
    g_assert_cmpuint(count_at(run, 100.75), ==, 200);
    g_assert_cmpstr(view_code_run_figures(run)->status, ==, "Creating 400 codes…");
    g_assert_false(view_code_run_is_ready(run));
    g_assert_cmpuint(count_at(run, 101.5), ==, 400);
    g_assert_false(view_code_run_tick(run, 102));
    g_assert_cmpstr(view_code_run_figures(run)->expected, ==, "8");

    front_end.motion_is_reduced = true;
    view_code_run_start(run, digits(TSR_CODE_METHOD_DRAW, 400));
    front_end_run_jobs();
    g_assert_true(view_code_run_is_ready(run));
}

static void test_stop_keeps_what_was_made(void)
{
    g_autoptr(ViewCodeRun) run = run_of(digits(TSR_CODE_METHOD_DRAW, 400));
    count_at(run, 0);
    count_at(run, 0.75);
    view_code_run_stop(run);
    g_assert_cmpuint(count_at(run, 9), ==, 200);
    g_assert_cmpstr(front_end.announced, ==, "Stopped after 200 codes");
    g_assert_false(view_code_run_figures(run)->has_failed);
    g_assert_true(view_code_run_is_ready(run));
}

static void test_jobs_done_on_the_spot_leave_room_to_stop(void)
{
    front_end_reset();
    view_set_job_runner(NULL);
    g_autoptr(ViewCodeRun) run = view_code_run_new(front_end_listener);
    view_code_run_start(run, digits(TSR_CODE_METHOD_PERMUTE, 5));
    view_code_run_stop(run);
    g_assert_cmpstr(front_end.announced, ==, "Stopped after 0 codes");
    view_code_run_start(run, digits(TSR_CODE_METHOD_PERMUTE, 5));
    while (view_code_run_tick(run, 0))
        continue;
    g_assert_cmpstr(front_end.announced, ==, "Created 5 codes");
}

static void test_an_order_that_cannot_be_met_says_why(void)
{
    g_autoptr(ViewCodeRun) run = run_of(digits(TSR_CODE_METHOD_DRAW, 10001));
    g_assert_true(view_code_run_figures(run)->has_failed);
    g_assert_false(view_code_run_figures(run)->has_graph);
    g_assert_null(copy(run, 0, 0));
    view_code_run_start(run, order_of("ab", 200, TSR_CODE_METHOD_PERMUTE, VIEW_MOST_CODES));
    front_end_run_jobs();
    g_assert_true(g_str_has_prefix(front_end.announced, "The list holds 5,315,553 codes"));
}

static const char *outcome_within(uint64_t budget, size_t digits, TsrCodeMethod method,
                                  uint64_t count)
{
    g_autoptr(ViewCodeRun) run = run_of(NULL);
    front_end.memory_budget = budget;
    front_end.motion_is_reduced = true;
    view_code_run_start(run, order_of("0123456789", digits, method, count));
    front_end_run_jobs();
    return front_end.announced;
}

static void test_a_budget_bounds_the_list_and_the_method(void)
{
    g_assert_cmpstr(outcome_within(3 << 20, 14, TSR_CODE_METHOD_PERMUTE, 65536), ==,
                    "Created 65,536 codes");
    g_assert_cmpstr(
        outcome_within(3 << 20, 14, TSR_CODE_METHOD_PERMUTE, 65537), ==,
        "The list holds 65,536 codes as long as these; the tessera command has no such limit");
    g_assert_cmpstr(outcome_within(3 << 20, 5, TSR_CODE_METHOD_SHUFFLE, 1), ==, "Created 1 code");
    g_assert_cmpstr(
        outcome_within(3 << 20, 6, TSR_CODE_METHOD_SHUFFLE, 1), ==,
        "Shuffle needs 3.8 MiB, over the memory budget of 1.0 MiB; permute needs almost none");
}

static void test_a_replaced_run_is_never_heard_from(void)
{
    g_autoptr(ViewCodeRun) run = run_of(NULL);
    view_code_run_start(run, digits(TSR_CODE_METHOD_PERMUTE, 5));
    view_code_run_start(run, NULL);
    front_end_run_jobs();
    g_assert_null(view_code_run_figures(run));
    g_assert_cmpstr(front_end.announced, ==, "");
}

static void test_copy_takes_the_selection_or_else_all(void)
{
    g_autoptr(ViewCodeRun) run = run_of(digits(TSR_CODE_METHOD_PERMUTE, 2000));
    g_autofree char *all = copy(run, 0, 0);
    g_assert_cmpstr(front_end.noted, ==, "Copied 2,000 codes");
    g_assert_cmpuint(strlen(all), ==, 2000 * 5 - 1);
    g_autofree char *some = copy(run, 3, 13);
    g_assert_cmpmem(some, strlen(some), all + 15, 49);
    g_autofree char *number = view_code_run_row_number(run, 41);
    g_assert_cmpstr(number, ==, "   42");
    g_assert_null(view_code_list_text(view_code_run_list(run), NULL, 9000));
}

static bool append(const void *bytes, size_t size, void *text)
{
    g_string_append_len(text, bytes, (gssize)size);
    return true;
}

static bool keep(void *text, TsrError *error)
{
    return true;
}

static bool refuse(void *text, TsrError *error)
{
    return view_fail(error, TSR_ERROR_SYSTEM, "the disk is full");
}

static void leave(void *text)
{
}

static void test_an_export_outlasts_its_run_and_says_how_it_went(void)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(ViewCodeRun) run = run_of(order_of("=", 2, TSR_CODE_METHOD_PERMUTE, 1));
    view_code_run_export(run, TSR_CODE_FORMAT_LINES,
                         (ViewDestination){append, refuse, leave, text});
    view_code_run_export(run, view_code_format_for("csv"),
                         (ViewDestination){append, keep, leave, text});
    view_code_run_start(run, NULL);
    front_end_run_jobs();
    g_assert_cmpstr(front_end.alerted, ==, "Could Not Export the Codes: The disk is full");
    g_assert_cmpstr(front_end.noted, ==,
                    "Exported 1 code, with an apostrophe before 1 that would be formulas");
    g_assert_nonnull(strstr(text->str, "'=="));
}

static void test_an_export_outlasts_the_session(void)
{
    g_autoptr(GString) text = g_string_new(NULL);
    ViewCodeRun *run = run_of(order_of("a", 2, TSR_CODE_METHOD_PERMUTE, 1));
    view_code_run_export(run, TSR_CODE_FORMAT_LINES, (ViewDestination){append, keep, leave, text});
    view_code_run_free(run);
    front_end_run_jobs();
    g_assert_cmpstr(text->str, ==, "aa\n");
}

/* Where the dot at the end of the run's line is, across a graph 600 wide. */
static double dot_of(const ViewCodeRun *run)
{
    g_autoptr(Recorder) recorder = recorder_new();
    recorder_canvas(recorder)->accent = view_color(0x123456, 1);
    view_draw_duplicates(recorder_canvas(recorder), run, 600, 300);
    g_assert_nonnull(recorder_find_text(recorder, "Theory"));
    ViewBox all = recorder_extent(recorder);
    g_assert_cmpfloat(all.x + all.width, <=, 600);
    g_assert_cmpfloat(all.y + all.height, <=, 300.5);
    return recorder_find_fill(recorder, 0x123456)->box.x;
}

static void test_the_graph_grows_and_a_stopped_run_fills_it(void)
{
    g_autoptr(ViewCodeRun) run = run_of(digits(TSR_CODE_METHOD_DRAW, 400));
    count_at(run, 0);
    count_at(run, 0.75);
    g_assert_cmpfloat_with_epsilon(dot_of(run), 300, 20);
    view_code_run_stop(run);
    g_assert_cmpfloat_with_epsilon(dot_of(run), 590, 10);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/code-run/each-method-lists-every-code-once",
                    test_each_method_lists_every_code_once);
    g_test_add_func("/code-run/a-draw-is-paced-unless-motion-is-reduced",
                    test_a_draw_is_paced_unless_motion_is_reduced);
    g_test_add_func("/code-run/stop-keeps-what-was-made", test_stop_keeps_what_was_made);
    g_test_add_func("/code-run/jobs-done-on-the-spot-leave-room-to-stop",
                    test_jobs_done_on_the_spot_leave_room_to_stop);
    g_test_add_func("/code-run/an-order-that-cannot-be-met-says-why",
                    test_an_order_that_cannot_be_met_says_why);
    g_test_add_func("/code-run/a-budget-bounds-the-list-and-the-method",
                    test_a_budget_bounds_the_list_and_the_method);
    g_test_add_func("/code-run/a-replaced-run-is-never-heard-from",
                    test_a_replaced_run_is_never_heard_from);
    g_test_add_func("/code-run/copy-takes-the-selection-or-else-all",
                    test_copy_takes_the_selection_or_else_all);
    g_test_add_func("/code-run/an-export-outlasts-its-run-and-says-how-it-went",
                    test_an_export_outlasts_its_run_and_says_how_it_went);
    g_test_add_func("/code-run/an-export-outlasts-the-session",
                    test_an_export_outlasts_the_session);
    g_test_add_func("/code-run/the-graph-grows-and-a-stopped-run-fills-it",
                    test_the_graph_grows_and_a_stopped_run_fills_it);
    return g_test_run();
}
