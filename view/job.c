#include "view/job.h"

#include <glib.h>

struct ViewJob {
    const ViewJobKind *kind;
    ViewJob **slot; /* NULL once the job is dropped */
    void *owner;
    void *data;
    TsrProgressFunc watch;
    void *watch_data;
    void (*stop_elsewhere)(void *data);
    bool succeeded;
    TsrError error;

    GMutex lock; /* over the rest, which both threads use */
    bool stopped;
    ViewProgress progress;
};

static void (*job_runner)(ViewJob *job);

void view_set_job_runner(void (*runner)(ViewJob *job))
{
    job_runner = runner;
}

static ViewJob *new_job(ViewJob **slot, const ViewJobKind *kind, void *owner, void *data)
{
    view_job_drop(slot);
    ViewJob *job = g_new(ViewJob, 1);
    *job = (ViewJob){kind, slot, owner, data};
    g_mutex_init(&job->lock);
    *slot = job;
    return job;
}

void view_job_start(ViewJob **slot, const ViewJobKind *kind, void *owner, void *data)
{
    ViewJob *job = new_job(slot, kind, owner, data);
    if (job_runner) {
        job_runner(job);
    } else {
        view_job_run(job, NULL, NULL);
        view_job_finish(job);
    }
}

ViewJob *view_job_start_elsewhere(ViewJob **slot, const ViewJobKind *kind, void *owner, void *data,
                                  void (*stop)(void *data))
{
    ViewJob *job = new_job(slot, kind, owner, data);
    job->stop_elsewhere = stop;
    job->succeeded = true;
    return job;
}

void view_job_stop(ViewJob *job)
{
    if (!job)
        return;
    g_mutex_lock(&job->lock);
    bool was_stopped = job->stopped;
    job->stopped = true;
    g_mutex_unlock(&job->lock);
    if (job->stop_elsewhere && !was_stopped)
        job->stop_elsewhere(job->data);
}

void view_job_drop(ViewJob **slot)
{
    ViewJob *job = g_steal_pointer(slot);
    if (!job)
        return;
    job->slot = NULL;
    if (!job->kind->must_finish)
        view_job_stop(job);
}

bool view_job_report(uint64_t done, uint64_t total, void *data)
{
    ViewJob *job = data;
    if (job->watch && !job->watch(done, total, job->watch_data))
        view_job_stop(job);
    g_mutex_lock(&job->lock);
    job->progress = (ViewProgress){done, total};
    bool stopped = job->stopped;
    g_mutex_unlock(&job->lock);
    return !stopped;
}

ViewProgress view_job_progress(ViewJob *job)
{
    g_mutex_lock(&job->lock);
    ViewProgress progress = job->progress;
    g_mutex_unlock(&job->lock);
    return progress;
}

void view_job_run(ViewJob *job, TsrProgressFunc watch, void *watch_data)
{
    job->watch = watch;
    job->watch_data = watch_data;
    job->succeeded = job->kind->run(job->data, job, &job->error);
}

void view_job_finish(ViewJob *job)
{
    if (job->slot) {
        *job->slot = NULL;
        job->kind->done(job->owner, job->data, job->succeeded ? NULL : &job->error);
    }
    job->kind->free(job->data);
    g_mutex_clear(&job->lock);
    g_free(job);
}

bool view_job_must_finish(const ViewJob *job)
{
    return job->kind->must_finish;
}
