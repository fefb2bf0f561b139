#include "tests/view/support/front-end.h"

FrontEnd front_end;
static GHashTable *settings;
static GQueue jobs = G_QUEUE_INIT;

static char *recall(const char *group, const char *key)
{
    g_autofree char *name = g_strjoin("/", group, key, NULL);
    return g_strdup(g_hash_table_lookup(settings, name));
}

static void remember(const char *group, const char *key, const char *text)
{
    g_hash_table_insert(settings, g_strjoin("/", group, key, NULL), g_strdup(text));
}

static bool motion_is_reduced(void)
{
    return front_end.motion_is_reduced;
}

static uint64_t memory_budget(void)
{
    return front_end.memory_budget;
}

static void queue_job(ViewJob *job)
{
    g_queue_push_tail(&jobs, job);
}

int front_end_run_jobs(void)
{
    int count = 0;
    for (ViewJob *job = NULL; (job = g_queue_pop_head(&jobs)); count++) {
        view_job_run(job, NULL, NULL);
        view_job_finish(job);
    }
    return count;
}

void front_end_reset(void)
{
    static const ViewHost host = {recall, remember, motion_is_reduced, memory_budget};
    front_end_run_jobs();
    front_end = (FrontEnd){0};
    g_clear_pointer(&settings, g_hash_table_unref);
    settings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    view_set_host(&host);
    view_set_job_runner(queue_job);
}

static void changed(void *unused, unsigned what)
{
    front_end.changed |= what;
}

static void announce(void *unused, const char *text)
{
    g_strlcpy(front_end.announced, text, sizeof front_end.announced);
}

static void note(void *unused, const char *text)
{
    g_strlcpy(front_end.noted, text, sizeof front_end.noted);
}

static void alert(void *unused, const char *heading, const char *body)
{
    g_snprintf(front_end.alerted, sizeof front_end.alerted, "%s: %s", heading, body);
}

const ViewListener front_end_listener = {NULL, changed, announce, note, alert};
