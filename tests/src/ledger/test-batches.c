/* Batches and what is done to their codes, through the C API, on an SQLite file.
 * test_ledger_races.py runs this again on PostgreSQL, named in TESSERA_TEST_POSTGRESQL. */
#include <string.h>

#include "internal/report-from.h"
#include "internal/series-groups.h"
#include "internal/tokens.h"
#include "ledger/series.h"
#include "support/scratch.h"

static const char *location;

#define assert_done(result, error) g_assert_cmpstr((result) ? "" : (error).message, ==, "")

static TsrSeries *create(const char *name, const char *blocked)
{
    TsrError error;
    g_autoptr(TsrShapeBuilder) builder = tsr_shape_builder_new();
    g_assert_true(tsr_shape_builder_set_preset(builder, "digits", NULL));
    g_assert_true(tsr_shape_builder_set_length(builder, 7, NULL));
    g_assert_true(!blocked || tsr_shape_builder_add_blocked(builder, blocked, NULL));
    g_autoptr(TsrShape) shape = tsr_shape_new(builder, NULL);
    g_autoptr(TsrLedger) ledger = tsr_ledger_open(location, TSR_LEDGER_CREATE, &error);
    TsrSeries *series = ledger ? tsr_series_create(ledger, name, shape, &error) : NULL;
    assert_done(series, error);
    return series;
}

/* Takes over `codes`. */
static GStrv lines_of(TsrCodes *codes)
{
    g_assert_nonnull(codes);
    g_autoptr(GString) text = g_string_new(NULL);
    while (!tsr_codes_finished(codes)) {
        size_t size;
        const char *lines = tsr_codes_next(codes, SIZE_MAX, &size, NULL);
        g_string_append_len(text, lines, (gssize)size);
    }
    tsr_codes_free(codes);
    return g_strsplit(g_strchomp(text->str), "\n", -1);
}

static GStrv issue(TsrSeries *series, uint64_t count, const char *label)
{
    TsrError error;
    TsrCodes *codes = tsr_series_issue_batch(series, count, label, 0, NULL, NULL, NULL, &error);
    assert_done(codes, error);
    return lines_of(codes);
}

static bool note_batch(const TsrBatch *batch, void *text)
{
    g_string_append_printf(text, "%s:%u ", tsr_batch_label(batch),
                           (unsigned)tsr_batch_count(batch));
    return true;
}

static char *list_batches(TsrSeries *series, bool newest_first)
{
    TsrError error;
    GString *text = g_string_new(NULL);
    assert_done(tsr_series_list_batches(series, newest_first, note_batch, text, &error), error);
    return g_strchomp(g_string_free(text, false));
}

static void numbers_pass_over_labels_and_leases_share_a_batch(void)
{
    g_autoptr(TsrSeries) series = create("numbered", NULL);
    g_autoptr(TsrLease) lease = tsr_lease_new(series, 1);
    g_strfreev(issue(series, 5, NULL));
    g_strfreev(issue(series, 6, " 3 "));
    g_strfreev(issue(series, 7, "5"));
    for (int i = 0; i < 3; i++)
        g_assert_nonnull(tsr_lease_next(lease, NULL));
    g_autofree char *while_loose = list_batches(series, false);
    g_assert_cmpstr(while_loose, ==, "1:5 3:6 5:7 6:3");

    TsrError error;
    g_assert_null(tsr_series_issue_batch(series, 1, "6", 0, NULL, NULL, NULL, &error));
    g_assert_cmpint(error.code, ==, TSR_ERROR_CONFLICT);
    tsr_codes_free(tsr_series_issue(series, 2, NULL, NULL, NULL));
    g_assert_nonnull(tsr_lease_next(lease, NULL));
    g_assert_true(tsr_series_advance_to(series, 34, NULL, NULL, NULL));
    g_autofree char *backwards = list_batches(series, true);
    g_assert_cmpstr(backwards, ==, "9:10 8:1 7:2 6:3 5:7 3:6 1:5");
}

/* A model of a series, which knows nothing of serial numbers or SQL. */
typedef struct {
    char *code, *batch;
    const char *ref; /* "" if it was redeemed with none, and NULL if it is not redeemed */
    bool cancelled;
    GString *undone; /* the lines that it adds to that report */
} Voucher;

static void clear_voucher(void *data)
{
    Voucher *voucher = data;
    g_free(voucher->code);
    g_free(voucher->batch);
    g_string_free(voucher->undone, true);
}

static void add_line(GString *text, const char *code, const char *batch, int status,
                     const char *ref)
{
    g_string_append_printf(text, "%s %s %d %s\n", code, batch, status, ref ? ref : "");
}

static TsrCodeStatus modelled_status(const Voucher *voucher, TsrCodeStatus if_redeemed)
{
    if (voucher->ref)
        return if_redeemed;
    return voucher->cancelled ? TSR_CODE_STATUS_CANCELLED : TSR_CODE_STATUS_ISSUED;
}

static void act_on_code(TsrSeries *series, Voucher *voucher, GRand *chance)
{
    static const char *const refs[] = {"", "order 1", "order 2"};
    const char *ref = refs[g_rand_int_range(chance, 0, G_N_ELEMENTS(refs))];
    bool live = !voucher->ref && !voucher->cancelled;
    bool changes = false;
    TsrCodeStatus if_redeemed = TSR_CODE_STATUS_ALREADY_REDEEMED;
    TsrError error;
    g_autoptr(TsrCodeVerdict) verdict = NULL;
    int deed = g_rand_int_range(chance, 0, 10);
    if (deed < 5) {
        verdict = tsr_series_redeem_ref(series, voucher->code, ref, &error);
        if (live || (*ref && voucher->ref == ref))
            if_redeemed = TSR_CODE_STATUS_REDEEMED;
        changes = live;
        voucher->ref = live ? ref : voucher->ref;
    } else if (deed < 8) {
        verdict = tsr_series_unredeem(series, voucher->code, &error);
        changes = voucher->ref != NULL;
        if (changes)
            add_line(voucher->undone, voucher->code, voucher->batch, TSR_CODE_STATUS_REDEEMED,
                     voucher->ref);
        voucher->ref = NULL;
    } else if (deed < 9) {
        verdict = tsr_series_cancel(series, voucher->code, &error);
        changes = live;
        voucher->cancelled |= live;
    } else {
        verdict = tsr_series_check(series, voucher->code, &error);
    }
    assert_done(verdict, error);
    g_assert_cmpint(tsr_code_verdict_status(verdict), ==, modelled_status(voucher, if_redeemed));
    g_assert_cmpint(tsr_code_verdict_changed(verdict), ==, changes);
    g_assert_cmpstr(tsr_code_verdict_batch(verdict), ==, voucher->batch);
    g_assert_cmpstr(tsr_code_verdict_ref(verdict), ==,
                    voucher->ref && *voucher->ref ? voucher->ref : NULL);
    g_assert_cmpint(tsr_code_verdict_undone_at(verdict) != 0, ==, voucher->undone->len > 0);
}

static void add_batch(TsrSeries *series, GArray *vouchers, unsigned number)
{
    g_autofree char *label = g_strdup_printf("%u", number);
    g_auto(GStrv) codes = issue(series, 1 + number % 5, NULL);
    g_auto(GStrv) again = lines_of(tsr_series_reprint(series, label, NULL));
    g_assert_cmpstrv(again, codes);
    for (char **code = codes; *code; code++) {
        Voucher voucher = {g_strdup(*code), g_strdup(label), .undone = g_string_new(NULL)};
        g_array_append_val(vouchers, voucher);
    }
}

static void cancel_batch(TsrSeries *series, GArray *vouchers, const char *label)
{
    g_autoptr(TsrBatch) batch = tsr_series_cancel_batch(series, label, NULL);
    unsigned redeemed = 0;
    for (unsigned i = 0; i < vouchers->len; i++) {
        Voucher *voucher = &g_array_index(vouchers, Voucher, i);
        voucher->cancelled |= g_str_equal(voucher->batch, label);
        redeemed += g_str_equal(voucher->batch, label) && voucher->ref;
    }
    g_assert_cmpint(tsr_batch_status(batch), ==, TSR_CODE_STATUS_CANCELLED);
    g_assert_cmpuint(tsr_batch_redeemed(batch), ==, redeemed);
}

static bool note_verdict(const TsrCodeVerdict *verdict, void *text)
{
    add_line(text, tsr_code_verdict_code(verdict), tsr_code_verdict_batch(verdict),
             tsr_code_verdict_status(verdict), tsr_code_verdict_ref(verdict));
    return true;
}

static void assert_reports(TsrSeries *series, const GArray *vouchers)
{
    for (TsrCodeReport which = 0; which <= TSR_CODE_REPORT_UNDONE; which++) {
        g_autoptr(GString) expected = g_string_new(NULL);
        for (unsigned i = 0; i < vouchers->len; i++) {
            const Voucher *each = &g_array_index(vouchers, Voucher, i);
            if (which == TSR_CODE_REPORT_UNDONE)
                g_string_append(expected, each->undone->str);
            else if (which == TSR_CODE_REPORT_ALL || each->ref)
                add_line(expected, each->code, each->batch,
                         modelled_status(each, TSR_CODE_STATUS_REDEEMED), each->ref);
        }
        TsrError error;
        g_autoptr(GString) found = g_string_new(NULL);
        assert_done(tsr_series_report(series, NULL, which, note_verdict, found, &error), error);
        g_assert_cmpuint(expected->len, >, 0);
        g_assert_cmpstr(found->str, ==, expected->str);
    }
}

static void follow_the_model(const char *name, const char *blocked)
{
    g_autoptr(TsrSeries) series = create(name, blocked);
    g_autoptr(GRand) chance = g_rand_new_with_seed(15);
    g_autoptr(GArray) vouchers = g_array_new(false, false, sizeof(Voucher));
    g_array_set_clear_func(vouchers, clear_voucher);
    for (unsigned step = 0; step < 300; step++) {
        if (step % 30 == 0)
            add_batch(series, vouchers, step / 30 + 1);
        Voucher *voucher =
            &g_array_index(vouchers, Voucher, g_rand_int_range(chance, 0, (int)vouchers->len));
        if (step % 100 == 70)
            cancel_batch(series, vouchers, voucher->batch);
        act_on_code(series, voucher, chance);
    }
    assert_reports(series, vouchers);

    g_autoptr(Scratch) folder = scratch_new();
    g_autofree char *path = g_build_filename(folder, "backup", NULL);
    g_assert_true(tsr_ledger_backup(series->ledger, path, NULL));
    g_autoptr(TsrLedger) backup = tsr_ledger_open(path, 0, NULL);
    g_autoptr(TsrSeries) restored = tsr_series_open(backup, name, NULL);
    assert_reports(restored, vouchers);
}

static void a_series_and_its_backup_follow_a_model(void)
{
    follow_the_model("modelled", NULL);
    follow_the_model("modelled with filters", "7");
}

static bool count_in_order(const TsrCodeVerdict *verdict, void *data)
{
    char ***next = data;
    g_assert_cmpstr(tsr_code_verdict_code(verdict), ==, *(*next)++);
    g_assert_cmpint(tsr_code_verdict_status(verdict), ==, TSR_CODE_STATUS_REDEEMED);
    return true;
}

static void reports_go_on_over_many_pages(void)
{
    enum {
        COUNT = 5000,
    };
    g_autoptr(TsrSeries) series = create("long", "77");
    g_auto(GStrv) codes = issue(series, COUNT, "all");
    g_autofree TsrCodeQuestion *questions = g_new(TsrCodeQuestion, COUNT);
    for (unsigned i = 0; i < COUNT; i++)
        questions[i] = (TsrCodeQuestion){codes[i], true};
    g_assert_true(tsr_series_judge(series, questions, COUNT, NULL));
    uint64_t late_serial = tsr_code_verdict_serial(questions[COUNT - 10].verdict);
    for (unsigned i = 0; i < COUNT; i++)
        tsr_code_verdict_free(questions[i].verdict);
    for (TsrCodeReport which = 0; which <= TSR_CODE_REPORT_REDEEMED; which++) {
        char **next = codes;
        g_assert_true(tsr_series_report(series, "all", which, count_in_order, &next, NULL));
        g_assert_null(*next);
    }
    char **next = codes + COUNT - 10;
    g_assert_true(tsr_series_report_from(series, "all", late_serial, count_in_order, &next, NULL));
    g_assert_null(*next);
}

static void lists_of_batches_go_on_over_many_pages(void)
{
    g_autoptr(TsrSeries) series = create("many", NULL);
    g_autoptr(GPtrArray) none = tsr_ledger_run(
        series->ledger,
        "WITH RECURSIVE every (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM every WHERE n < 1000) "
        "INSERT INTO tessera_batches SELECT 'many', n, n, 1, n, CAST(n AS TEXT), n + 1, 0, 0, 0 "
        "FROM every",
        NULL, NULL);
    g_autoptr(GPtrArray) nor_here = tsr_ledger_run(
        series->ledger,
        "UPDATE tessera_counters SET counter = 1001, issued = 1001 WHERE series = 'many'", NULL,
        NULL);
    for (int newest_first = 0; newest_first < 2; newest_first++) {
        g_autoptr(GString) expected = g_string_new(NULL);
        for (int i = 1; i <= 1001; i++)
            g_string_append_printf(expected, "%d:1 ", newest_first ? 1002 - i : i);
        g_autofree char *found = list_batches(series, newest_first);
        g_assert_cmpstr(found, ==, g_strchomp(expected->str));
    }
}

static void in_a_group_the_first_to_ask_wins(void)
{
    g_autoptr(TsrSeries) series = create("grouped", NULL);
    g_auto(GStrv) codes = issue(series, 2, NULL);
    TsrCodeQuestion questions[] = {{codes[1], true, "a"}, {"?", true},           {codes[0], false},
                                   {codes[1], true, "b"}, {codes[1], true, "a"}, {codes[1], true},
                                   {codes[0], true, NULL}};
    const TsrCodeStatus expected[] = {TSR_CODE_STATUS_REDEEMED, TSR_CODE_STATUS_MALFORMED,
                                      TSR_CODE_STATUS_ISSUED,   TSR_CODE_STATUS_ALREADY_REDEEMED,
                                      TSR_CODE_STATUS_REDEEMED, TSR_CODE_STATUS_ALREADY_REDEEMED,
                                      TSR_CODE_STATUS_REDEEMED};
    g_assert_true(tsr_series_judge(series, questions, G_N_ELEMENTS(questions), NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(questions); i++) {
        g_autoptr(TsrCodeVerdict) verdict = questions[i].verdict;
        g_assert_cmpint(tsr_code_verdict_status(verdict), ==, expected[i]);
        g_assert_cmpint(tsr_code_verdict_changed(verdict), ==, i == 0 || i == 6);
    }
}

static void a_lease_hands_out_no_code_of_a_cancelled_batch(void)
{
    g_autoptr(TsrSeries) series = create("leased", NULL);
    g_autoptr(TsrLease) lease = tsr_lease_new(series, 100);
    g_autoptr(GPtrArray) codes = g_ptr_array_new_with_free_func(g_free);
    g_assert_true(tsr_lease_take(lease, 3, codes, NULL));
    g_assert_cmpuint(tsr_series_issued(series), ==, 3);
    g_assert_nonnull(tsr_lease_next(lease, NULL)); /* which leaves 99 in hand */
    tsr_batch_free(tsr_series_cancel_batch(series, "1", NULL));
    g_assert_true(tsr_lease_take(lease, 1, codes, NULL));
    g_autoptr(TsrCodeVerdict) before = tsr_series_check(series, codes->pdata[2], NULL);
    g_autoptr(TsrCodeVerdict) after = tsr_series_check(series, codes->pdata[3], NULL);
    g_assert_cmpint(tsr_code_verdict_status(before), ==, TSR_CODE_STATUS_CANCELLED);
    g_assert_cmpint(tsr_code_verdict_status(after), ==, TSR_CODE_STATUS_ISSUED);
    g_assert_cmpstr(tsr_code_verdict_batch(after), ==, "2");
}

static void a_refused_batch_reserves_nothing(void)
{
    g_autoptr(TsrSeries) series = create("refused", NULL);
    g_autofree char *too_long = g_strnfill(1001, 'x');
    const struct {
        uint64_t count;
        const char *label;
        int64_t expires;
        TsrErrorCode code;
    } orders[] = {
        {0, NULL, 0, TSR_ERROR_INVALID},         {1, " ", 0, TSR_ERROR_INVALID},
        {1, "a\nb", 0, TSR_ERROR_INVALID},       {1, "\xff", 0, TSR_ERROR_INVALID},
        {1, too_long, 0, TSR_ERROR_LIMIT},       {1, NULL, -1, TSR_ERROR_INVALID},
        {1, NULL, INT64_MAX, TSR_ERROR_INVALID}, {1, NULL, 1000000000, TSR_ERROR_INVALID},
        {10000001, "a", 0, TSR_ERROR_EXHAUSTED},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(orders); i++) {
        TsrError error;
        g_assert_null(tsr_series_issue_batch(series, orders[i].count, orders[i].label,
                                             orders[i].expires, NULL, NULL, NULL, &error));
        g_assert_cmpint(error.code, ==, orders[i].code);
    }
    g_autofree char *listed = list_batches(series, false);
    g_assert_cmpstr(listed, ==, "");
}

static void a_token_holds_only_its_rights_until_it_is_revoked(void)
{
    g_autoptr(TsrSeries) series = create("Gl\u00fcck", NULL);
    TsrLedger *ledger = series->ledger;
    TsrError error;
    g_autofree char *secret =
        tsr_ledger_create_token(ledger, "door", TSR_VALUES("Gl\u00fcck"), TSR_MAY_REDEEM, &error);
    assert_done(secret, error);
    g_autoptr(TsrToken) token = NULL;
    g_assert_true(tsr_ledger_find_token(ledger, secret, &token, NULL));
    g_assert_cmpstr(tsr_token_allows(token, "Glu\u0308ck", TSR_MAY_REDEEM), ==, "Gl\u00fcck");
    g_assert_null(tsr_token_allows(token, "Gl\u00fcck", TSR_MAY_ISSUE));
    g_assert_null(tsr_token_allows(token, "\xff", TSR_MAY_REDEEM));

    g_autoptr(TsrToken) none = NULL;
    g_assert_true(tsr_ledger_find_token(ledger, token->hash, &none, NULL));
    g_assert_null(none);
    g_assert_true(tsr_ledger_revoke_token(ledger, "door", NULL));
    g_autofree char *successor =
        tsr_ledger_create_token(ledger, "door", TSR_VALUES("Gl\u00fcck"), TSR_MAY_REDEEM, &error);
    assert_done(successor, error);
    g_assert_true(tsr_ledger_find_token(ledger, secret, &none, NULL));
    g_assert_null(none);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(Scratch) folder = scratch_new();
    g_autofree char *file = g_build_filename(folder, "ledger", NULL);
    const char *server = g_getenv("TESSERA_TEST_POSTGRESQL");
    location = server ? server : file;
#define ADD(test) g_test_add_func("/batches/" #test, test)
    ADD(numbers_pass_over_labels_and_leases_share_a_batch);
    ADD(reports_go_on_over_many_pages);
    ADD(lists_of_batches_go_on_over_many_pages);
    ADD(in_a_group_the_first_to_ask_wins);
    ADD(a_refused_batch_reserves_nothing);
    ADD(a_token_holds_only_its_rights_until_it_is_revoked);
    ADD(a_series_and_its_backup_follow_a_model);
    ADD(a_lease_hands_out_no_code_of_a_cancelled_batch);
    return g_test_run();
}
