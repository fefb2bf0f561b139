#include "codes/work.h"

typedef struct {
    const AppWorkKind *kind;
    void *owner; /* weak */
    void *job;
    GThread *thread;
    bool succeeded;
    TsrError error;
} Work;

static gboolean finish(gpointer data)
{
    g_autofree Work *work = data;
    g_thread_join(work->thread);
    if (work->owner)
        work->kind->done(work->owner, work->job, work->succeeded ? NULL : &work->error);
    g_clear_weak_pointer(&work->owner);
    work->kind->free(work->job);
    g_application_release(g_application_get_default());
    return G_SOURCE_REMOVE;
}

static gpointer perform(gpointer data)
{
    Work *work = data;
    work->succeeded = work->kind->work(work->job, &work->error);
    g_idle_add_full(G_PRIORITY_DEFAULT, finish, work, NULL);
    return NULL;
}

void app_work_start(const AppWorkKind *kind, void *owner, void *job)
{
    Work *work = g_new0(Work, 1);
    work->kind = kind;
    work->job = job;
    g_set_weak_pointer(&work->owner, owner);
    g_application_hold(g_application_get_default());
    work->thread = g_thread_new("codes", perform, work);
}

bool app_work_fail(TsrError *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    error->code = TSR_ERROR_SYSTEM;
    g_utf8_strncpy(error->message, text, sizeof error->message / 4 - 1);
    return false;
}
