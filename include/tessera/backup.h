/* One file with a user's saved wheels, their records, drawn raffles and their own store, to keep or
 * to take to another machine. It never holds the ledger, or a raffle that is not drawn: a series
 * that was copied would repeat its codes, and a raffle could be drawn twice.
 *
 * `home` is a data folder; NULL stands for tsr_home().
 *
 * Threads: any number of threads and processes may use the data folder meanwhile. */
#ifndef TESSERA_BACKUP_H
#define TESSERA_BACKUP_H

#include <tessera/base.h>
#include <tessera/import.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Writes a backup, in place of any file at `path`. `settings` is a UTF-8 text of the caller's own
 * that goes along, or NULL. More than 16 MiB of it, or 256 MiB in all, is a TSR_ERROR_LIMIT. */
TSR_API bool tsr_backup_write(const char *home, const char *path, const char *settings,
                              TsrProgressFunc progress, void *data, TsrError *error);

/* Merges a backup into the data folder. Where the two differ, both are kept. Loading it again
 * changes nothing, so that is how to finish after a cancel or a crash.
 *
 * A zip that is damaged, too large or of a newer format changes nothing. A bad file within a sound
 * one is a problem in the report, whose paths are those within the backup.
 *
 * On success `settings`, unless it is NULL, gets the text that went along, or NULL. The caller
 * frees it. */
TSR_API TsrReport *tsr_backup_load(const char *home, const char *path, char **settings,
                                   TsrProgressFunc progress, void *data, TsrError *error);

#ifdef __cplusplus
}
#endif

#endif
