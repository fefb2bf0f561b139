/* Saving everything as one file, and loading such a file: a job, its progress and its ending. */
#ifndef VIEW_BACKUP_SESSION_H
#define VIEW_BACKUP_SESSION_H

#include "view/job.h"
#include "view/listener.h"
#include "view/question.h"

/* What its listener is told, together. A failure is then an alert. */
enum {
    VIEW_BACKUP_RAN = 1 << 0,      /* there is no more progress to show */
    VIEW_BACKUP_SETTINGS = 1 << 1, /* some have changed under the screens that read them */
    VIEW_BACKUP_SAVED = 1 << 2,
    VIEW_BACKUP_LOADED = 1 << 3, /* show view_backup_ending() */
};

enum {
    VIEW_BACKUP_TICK_MS = 100,     /* how often to show the progress */
    VIEW_BACKUP_PATIENCE_MS = 400, /* before which there is none to show */
};

typedef struct ViewBackup ViewBackup;

ViewBackup *view_backup_new(ViewListener listener);
/* Work that is under way runs on alone. */
void view_backup_free(ViewBackup *backup);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewBackup, view_backup_free)

/* Neither does anything while the other runs. `settings` are all of the host's. */
void view_backup_save(ViewBackup *backup, const char *path, GKeyFile *settings);
void view_backup_load(ViewBackup *backup, const char *path);
void view_backup_stop(ViewBackup *backup);

bool view_backup_is_running(const ViewBackup *backup);
ViewProgress view_backup_progress(const ViewBackup *backup);

/* To show with the progress, and over a failure. */
ViewQuestion view_backup_progress_question(bool is_loading);
const char *view_backup_failure_heading(bool is_loading);

ViewQuestion view_backup_ending(const ViewBackup *backup);

#endif
