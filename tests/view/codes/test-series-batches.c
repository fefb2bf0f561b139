#include "internal/autoptr.h"
#include "tests/view/codes/till.h"
#include "view/codes/series/batches.h"
#include "view/codes/series/place.h"
#include "view/codes/series/report-document.h"
#include "view/wording/sentence.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewBatches, view_batches_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewSeriesSaving, view_series_saving_free)

static const char *run(const Till *till, ViewCodeOrder *order)
{
    view_code_run_start(till->run, order);
    front_end_run_jobs();
    view_next_batch_follow(till->next, till->run);
    return view_code_run_figures(till->run)->status;
}

/* As another program would. */
static void issue_behind(const Till *till, unsigned batches, uint64_t count, const char *label)
{
    g_autoptr(TsrSeries) series =
        view_open_series(view_series_location(till->session), till->figures->name, NULL);
    for (unsigned i = 0; i < batches; i++) {
        g_autoptr(TsrCodes) codes =
            tsr_series_issue_batch(series, count, label, 0, NULL, NULL, NULL, NULL);
        g_assert_nonnull(codes);
    }
}

static ViewBatches *list(const Till *till)
{
    ViewBatches *batches = view_batches_new(front_end_listener, till->session);
    view_batches_refresh(batches);
    front_end_run_jobs();
    return batches;
}

static const char *label_at(const ViewBatches *batches, unsigned index)
{
    front_end_run_jobs();
    const ViewBatchRow *row = view_batches_row(batches, index);
    return row ? row->label : NULL;
}

static void test_an_expiry_is_spelled_out_and_a_label_serves_once(void)
{
    g_auto(Till) till = till_open();
    const ViewNextBatchWords *words = view_next_batch_words(till.next);
    view_next_batch_fill(till.next, "Flyers", "31/03/2099");
    g_assert_true(words->has_fault);
    g_assert_null(view_next_batch_order(till.next, 5));
    g_assert_true(front_end.changed & VIEW_NEXT_BATCH_REFUSED);
    g_assert_nonnull(strstr(front_end.announced, "year first"));

    view_next_batch_fill(till.next, " Flyers ", "2001-03-31");
    run(&till, view_next_batch_order(till.next, 5));
    g_assert_true(view_code_run_figures(till.run)->has_failed);
    g_assert_cmpstr(words->summary, ==, "Valid through 2001-03-31 (UTC) · “Flyers”");

    view_next_batch_fill(till.next, " Flyers ", "2099-03-31");
    g_assert_true(
        g_str_has_prefix(words->note, "Valid through 2099-03-31 (UTC), by this computer’s clock."));
    g_assert_cmpstr(run(&till, view_next_batch_order(till.next, 5)), ==,
                    "Issued 5 codes from “sale” as batch “Flyers”\nValid through 2099-03-31 (UTC)");
    g_assert_cmpstr(words->summary, ==, "Valid through 2099-03-31 (UTC)");

    g_autofree char *address = g_strconcat("postgresql:///shop?host=", till.folder, NULL);
    view_series_use_ledger(till.session, address);
    view_next_batch_fill(till.next, "", "2099-03-31 18:00");
    g_assert_nonnull(strstr(words->note, "18:00 UTC, by the database server’s clock."));
}

static void test_pages_reach_every_batch_while_more_are_issued(void)
{
    g_auto(Till) till = till_open();
    issue_behind(&till, 50, 1, NULL);
    g_autoptr(ViewBatches) batches = list(&till);
    const ViewBatchesFigures *figures = view_batches_figures(batches);
    g_assert_cmpstr(label_at(batches, 0), ==, "51");
    g_assert_cmpstr(label_at(batches, 24), ==, "27");
    g_assert_null(label_at(batches, 25));
    g_assert_false(figures->has_newer);

    issue_behind(&till, 1, 1, "Café 1");
    view_batches_turn(batches, true);
    view_batches_turn(batches, true);
    g_assert_cmpstr(label_at(batches, 0), ==, "26");
    g_assert_cmpstr(figures->page, ==, "Page 2");
    view_batches_turn(batches, true);
    g_assert_cmpstr(label_at(batches, 0), ==, "1");
    g_assert_false(figures->has_older);
    view_batches_turn(batches, false);
    g_assert_cmpstr(label_at(batches, 24), ==, "2");

    view_batches_search(batches, "1");
    g_assert_cmpstr(label_at(batches, 0), ==, "1");
    g_assert_cmpstr(label_at(batches, 1), ==, "Café 1");
    g_assert_cmpstr(label_at(batches, 15), ==, "10");
    g_assert_null(label_at(batches, 16));
    view_batches_search(batches, " CAFE");
    g_assert_cmpstr(label_at(batches, 0), ==, "Café 1");
    view_batches_search(batches, "no such");
    g_assert_null(label_at(batches, 0));
    g_assert_cmpstr(figures->notice, ==, "No batch has that in its label.");
}

static void test_a_batch_is_shown_again_and_cancelled(void)
{
    g_auto(Till) till = till_open();
    g_autofree char *first = view_code_list_text(view_code_run_list(till.run), NULL, 100);
    till_scan(&till, 1);
    view_series_judge(till.session, VIEW_CODE_CHECK, NULL);
    run(&till, view_next_batch_order(till.next, 9));
    g_autoptr(ViewBatches) batches = list(&till);
    g_assert_cmpstr(view_batches_find(batches, "1")->counts, ==, "3 codes · 0 redeemed");
    g_assert_cmpstr(run(&till, view_batches_order(batches, view_batches_find(batches, "1"))), ==,
                    "The 3 codes from “sale” in batch “1”");
    g_autofree char *again = view_code_list_text(view_code_run_list(till.run), NULL, 100);
    g_assert_cmpstr(again, ==, first);
    g_assert_cmpuint(view_usual_code_count(), ==, 9);

    g_assert_nonnull(till_heading(&till));
    view_batches_cancel(batches, "1");
    g_assert_null(till_heading(&till));
    const ViewBatchRow *row = view_batches_find(batches, "1");
    g_assert_true(g_str_has_prefix(row->state, "Cancelled 2"));
    g_assert_false(row->can_cancel || row->can_print);
    g_assert_true(view_batches_find(batches, "2")->can_print);
    g_assert_nonnull(strstr(run(&till, view_batches_order(batches, row)), "\nCancelled 2"));

    till_create(&till, "other");
    view_batches_refresh(batches);
    g_assert_null(view_batches_row(batches, 0));
}

typedef struct {
    GString *text;
    bool is_full, is_kept;
    ViewSeriesSaving *to_stop; /* at the first write */
    double fraction;           /* at the last */
    ViewSeriesSaving *watched;
} File;

static bool append(const void *bytes, size_t size, void *data)
{
    File *file = data;
    g_string_append_len(file->text, bytes, (gssize)size);
    file->fraction = view_series_saving_fraction(file->watched);
    if (file->to_stop)
        view_series_saving_stop(file->to_stop);
    return !file->is_full;
}

static bool keep(void *data, TsrError *error)
{
    File *file = data;
    file->is_kept = !file->is_full;
    return file->is_kept || view_fail(error, TSR_ERROR_SYSTEM, "the disk is full");
}

static void leave(void *file)
{
}

static File report(ViewSeriesSaving *saving, const char *batch, TsrCodeReport which, File file)
{
    file.watched = saving;
    g_string_truncate(file.text, 0);
    view_series_saving_start(
        saving, view_report_document(batch, which, (ViewDestination){append, keep, leave, &file}));
    g_assert_true(view_series_saving_is_running(saving));
    front_end_run_jobs();
    g_assert_false(view_series_saving_is_running(saving));
    return file;
}

static void test_a_report_is_kept_only_if_it_is_whole(void)
{
    g_auto(Till) till = till_open();
    issue_behind(&till, 1, 3800, "a label that is long enough to need several writes");
    till_scan(&till, 0);
    view_series_judge(till.session, VIEW_CODE_REDEEM, "=1+1");
    front_end_run_jobs();
    g_autoptr(ViewSeriesSaving) saving = view_series_saving_new(front_end_listener, till.session);
    g_autoptr(GString) text = g_string_new(NULL);

    File file = report(saving, NULL, TSR_CODE_REPORT_ALL, (File){text});
    g_assert_true(file.is_kept);
    g_assert_true(file.fraction > 0.5 && file.fraction < 1);
    g_assert_cmpstr(
        front_end.noted, ==,
        "Saved a report of 3,803 codes, with an apostrophe before 1 cell that would be a formula");
    report(saving, "1", TSR_CODE_REPORT_UNDONE, (File){text});
    g_assert_cmpstr(front_end.noted, ==, "Saved a report of 0 undone redemptions");

    g_assert_false(
        report(saving, NULL, TSR_CODE_REPORT_ALL, (File){text, .to_stop = saving}).is_kept);
    g_assert_cmpstr(front_end.noted, ==, "Stopped, and nothing was saved");
    g_assert_null(strstr(text->str, ",3803,"));
    report(saving, NULL, TSR_CODE_REPORT_ALL, (File){text, .is_full = true});
    g_assert_cmpstr(front_end.alerted, ==, "Could Not Save the Report: The disk is full");
    g_assert_false(report(saving, "gone", TSR_CODE_REPORT_UNDONE, (File){text}).is_kept);
    g_assert_nonnull(strstr(front_end.alerted, "gone"));
}

int main(int argc, char **argv)
{
    g_setenv("TZ", "UTC", TRUE);
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/batches/an-expiry-is-spelled-out-and-a-label-serves-once",
                    test_an_expiry_is_spelled_out_and_a_label_serves_once);
    g_test_add_func("/batches/pages-reach-every-batch-while-more-are-issued",
                    test_pages_reach_every_batch_while_more_are_issued);
    g_test_add_func("/batches/a-batch-is-shown-again-and-cancelled",
                    test_a_batch_is_shown_again_and_cancelled);
    g_test_add_func("/batches/a-report-is-kept-only-if-it-is-whole",
                    test_a_report_is_kept_only_if_it_is_whole);
    return g_test_run();
}
