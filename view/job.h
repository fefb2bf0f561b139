/* The one way to do long work. A session starts a job, and the front end runs it off its main
 * thread. Everything here belongs to the main thread, unless it says otherwise. */
#ifndef VIEW_JOB_H
#define VIEW_JOB_H

#include <tessera/base.h>

typedef struct ViewJob ViewJob;

typedef struct {
    /* Off the main thread. It may touch `data`, and nothing of the owner's. */
    bool (*run)(void *data, ViewJob *job, TsrError *error);
    /* Back on the main thread, unless the job was dropped. `error` is NULL after success. */
    void (*done)(void *owner, void *data, const TsrError *error);
    void (*free)(void *data);
    /* It writes something, so the process must not end under it. */
    bool must_finish;
} ViewJobKind;

/* Takes over `data`. `*slot` holds the job until just before `done`, and one that it held already
 * is dropped. With a front end that waits for its jobs, `done` is called before this returns. */
void view_job_start(ViewJob **slot, const ViewJobKind *kind, void *owner, void *data);

/* The same for work that is done out of this memory's reach, in place of `run`. The caller sees to
 * that, and to view_job_finish(). `stop` is called, once, if the job is stopped or dropped. */
ViewJob *view_job_start_elsewhere(ViewJob **slot, const ViewJobKind *kind, void *owner, void *data,
                                  void (*stop)(void *data));

/* Asks the job to end early. `done` still comes. NULL is allowed. */
void view_job_stop(ViewJob *job);

/* Stops the job in the slot, if there is one, and empties the slot: `done` never comes. An owner
 * must drop its jobs before it goes. A job that must finish is not stopped, but runs on alone. */
void view_job_drop(ViewJob **slot);

/* For `run`: a TsrProgressFunc, whose data is the job. It is false once the job is to stop. */
bool view_job_report(uint64_t done, uint64_t total, void *job);

typedef struct {
    uint64_t done, total;
} ViewProgress;

/* What the job last reported. */
ViewProgress view_job_progress(ViewJob *job);

/* For front ends. Call view_job_run on any thread, and then view_job_finish, which frees the job,
 * on the main one. `watch`, unless it is NULL, sees each report and may stop the job. */
void view_job_run(ViewJob *job, TsrProgressFunc watch, void *watch_data);
void view_job_finish(ViewJob *job);
bool view_job_must_finish(const ViewJob *job);

/* The front end's way to get a new job run and finished. With NULL, as at first, it is done on the
 * spot. */
void view_set_job_runner(void (*runner)(ViewJob *job));

#endif
