#include "web/bridge/start.h"

#include <glib/gstdio.h>
#include <unistd.h>

#include "view/host.h"
#include "view/job.h"
#include "view/sound/sound.h"
#include "web/bridge/imports.h"

enum {
    PROGRESS_US = 50000,
    MEMORY_BUDGET = 384 << 20, /* a phone closes a tab that takes much more */
};

static bool pass_on_progress(uint64_t done, uint64_t total, void *unused)
{
    static gint64 due;
    gint64 now = g_get_monotonic_time();
    if (now >= due) {
        due = now + PROGRESS_US;
        web_tell_progress((double)done, (double)total);
    }
    return true;
}

/* A worker has nothing else to do, so it waits for each job. The page stops one by ending it. */
static void run_job(ViewJob *job)
{
    view_job_run(job, pass_on_progress, NULL);
    view_job_finish(job);
}

static uint64_t memory_budget(void)
{
    return MEMORY_BUDGET;
}

void web_start(bool in_worker)
{
    static const ViewHost host = {web_recall, web_remember, web_motion_is_reduced, memory_budget};
    static const ViewSpeaker speaker = {web_play, web_hush};
    g_setenv("TESSERA_HOME", "/tessera", TRUE); /* as in disk.ts */
    g_mkdir("/files", 0777);                    /* as in files.ts */
    g_chdir("/files");
    view_set_host(&host);
    view_set_job_runner(in_worker ? run_job : NULL);
    view_set_speaker(in_worker ? NULL : &speaker);
}

/* In place of the C library's. Files are in memory, and the library syncs every change to one. */
int fsync(int fd)
{
    web_tell_synced();
    return 0;
}
