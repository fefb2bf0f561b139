#include "platform/host.h"

#include <gtk/gtk.h>

#include "platform/settings.h"
#include "platform/speaker.h"
#include "view/host.h"
#include "view/job.h"
#include "view/sound/sound.h"

static void run_job(GTask *task, void *source, void *job, GCancellable *unused)
{
    view_job_run(job, NULL, NULL);
    g_task_return_boolean(task, TRUE);
}

static void finish_job(GObject *source, GAsyncResult *result, void *job)
{
    bool was_held = view_job_must_finish(job);
    view_job_finish(job);
    if (was_held)
        g_application_release(g_application_get_default());
}

static void start_job(ViewJob *job)
{
    if (view_job_must_finish(job))
        g_application_hold(g_application_get_default());
    g_autoptr(GTask) task = g_task_new(NULL, NULL, finish_job, job);
    g_task_set_task_data(task, job, NULL);
    g_task_run_in_thread(task, run_job);
}

/* The desktop may ask for it, and so may the app's menu. */
static bool motion_is_reduced(void)
{
    gboolean animate = TRUE;
    g_object_get(gtk_settings_get_default(), "gtk-enable-animations", &animate, NULL);
    return !animate;
}

void app_host_install(void)
{
    static const ViewHost host = {app_settings_recall, app_settings_remember, motion_is_reduced};
    view_set_host(&host);
    view_set_job_runner(start_job);
    view_set_speaker(&app_speaker);
}
