/* The C API, on an SQLite file. test_ledger_races.py runs this again on a PostgreSQL server that it
 * has started, and names it in TESSERA_TEST_POSTGRESQL. */
#include <sqlite3.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "codes/builder/stored.h"
#include "internal/autoptr.h"
#include "ledger/series.h"
#include "support/scratch.h"

enum {
    THREADS = 4,
    CODE_SIZE = 8,
};

static const char *location;

#define assert_done(result, error) g_assert_cmpstr((result) ? "" : (error).message, ==, "")

static TsrSeries *create_digits(const char *name, size_t length, const char *blocked)
{
    TsrError error;
    g_autoptr(TsrShapeBuilder) builder = tsr_shape_builder_new();
    g_assert_true(tsr_shape_builder_set_preset(builder, "digits", NULL));
    g_assert_true(tsr_shape_builder_set_length(builder, length, NULL));
    g_assert_true(!blocked || tsr_shape_builder_add_blocked(builder, blocked, NULL));
    g_autoptr(TsrShape) shape = tsr_shape_new(builder, NULL);
    g_autoptr(TsrLedger) ledger = tsr_ledger_open(location, TSR_LEDGER_CREATE, &error);
    assert_done(ledger, error);
    TsrSeries *series = tsr_series_create(ledger, name, shape, &error);
    assert_done(series, error);
    return series;
}

/* With a connection of its own. */
static TsrSeries *open_again(const char *name)
{
    TsrError error;
    g_autoptr(TsrLedger) ledger = tsr_ledger_open(location, 0, &error);
    assert_done(ledger, error);
    TsrSeries *series = tsr_series_open(ledger, name, &error);
    assert_done(series, error);
    return series;
}

static const char *next_code(TsrLease *lease)
{
    TsrError error;
    const char *code = tsr_lease_next(lease, &error);
    assert_done(code, error);
    return code;
}

static uint64_t serial_of(TsrSeries *series, const char *code)
{
    g_autoptr(TsrCodeVerdict) verdict = tsr_series_check(series, code, NULL);
    return tsr_code_verdict_serial(verdict);
}

static void run_sql(TsrSeries *series, const char *sql, const char *value)
{
    TsrError error;
    g_autoptr(GPtrArray) cells = tsr_ledger_run(series->ledger, sql, TSR_VALUES(value), &error);
    assert_done(cells, error);
}

static void a_lease_reserves_a_range_at_a_time(void)
{
    g_autoptr(TsrSeries) series = create_digits("ranges", 7, NULL);
    g_autoptr(TsrLease) lease = tsr_lease_new(series, 10);
    for (uint64_t taken = 1; taken <= 25; taken++) {
        g_assert_cmpuint(serial_of(series, next_code(lease)), ==, taken);
        g_assert_cmpuint(tsr_series_issued(series), ==, (taken + 9) / 10 * 10);
    }
    g_autoptr(TsrLease) later = tsr_lease_new(series, 10);
    g_assert_cmpuint(serial_of(series, next_code(later)), ==, 31);
}

static void *drain(void *name)
{
    g_autoptr(TsrSeries) series = open_again(name);
    g_autoptr(TsrLease) lease = tsr_lease_new(series, 37);
    GPtrArray *codes = g_ptr_array_new();
    TsrError error;
    for (const char *code; (code = tsr_lease_next(lease, &error));)
        g_ptr_array_add(codes, g_strdup(code));
    assert_error_says(error, TSR_ERROR_EXHAUSTED, name);
    return codes;
}

static void check_shared_out(const char *name, const char *blocked, unsigned expected)
{
    g_autoptr(TsrSeries) series = create_digits(name, 3, blocked);
    GThread *threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        threads[i] = g_thread_new("lease", drain, (void *)name);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0; i < THREADS; i++) {
        g_autoptr(GPtrArray) codes = g_thread_join(threads[i]);
        for (unsigned j = 0; j < codes->len; j++)
            g_assert_true(g_hash_table_add(seen, codes->pdata[j]));
    }
    g_assert_cmpuint(g_hash_table_size(seen), ==, expected);
    g_assert_true(tsr_series_refresh(series, NULL));
    g_assert_cmpuint(tsr_series_issued(series), ==, expected);
}

static void leases_on_many_threads_share_out_every_code_once(void)
{
    check_shared_out("threads", NULL, 10 * 10 * 10);
    check_shared_out("filtered threads", "7", 9 * 9 * 9);
}

static void both_sides_of_a_fork_go_on_without_repeating(void)
{
    g_autoptr(TsrSeries) series = create_digits("fork", CODE_SIZE - 1, NULL);
    g_autoptr(TsrLease) lease = tsr_lease_new(series, 10);
    next_code(lease);
    int ends[2];
    g_assert_no_errno(pipe(ends));
    pid_t child = fork();
    g_assert_no_errno(child);
    if (child == 0)
        _exit(write(ends[1], next_code(lease), CODE_SIZE) != CODE_SIZE);
    close(ends[1]);
    char childs_code[CODE_SIZE];
    g_assert_cmpint(read(ends[0], childs_code, CODE_SIZE), ==, CODE_SIZE);
    close(ends[0]);
    g_assert_no_errno(waitpid(child, NULL, 0));
    g_assert_cmpuint(serial_of(series, childs_code), ==, 11);
    g_assert_cmpuint(serial_of(series, next_code(lease)), ==, 2);
}

typedef struct {
    TsrSeries *series;
    atomic_uint issued;
    atomic_bool stopping;
} Issuer;

static bool issue_one(TsrSeries *series)
{
    g_autoptr(TsrCodes) codes = tsr_series_issue(series, 1, NULL, NULL, NULL);
    return codes != NULL;
}

static void *keep_issuing(void *data)
{
    Issuer *issuer = data;
    for (; !issuer->stopping; issuer->issued++) {
        g_assert_true(issue_one(issuer->series));
        g_usleep(200); /* SQLite has no queue, so a child needs a gap */
    }
    return NULL;
}

/* Unlike the C library's allocator, GCC 12's AddressSanitizer does not hold its locks over a fork.
 * The child of a busy process may then wait for ever in malloc, so only the parent is tested. */
#ifdef __SANITIZE_ADDRESS__
#define CHILDREN_MAY_ALLOCATE false
#else
#define CHILDREN_MAY_ALLOCATE true
#endif

static void a_child_can_issue_though_another_thread_was_issuing_at_the_fork(void)
{
    enum {
        CHILDREN = 20,
    };
    g_autoptr(TsrSeries) series = create_digits("busy fork", 9, NULL);
    g_autoptr(TsrSeries) other = open_again("busy fork");
    Issuer issuer = {other};
    GThread *thread = g_thread_new("issuer", keep_issuing, &issuer);
    for (int i = 0; i < CHILDREN; i++) {
        for (unsigned before = issuer.issued; issuer.issued == before;)
            g_usleep(100);
        g_usleep(i * 50);
        pid_t child = fork();
        g_assert_no_errno(child);
        if (child == 0) {
            alarm(120);
            _exit(CHILDREN_MAY_ALLOCATE && !issue_one(i % 2 ? series : open_again("busy fork")));
        }
        int status;
        g_assert_no_errno(waitpid(child, &status, 0));
        g_assert_cmpint(status, ==, 0);
    }
    issuer.stopping = true;
    g_thread_join(thread);
    g_assert_true(tsr_series_refresh(series, NULL));
    unsigned by_children = CHILDREN_MAY_ALLOCATE ? CHILDREN : 0;
    g_assert_cmpuint(tsr_series_issued(series), ==, issuer.issued + by_children);
}

static void *issue_once(void *series)
{
    return GINT_TO_POINTER(issue_one(series));
}

static void a_fork_does_not_wait_for_a_thread_that_waits_for_another_program(void)
{
    g_autoptr(TsrSeries) series = create_digits("locked out", 9, NULL);
    sqlite3 *rival = NULL;
    sqlite3_open(location, &rival);
    g_assert_cmpint(sqlite3_exec(rival, "BEGIN IMMEDIATE", NULL, NULL, NULL), ==, SQLITE_OK);
    GThread *thread = g_thread_new("issuer", issue_once, series);
    g_usleep(50 * G_TIME_SPAN_MILLISECOND);
    pid_t child = fork();
    if (child == 0)
        _exit(0);
    g_assert_no_errno(waitpid(child, NULL, 0));
    sqlite3_close(rival);
    g_assert_nonnull(g_thread_join(thread));
}

static void only_a_ledger_on_demand_leaves_excluded_codes_out_of_a_shape(void)
{
    g_autoptr(TsrShapeBuilder) builder = tsr_shape_builder_new();
    g_autoptr(GString) list = g_string_new(NULL);
    for (int i = 1; i < 10000; i++)
        g_string_append_printf(list, "%04d\n", i);
    g_assert_true(tsr_shape_builder_set_preset(builder, "digits", NULL));
    g_assert_true(tsr_shape_builder_set_length(builder, 4, NULL));
    g_assert_true(tsr_shape_builder_add_excluded(builder, list->str, NULL));
    g_autoptr(TsrShape) shape = tsr_shape_new(builder, NULL);
    g_autoptr(TsrLedger) ledger =
        tsr_ledger_open(location, TSR_LEDGER_CREATE | TSR_LEDGER_ON_DEMAND, NULL);
    tsr_series_free(tsr_series_create(ledger, "long list", shape, NULL));

    g_autoptr(TsrSeries) whole = open_again("long list");
    g_autofree char *given = tsr_shape_serialize(shape);
    g_autofree char *kept = tsr_shape_serialize(tsr_series_shape(whole));
    g_assert_cmpstr(kept, ==, given);

    g_autoptr(TsrSeries) light = tsr_series_open(ledger, "long list", NULL);
    const TsrShape *outline = tsr_series_shape(light);
    g_autofree char *outlined = tsr_shape_serialize(outline);
    g_assert_null(strstr(outlined, "9999"));
    g_autoptr(TsrLease) lease = tsr_lease_new(light, 1);
    g_assert_cmpstr(next_code(lease), ==, "0000");
    g_assert_true(tsr_shape_has_filters(outline));
}

static void an_open_series_refuses_a_ledger_that_has_gone_back(void)
{
    g_autoptr(TsrSeries) series = create_digits("restored", 7, NULL);
    g_autoptr(TsrLease) lease = tsr_lease_new(series, 1);
    next_code(lease);
    next_code(lease);
    run_sql(series, "UPDATE tessera_counters SET counter = 1, issued = 1 WHERE series = $1",
            "restored");
    TsrError error;
    g_assert_null(tsr_lease_next(lease, &error));
    assert_error_says(error, TSR_ERROR_CONFLICT, "gone back from 2 issued codes to 1");
    g_assert_true(tsr_series_advance_to(series, 5, NULL, NULL, NULL));
    g_assert_cmpuint(serial_of(series, next_code(lease)), ==, 6);
}

static void an_open_series_advances_a_ledger_that_has_gone_back_past_a_code(void)
{
    static const char restore[] =
        "UPDATE tessera_counters SET counter = 0, issued = 0 WHERE series = $1";
    g_autoptr(TsrSeries) series = create_digits("mended", 7, NULL);
    g_autoptr(TsrLease) lease = tsr_lease_new(series, 1);
    g_autofree char *first = g_strdup(next_code(lease));
    next_code(lease);
    run_sql(series, restore, "mended");
    g_assert_true(tsr_series_advance_past(series, first, false, NULL, NULL, NULL));
    g_assert_cmpuint(serial_of(series, next_code(lease)), ==, 3);

    g_autoptr(TsrSeries) rival = tsr_series_open(series->ledger, "mended", NULL);
    g_autoptr(TsrLease) rivals_lease = tsr_lease_new(rival, 1);
    const char *unseen = next_code(rivals_lease);
    run_sql(series, restore, "mended");
    g_assert_true(tsr_series_advance_past(series, unseen, false, NULL, NULL, NULL));
    g_assert_cmpuint(serial_of(series, next_code(lease)), ==, 5);
}

static bool issue_from_rival(uint64_t done, uint64_t total, void *data)
{
    g_autoptr(TsrSeries) rival = g_steal_pointer((TsrSeries **)data);
    if (rival)
        tsr_codes_free(tsr_series_issue(rival, 1234, NULL, NULL, NULL));
    return true;
}

static void a_filtered_issue_that_is_overtaken_starts_after_its_rival(void)
{
    enum {
        COUNT = 300000,
    };
    g_autoptr(TsrSeries) series = create_digits("overtaken", 9, "7");
    TsrSeries *rival = open_again("overtaken");
    g_autoptr(TsrCodes) codes = tsr_series_issue(series, COUNT, issue_from_rival, &rival, NULL);
    g_assert_null(rival);
    g_assert_cmpuint(tsr_series_issued(series), ==, 1234 + COUNT);

    uint64_t rivals_end;
    uint64_t end;
    g_assert_true(
        tsr_permutation_span(series->permutation, 0, 1234, &rivals_end, NULL, NULL, NULL));
    g_assert_true(
        tsr_permutation_span(series->permutation, 0, 1234 + COUNT, &end, NULL, NULL, NULL));
    g_assert_cmpuint(series->seen.counter, ==, end);
    size_t size;
    g_autofree char *first = g_strndup(tsr_codes_next(codes, 1, &size, NULL), 9);
    g_assert_cmpuint(serial_of(series, first), >, rivals_end);
    while (!tsr_codes_finished(codes))
        g_assert_nonnull(tsr_codes_next(codes, SIZE_MAX, &size, NULL));
    g_assert_cmpuint(tsr_codes_done(codes), ==, COUNT);
}

static bool cancel(uint64_t done, uint64_t total, void *data)
{
    return false;
}

static void a_cancelled_issue_reserves_nothing(void)
{
    g_autoptr(TsrSeries) series = create_digits("cancelled", 12, "7");
    TsrError error;
    g_assert_null(tsr_series_issue(series, 1000000000, cancel, NULL, &error));
    g_assert_cmpint(error.code, ==, TSR_ERROR_CANCELLED);
    g_assert_true(tsr_series_refresh(series, NULL));
    g_assert_cmpuint(tsr_series_issued(series), ==, 0);
}

static void a_lease_outlives_its_connection(void)
{
    g_autoptr(TsrSeries) series = create_digits("dropped", 7, NULL);
    g_autoptr(TsrLease) lease = tsr_lease_new(series, 1);
    next_code(lease);
    g_autoptr(GPtrArray) session =
        tsr_ledger_run(series->ledger, "SELECT pg_backend_pid()", TSR_VALUES(NULL), NULL);
    g_autoptr(TsrSeries) other = open_again("dropped");
    run_sql(other, "SELECT pg_terminate_backend($1, 60000)", session->pdata[0]);
    /* The session may be gone a moment before its socket closes, which costs one failure. */
    const char *code = tsr_lease_next(lease, NULL);
    g_assert_cmpuint(serial_of(series, code ? code : next_code(lease)), ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(Scratch) folder = scratch_new();
    g_autofree char *file = g_build_filename(folder, "ledger", NULL);
    const char *server = g_getenv("TESSERA_TEST_POSTGRESQL");
    location = server ? server : file;
#define ADD(test) g_test_add_func("/ledger/" #test, test)
    ADD(a_lease_reserves_a_range_at_a_time);
    ADD(leases_on_many_threads_share_out_every_code_once);
    ADD(both_sides_of_a_fork_go_on_without_repeating);
    ADD(a_child_can_issue_though_another_thread_was_issuing_at_the_fork);
    ADD(only_a_ledger_on_demand_leaves_excluded_codes_out_of_a_shape);
    ADD(an_open_series_refuses_a_ledger_that_has_gone_back);
    ADD(an_open_series_advances_a_ledger_that_has_gone_back_past_a_code);
    ADD(a_filtered_issue_that_is_overtaken_starts_after_its_rival);
    ADD(a_cancelled_issue_reserves_nothing);
    if (server)
        ADD(a_lease_outlives_its_connection);
    else
        ADD(a_fork_does_not_wait_for_a_thread_that_waits_for_another_program);
    return g_test_run();
}
