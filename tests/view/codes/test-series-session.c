#include "tests/support/scratch.h"
#include "tests/view/support/front-end.h"
#include "view/codes/run.h"
#include "view/codes/series/session.h"

/* A ledger with the series "sale", of 3,844 codes, of which `run` holds three. */
typedef struct {
    Scratch *folder;
    ViewShapeForm *form;
    ViewSeriesSession *session;
    const ViewSeriesFigures *figures;
    ViewCodeRun *run;
} Till;

static void create(const Till *till, const char *name)
{
    view_series_create(till->session, name, till->form);
    front_end_run_jobs();
}

static void refresh(const Till *till)
{
    front_end_run_jobs();
    view_series_refresh(till->session);
    front_end_run_jobs();
}

static Till open_till(void)
{
    front_end_reset();
    Scratch *folder = scratch_new();
    g_autofree char *path = g_build_filename(folder, "shop.sqlite", NULL);
    view_set_setting("codes", "ledger", path);
    view_set_setting("codes", "pattern", "SALE-##");
    ViewSeriesSession *session = view_series_session_new(front_end_listener);
    Till till = {folder, view_shape_form_new(front_end_listener), session,
                 view_series_figures(session), view_code_run_new(front_end_listener)};
    refresh(&till);
    g_assert_true(till.figures->is_empty);
    g_assert_null(view_series_order(session, 3));
    create(&till, "sale");
    view_code_run_start(till.run, view_series_order(session, 3));
    refresh(&till);
    return till;
}

static void close_till(Till *till)
{
    view_code_run_free(till->run);
    view_series_session_free(till->session);
    view_shape_form_free(till->form);
    front_end_run_jobs();
    scratch_free(till->folder);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Till, close_till)

static void scan(const Till *till, unsigned index)
{
    g_autofree char *code = view_code_list_at(view_code_run_list(till->run), index);
    view_series_type(till->session, code);
}

static const char *heading(const Till *till)
{
    front_end_run_jobs();
    const TsrCodeVerdict *verdict = view_series_verdict(till->session);
    return verdict ? view_verdict_heading(verdict) : NULL;
}

static unsigned count_up_to(void *most, unsigned first, unsigned count)
{
    return first == 0 ? MIN(count, *(unsigned *)most) : 0;
}

static void test_issued_codes_are_counted_and_guarded_until_all_are_copied(void)
{
    g_auto(Till) till = open_till();
    g_assert_cmpstr(front_end.announced, ==, "Issued 3 codes from “sale”");
    g_assert_cmpstr(till.figures->ledger, ==, "Ledger: shop.sqlite");
    g_assert_cmpstr(till.figures->issued, ==, "3");
    g_assert_cmpstr(till.figures->left, ==, "3,841");
    g_free(view_code_run_copy(till.run, (ViewCodeSelection){count_up_to, &(unsigned){1}}));
    g_assert_true(view_code_run_is_unsaved(till.run));
    g_free(view_code_run_copy(till.run, (ViewCodeSelection){count_up_to, &(unsigned){0}}));
    g_assert_false(view_code_run_is_unsaved(till.run));
}

static void test_stop_reserves_nothing_or_else_loses_nothing(void)
{
    g_auto(Till) till = open_till();
    view_code_run_start(till.run, view_series_order(till.session, 7));
    view_code_run_stop(till.run);
    g_assert_cmpstr(view_code_run_figures(till.run)->status, ==, "Stopping…");
    refresh(&till);
    g_assert_cmpstr(front_end.announced, ==, "Stopped after 0 codes");
    g_assert_cmpstr(till.figures->issued, ==, "3");

    view_set_job_runner(NULL);
    view_code_run_start(till.run, view_series_order(till.session, 7));
    view_code_run_stop(till.run);
    while (view_code_run_tick(till.run, 0))
        continue;
    g_assert_cmpstr(front_end.announced, ==, "Issued 7 codes from “sale”");
}

static void test_a_double_click_redeems_once(void)
{
    g_auto(Till) till = open_till();
    scan(&till, 0);
    view_series_check(till.session);
    g_assert_cmpstr(heading(&till), ==, "Valid, Not Redeemed Yet");
    view_series_redeem(till.session);
    view_series_redeem(till.session);
    g_assert_cmpstr(heading(&till), ==, "Redeemed Now");
    g_assert_cmpstr(till.figures->redeemed, ==, "1");
    view_series_check(till.session);
    g_assert_cmpstr(heading(&till), ==, "Already Used");
    view_series_type(till.session, "?");
    g_assert_null(heading(&till));
    view_series_redeem(till.session);
    g_assert_cmpstr(heading(&till), ==, "Not Valid");
}

static void test_a_late_redemption_is_told_and_a_late_check_is_not(void)
{
    g_auto(Till) till = open_till();
    scan(&till, 0);
    view_series_check(till.session);
    scan(&till, 1);
    g_assert_null(heading(&till));
    view_series_redeem(till.session);
    scan(&till, 2);
    view_series_redeem(till.session);
    scan(&till, 0);
    g_assert_cmpstr(heading(&till), ==, "Redeemed Now");
    g_assert_cmpuint(tsr_code_verdict_serial(view_series_verdict(till.session)), ==, 3);
    g_assert_cmpstr(till.figures->redeemed, ==, "2");
}

static void test_a_new_series_needs_a_free_name_and_a_sound_shape(void)
{
    g_auto(Till) till = open_till();
    g_autofree char *proposal = view_series_propose(till.session, till.form);
    g_assert_nonnull(strstr(proposal, "3,844 possible codes"));
    create(&till, "sale");
    g_assert_true(g_str_has_prefix(front_end.alerted, "Could Not Create the Series: "));

    ViewShapeFields fields = view_shape_form_fields(till.form);
    fields.flags = TSR_SHAPE_BLOCK_DEFAULT;
    view_shape_form_fill(till.form, fields);
    create(&till, "polite");
    g_assert_cmpstr(till.figures->left, ==, "up to 3,844");
    view_series_choose(till.session, "sale");
    front_end_run_jobs();
    g_assert_cmpstr(till.figures->left, ==, "3,841");

    view_shape_form_fill(till.form, (ViewShapeFields){"a\naa", 2, "", "", .sheet = ""});
    front_end_run_jobs();
    g_assert_null(view_series_propose(till.session, till.form));
    g_assert_cmpstr(front_end.noted, ==, "Correct the shape first");
}

static void test_a_password_is_neither_shown_nor_kept(void)
{
    g_auto(Till) till = open_till();
    g_autofree char *address =
        g_strconcat("postgresql://ada:hunter2@/shop?host=", till.folder, NULL);
    view_series_use_ledger(till.session, address);
    g_assert_null(view_series_order(till.session, 1));
    front_end_run_jobs();
    g_autofree char *remembered = view_series_remembered_ledger();
    g_assert_cmpstr(remembered, ==, "");
    g_assert_cmpstr(till.figures->ledger, ==, "Ledger: PostgreSQL");
    g_assert_null(strstr(till.figures->trouble, "hunter2"));
    g_assert_false(till.figures->is_empty);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/series/issued-codes-are-counted-and-guarded-until-all-are-copied",
                    test_issued_codes_are_counted_and_guarded_until_all_are_copied);
    g_test_add_func("/series/stop-reserves-nothing-or-else-loses-nothing",
                    test_stop_reserves_nothing_or_else_loses_nothing);
    g_test_add_func("/series/a-double-click-redeems-once", test_a_double_click_redeems_once);
    g_test_add_func("/series/a-late-redemption-is-told-and-a-late-check-is-not",
                    test_a_late_redemption_is_told_and_a_late_check_is_not);
    g_test_add_func("/series/a-new-series-needs-a-free-name-and-a-sound-shape",
                    test_a_new_series_needs_a_free_name_and_a_sound_shape);
    g_test_add_func("/series/a-password-is-neither-shown-nor-kept",
                    test_a_password_is_neither_shown_nor_kept);
    return g_test_run();
}
