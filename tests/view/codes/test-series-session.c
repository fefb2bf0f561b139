#include "tests/view/codes/till.h"
#include "view/codes/series/place.h"

static void test_issued_codes_are_counted(void)
{
    g_auto(Till) till = till_open();
    g_assert_cmpstr(front_end.announced, ==, "Issued 3 codes from “sale” as batch “1”");
    g_assert_cmpstr(till.figures->ledger, ==, "Ledger: shop.sqlite");
    g_assert_cmpstr(till.figures->issued, ==, "3");
    g_assert_cmpstr(till.figures->left, ==, "3,841");
}

static void test_stop_reserves_nothing_or_else_loses_nothing(void)
{
    g_auto(Till) till = till_open();
    view_code_run_start(till.run, view_next_batch_order(till.next, 7));
    view_code_run_stop(till.run);
    g_assert_cmpstr(view_code_run_figures(till.run)->status, ==, "Stopping…");
    till_refresh(&till);
    g_assert_cmpstr(front_end.announced, ==, "Stopped after 0 codes");
    g_assert_cmpstr(till.figures->issued, ==, "3");

    view_set_job_runner(NULL);
    view_code_run_start(till.run, view_next_batch_order(till.next, 7));
    view_code_run_stop(till.run);
    while (view_code_run_tick(till.run, 0))
        continue;
    g_assert_cmpstr(front_end.announced, ==, "Issued 7 codes from “sale” as batch “2”");
}

static void test_a_double_click_redeems_once(void)
{
    g_auto(Till) till = till_open();
    till_scan(&till, 0);
    view_series_judge(till.session, VIEW_CODE_CHECK, NULL);
    g_assert_cmpstr(till_heading(&till), ==, "Valid, Not Redeemed Yet");
    view_series_judge(till.session, VIEW_CODE_REDEEM, NULL);
    view_series_judge(till.session, VIEW_CODE_REDEEM, NULL);
    g_assert_cmpstr(till_heading(&till), ==, "Redeemed Now");
    g_assert_cmpstr(till.figures->redeemed, ==, "1");
    view_series_judge(till.session, VIEW_CODE_CHECK, NULL);
    g_assert_cmpstr(till_heading(&till), ==, "Already Used");
    view_series_type(till.session, "?");
    g_assert_null(till_heading(&till));
    view_series_judge(till.session, VIEW_CODE_REDEEM, NULL);
    g_assert_cmpstr(till_heading(&till), ==, "Not Valid");
}

static void test_a_late_redemption_is_told_and_a_late_check_is_not(void)
{
    g_auto(Till) till = till_open();
    till_scan(&till, 0);
    view_series_judge(till.session, VIEW_CODE_CHECK, NULL);
    till_scan(&till, 1);
    g_assert_null(till_heading(&till));
    view_series_judge(till.session, VIEW_CODE_REDEEM, NULL);
    till_scan(&till, 2);
    view_series_judge(till.session, VIEW_CODE_REDEEM, NULL);
    till_scan(&till, 0);
    g_assert_cmpstr(till_heading(&till), ==, "Redeemed Now");
    g_assert_nonnull(strstr(view_series_answer(till.session)->sentence, "serial number 3,"));
    g_assert_cmpstr(till.figures->redeemed, ==, "2");
}

static const ViewCodeAnswer *ask(const Till *till, ViewCodeRequest request, const char *ref)
{
    view_series_judge(till->session, request, ref);
    front_end_run_jobs();
    return view_series_answer(till->session);
}

static void test_a_reference_is_kept_and_only_its_first_use_is_green(void)
{
    g_auto(Till) till = till_open();
    g_assert_false(view_series_can_ask_for_ref(till.session));
    till_scan(&till, 0);
    g_assert_true(view_series_can_ask_for_ref(till.session));
    g_assert_null(ask(&till, VIEW_CODE_REDEEM, "two\nlines"));
    g_assert_true(g_str_has_prefix(front_end.alerted, "Could Not Redeem the Code: "));
    const ViewCodeAnswer *answer = ask(&till, VIEW_CODE_REDEEM, " order 7 ");
    g_assert_cmpint(answer->tone, ==, VIEW_VERDICT_REDEEMED);
    g_assert_cmpstr(answer->details, ==, "Batch “1”\nReference “order 7”");
    till_scan(&till, 0);
    answer = ask(&till, VIEW_CODE_REDEEM, "order 7");
    g_assert_cmpint(answer->tone, ==, VIEW_VERDICT_SPENT);
    g_assert_cmpstr(answer->heading, ==, "Already Used, with This Reference");
    g_assert_cmpstr(till.figures->redeemed, ==, "1");
}

static void test_a_redemption_is_undone_before_its_code_can_be_cancelled(void)
{
    g_auto(Till) till = till_open();
    g_assert_false(view_series_can(till.session, VIEW_CODE_UNREDEEM));
    till_scan(&till, 0);
    g_assert_cmpstr(ask(&till, VIEW_CODE_UNREDEEM, NULL)->heading, ==, "Nothing to Undo");
    ask(&till, VIEW_CODE_REDEEM, NULL);
    g_assert_false(view_series_can(till.session, VIEW_CODE_CANCEL));
    till_scan(&till, 0);
    g_assert_cmpstr(ask(&till, VIEW_CODE_CANCEL, NULL)->heading, ==,
                    "Already Used, So Not Cancelled");

    g_assert_true(view_series_can(till.session, VIEW_CODE_UNREDEEM));
    g_assert_cmpint(ask(&till, VIEW_CODE_UNREDEEM, NULL)->tone, ==, VIEW_VERDICT_UNDONE);
    g_assert_true(g_str_has_prefix(front_end.announced, "Redemption Undone. "));
    g_assert_cmpstr(till.figures->redeemed, ==, "0");
    g_assert_nonnull(strstr(ask(&till, VIEW_CODE_CHECK, NULL)->spoken, "undone on "));
    g_assert_false(view_series_can(till.session, VIEW_CODE_UNREDEEM));

    g_assert_true(view_series_can(till.session, VIEW_CODE_CANCEL));
    g_assert_cmpint(ask(&till, VIEW_CODE_CANCEL, NULL)->tone, ==, VIEW_VERDICT_CANCELLED);
    g_assert_cmpstr(ask(&till, VIEW_CODE_REDEEM, NULL)->heading, ==, "Cancelled");
}

static void test_a_new_series_needs_a_free_name_and_a_sound_shape(void)
{
    g_auto(Till) till = till_open();
    g_autofree char *proposal = view_series_propose(till.session, till.form);
    g_assert_nonnull(strstr(proposal, "3,844 possible codes"));
    till_create(&till, "sale");
    g_assert_true(g_str_has_prefix(front_end.alerted, "Could Not Create the Series: "));

    ViewShapeFields fields = view_shape_form_fields(till.form);
    fields.flags = TSR_SHAPE_BLOCK_DEFAULT;
    view_shape_form_fill(till.form, fields);
    till_create(&till, "polite");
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
    g_auto(Till) till = till_open();
    g_autofree char *address =
        g_strconcat("postgresql://ada:hunter2@/shop?host=", till.folder, NULL);
    view_series_use_ledger(till.session, address);
    g_assert_null(view_next_batch_order(till.next, 1));
    front_end_run_jobs();
    g_autofree char *remembered = view_remembered_ledger();
    g_assert_cmpstr(remembered, ==, "");
    g_assert_cmpstr(till.figures->ledger, ==, "Ledger: PostgreSQL");
    g_assert_null(strstr(till.figures->trouble, "hunter2"));
    g_assert_false(till.figures->is_empty);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/series/issued-codes-are-counted", test_issued_codes_are_counted);
    g_test_add_func("/series/stop-reserves-nothing-or-else-loses-nothing",
                    test_stop_reserves_nothing_or_else_loses_nothing);
    g_test_add_func("/series/a-double-click-redeems-once", test_a_double_click_redeems_once);
    g_test_add_func("/series/a-late-redemption-is-told-and-a-late-check-is-not",
                    test_a_late_redemption_is_told_and_a_late_check_is_not);
    g_test_add_func("/series/a-new-series-needs-a-free-name-and-a-sound-shape",
                    test_a_new_series_needs_a_free_name_and_a_sound_shape);
    g_test_add_func("/series/a-password-is-neither-shown-nor-kept",
                    test_a_password_is_neither_shown_nor_kept);
    g_test_add_func("/series/a-reference-is-kept-and-only-its-first-use-is-green",
                    test_a_reference_is_kept_and_only_its_first_use_is_green);
    g_test_add_func("/series/a-redemption-is-undone-before-its-code-can-be-cancelled",
                    test_a_redemption_is_undone_before_its_code_can_be_cancelled);
    return g_test_run();
}
