/* The wording of a backup. The caller frees each text. */
#ifndef VIEW_BACKUP_WORDING_H
#define VIEW_BACKUP_WORDING_H

#include <tessera/import.h>

#include "view/backup/settings.h"

/* Not .zip, which Safari unpacks as it downloads. */
#define VIEW_BACKUP_SUFFIX "tessera-backup"

/* With today's date. */
char *view_backup_file_name(void);

/* Even if a browser or a mail program has added to the name. */
bool view_is_backup_name(const char *name);

/* What loading one did. */
typedef struct {
    const TsrReport *report;
    const ViewSettingsMerge *settings;
} ViewBackupOutcome;

size_t view_backup_problem_count(ViewBackupOutcome outcome);
const char *view_backup_heading(ViewBackupOutcome outcome);

/* A line for each kind of thing, as in "Wheels: 2 added, 1 already here". */
char *view_backup_summary(ViewBackupOutcome outcome);

/* A sentence for each thing that was kept under another name, or else for each problem. */
GStrv view_backup_remarks(ViewBackupOutcome outcome, bool problems);

#endif
