#include "view/backup/session.h"

#include "internal/autoptr.h"
#include "view/backup/wording.h"
#include "view/spinner/keeper.h"

enum {
    MOST_REMARKS = 8,
};

struct ViewBackup {
    ViewListener listener;
    ViewJob *job;
    const char *heading;
    char *body;
};

typedef struct {
    char *path;
    char *settings;
    TsrReport *report;
} Work;

static void free_work(void *data)
{
    Work *work = data;
    g_free(work->path);
    g_free(work->settings);
    tsr_report_free(work->report);
    g_free(work);
}

ViewBackup *view_backup_new(ViewListener listener)
{
    ViewBackup *backup = g_new(ViewBackup, 1);
    *backup = (ViewBackup){listener};
    return backup;
}

void view_backup_free(ViewBackup *backup)
{
    if (!backup)
        return;
    view_job_drop(&backup->job);
    g_free(backup->body);
    g_free(backup);
}

static void start(ViewBackup *backup, const ViewJobKind *kind, const char *path, char *settings)
{
    Work *work = g_new(Work, 1);
    *work = (Work){g_strdup(path), settings};
    view_job_start(&backup->job, kind, backup, work);
}

static void fail(ViewBackup *backup, bool is_loading, const TsrError *error)
{
    view_changed(&backup->listener, VIEW_BACKUP_RAN);
    if (error->code != TSR_ERROR_CANCELLED)
        view_alert(&backup->listener, view_backup_failure_heading(is_loading), error);
    else if (is_loading)
        view_note(&backup->listener, "Stopped. Load the backup again for the rest");
}

static bool run_save(void *data, ViewJob *job, TsrError *error)
{
    const Work *work = data;
    return tsr_backup_write(NULL, work->path, work->settings, view_job_report, job, error);
}

static void finish_save(void *owner, void *data, const TsrError *error)
{
    ViewBackup *backup = owner;
    if (error)
        fail(backup, false, error);
    else
        view_changed(&backup->listener, VIEW_BACKUP_RAN | VIEW_BACKUP_SAVED);
}

void view_backup_save(ViewBackup *backup, const char *path, GKeyFile *settings)
{
    static const ViewJobKind kind = {run_save, finish_save, free_work, .must_finish = true};
    if (!backup->job)
        start(backup, &kind, path, view_backup_pack_settings(settings));
}

static bool run_load(void *data, ViewJob *job, TsrError *error)
{
    Work *work = data;
    work->report = tsr_backup_load(NULL, work->path, &work->settings, view_job_report, job, error);
    return work->report != NULL;
}

static void add_remarks(GString *body, ViewBackupOutcome outcome, bool problems)
{
    g_auto(GStrv) lines = view_backup_remarks(outcome, problems);
    guint count = g_strv_length(lines);
    for (guint i = 0; i < MIN(count, MOST_REMARKS); i++)
        g_string_append_printf(body, "\n\n%s%s.", problems ? "⚠ " : "", lines[i]);
    if (count > MOST_REMARKS)
        g_string_append_printf(body, "\n\nAnd %u more.", count - MOST_REMARKS);
}

static void finish_load(void *owner, void *data, const TsrError *error)
{
    ViewBackup *backup = owner;
    const Work *work = data;
    if (error) {
        fail(backup, true, error);
        return;
    }
    g_auto(ViewSettingsMerge) settings = view_backup_merge_settings(work->settings);
    ViewBackupOutcome outcome = {work->report, &settings};
    g_autofree char *summary = view_backup_summary(outcome);
    GString *body = g_string_new(summary);
    add_remarks(body, outcome, true);
    add_remarks(body, outcome, false);
    g_free(backup->body);
    backup->body = g_string_free(body, FALSE);
    backup->heading = view_backup_heading(outcome);
    view_changed(&backup->listener, VIEW_BACKUP_RAN | VIEW_BACKUP_LOADED |
                                        (settings.taken ? VIEW_BACKUP_SETTINGS : 0));
}

void view_backup_load(ViewBackup *backup, const char *path)
{
    static const ViewJobKind kind = {run_load, finish_load, free_work, .must_finish = true};
    if (backup->job)
        return;
    view_carry_over_settings(NULL); /* before the backup's records put that wheel's in use */
    start(backup, &kind, path, NULL);
}

void view_backup_stop(ViewBackup *backup)
{
    view_job_stop(backup->job);
}

bool view_backup_is_running(const ViewBackup *backup)
{
    return backup->job != NULL;
}

ViewProgress view_backup_progress(const ViewBackup *backup)
{
    return backup->job ? view_job_progress(backup->job) : (ViewProgress){0};
}

ViewQuestion view_backup_progress_question(bool is_loading)
{
    return (ViewQuestion){
        is_loading ? "Loading the Backup" : "Making a Backup",
        NULL,
        {{"stop", "_Stop"}},
    };
}

const char *view_backup_failure_heading(bool is_loading)
{
    return is_loading ? "Could Not Load the Backup" : "Could Not Make the Backup";
}

ViewQuestion view_backup_ending(const ViewBackup *backup)
{
    return (ViewQuestion){backup->heading, backup->body, {{"close", "_Close"}}};
}
