#include "tests/view/support/front-end.h"
#include "view/wording/sentence.h"

typedef struct {
    ViewJob *job;
    uint64_t steps; /* that the job took */
    int deliveries, frees;
    bool slot_was_empty;
    char failure[64];
} Owner;

enum {
    ALL_STEPS = 10,
};

static bool count(void *data, ViewJob *job, TsrError *error)
{
    Owner *owner = data;
    for (owner->steps = 0; owner->steps < ALL_STEPS; owner->steps++) {
        if (!view_job_report(owner->steps, ALL_STEPS, job))
            return view_fail(error, TSR_ERROR_CANCELLED, "stopped at %d", (int)owner->steps);
    }
    return true;
}

static void deliver(void *self, void *data, const TsrError *error)
{
    Owner *owner = self;
    owner->deliveries++;
    owner->slot_was_empty = !owner->job;
    g_strlcpy(owner->failure, error ? error->message : "", sizeof owner->failure);
}

static void note_free(void *data)
{
    ((Owner *)data)->frees++;
}

static const ViewJobKind counting = {count, deliver, note_free};
static const ViewJobKind writing = {count, deliver, note_free, .must_finish = true};

static void a_job_is_delivered_once_to_an_empty_slot(void)
{
    front_end_reset();
    Owner owner = {0};
    view_job_start(&owner.job, &counting, &owner, &owner);
    g_assert_nonnull(owner.job);
    front_end_run_jobs();
    g_assert_cmpint(owner.deliveries, ==, 1);
    g_assert_cmpint(owner.frees, ==, 1);
    g_assert_true(owner.slot_was_empty);
    g_assert_cmpstr(owner.failure, ==, "");
}

static void a_stopped_job_still_answers(void)
{
    front_end_reset();
    Owner owner = {0};
    view_job_start(&owner.job, &counting, &owner, &owner);
    view_job_stop(owner.job);
    front_end_run_jobs();
    g_assert_cmpstr(owner.failure, ==, "stopped at 0");
}

static void a_new_job_silences_the_one_in_its_slot(void)
{
    front_end_reset();
    Owner owner = {0};
    Owner old = {0};
    view_job_start(&owner.job, &counting, &old, &old);
    view_job_start(&owner.job, &counting, &owner, &owner);
    g_assert_cmpint(front_end_run_jobs(), ==, 2);
    g_assert_cmpuint(old.steps, ==, 0);
    g_assert_cmpint(old.deliveries, ==, 0);
    g_assert_cmpint(old.frees, ==, 1);
    g_assert_cmpint(owner.deliveries, ==, 1);
}

static void a_job_that_writes_outlives_its_owner(void)
{
    front_end_reset();
    Owner owner = {0};
    view_job_start(&owner.job, &writing, &owner, &owner);
    view_job_drop(&owner.job);
    front_end_run_jobs();
    g_assert_cmpuint(owner.steps, ==, ALL_STEPS);
    g_assert_cmpint(owner.deliveries, ==, 0);
}

static bool allow_three(uint64_t done, uint64_t total, void *unused)
{
    return done < 3;
}

static void run_watched(ViewJob *job)
{
    view_job_run(job, allow_three, NULL);
    g_assert_cmpuint(view_job_progress(job).done, ==, 3);
    g_assert_cmpuint(view_job_progress(job).total, ==, ALL_STEPS);
    view_job_finish(job);
}

static void a_front_end_may_wait_for_a_job_and_stop_it(void)
{
    Owner owner = {0};
    view_set_job_runner(NULL);
    view_job_start(&owner.job, &counting, &owner, &owner);
    g_assert_null(owner.job);
    g_assert_cmpuint(owner.steps, ==, ALL_STEPS);
    view_set_job_runner(run_watched);
    view_job_start(&owner.job, &counting, &owner, &owner);
    g_assert_cmpstr(owner.failure, ==, "stopped at 3");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/job/delivered-once", a_job_is_delivered_once_to_an_empty_slot);
    g_test_add_func("/job/stopped", a_stopped_job_still_answers);
    g_test_add_func("/job/replaced", a_new_job_silences_the_one_in_its_slot);
    g_test_add_func("/job/must-finish", a_job_that_writes_outlives_its_owner);
    g_test_add_func("/job/watched", a_front_end_may_wait_for_a_job_and_stop_it);
    return g_test_run();
}
