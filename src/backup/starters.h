/* The files that a new store starts with are nobody's work, so they give way to a backup's. */
#ifndef TSR_BACKUP_STARTERS_H
#define TSR_BACKUP_STARTERS_H

#include "backup/merge.h"
#include "store/starter.h"

/* The starter file that has this file's path, or NULL. */
const TsrStarterFile *tsr_starter_like(const TsrBackupFile *file);

/* Is the store's copy as it came and, if it is a level, never won? */
bool tsr_starter_is_untouched(const TsrStore *store, const TsrStarterFile *starter);

#endif
