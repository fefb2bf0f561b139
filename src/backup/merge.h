/* What the steps of loading a backup share. */
#ifndef TSR_BACKUP_MERGE_H
#define TSR_BACKUP_MERGE_H

#include "backup/archive.h"
#include "store/level-files.h"
#include "store/report/report.h"

typedef struct {
    const TsrBackupArchive *archive;
    const char *home;
    TsrLevelFiles files; /* of a store that is not seeded, and may not exist */
    TsrReport *report;
    char *staging;       /* a folder of what is left to the store's import, once there is any */
    GHashTable *staged;  /* from the path of each file there to its TsrBackupFile */
    GHashTable *awaited; /* those of them whose outcome the import reports */
} TsrMerge;

/* One file of the backup, unpacked. */
typedef struct {
    TsrMerge *merge;
    const TsrBackupFile *file;
    const char *bytes;
    size_t size;
} TsrIncoming;

/* Where the file belongs in the data folder. */
char *tsr_incoming_place(const TsrIncoming *incoming);

/* Does the file at `path` have these very bytes? */
bool tsr_file_equals(const char *path, const void *bytes, size_t size);
bool tsr_incoming_equals(const TsrIncoming *incoming, const char *path);

/* Writes it durably, with any folder that it needs. */
bool tsr_incoming_write(const TsrIncoming *incoming, const char *path, TsrError *error);

/* Reports what became of it, and is true. `uuid` may be NULL. */
bool tsr_incoming_report(const TsrIncoming *incoming, TsrOutcome outcome, const TsrUuid *uuid,
                         const char *message);
bool tsr_incoming_report_present(const TsrIncoming *incoming, const TsrUuid *uuid);

/* Reports a fault in one file, and is true. A failure that would befall the rest too is passed on.
 */
bool tsr_merge_note_failure(TsrMerge *merge, const TsrBackupFile *file, const TsrError *failure,
                            TsrError *error);

/* Puts a copy where the import will find it. */
bool tsr_incoming_stage(const TsrIncoming *incoming, bool is_awaited, TsrError *error);

/* Removes the staged files. */
void tsr_merge_unstage(TsrMerge *merge);

#endif
