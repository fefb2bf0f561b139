/* A backup that is open for loading, and whose zip is known to be whole. */
#ifndef TSR_BACKUP_ARCHIVE_H
#define TSR_BACKUP_ARCHIVE_H

#include "backup/layout.h"
#include "base/marked-zip.h"

typedef struct {
    TsrZipMember member;
    TsrBackupPart part;
    const char *path; /* under the data folder, and safe there */
    const char *name; /* the end of that */
} TsrBackupFile;

typedef struct {
    TsrMarkedZip file;
    GPtrArray *files;     /* of TsrBackupFile, by part */
    GHashTable *by_path;  /* the same */
    GPtrArray *strangers; /* the names of members that no backup has */
    char *settings;
    const char *settings_problem; /* why they are left out, or NULL */
} TsrBackupArchive;

TsrBackupArchive *tsr_backup_archive_open(const char *path, TsrProgressFunc progress, void *data,
                                          TsrError *error);
void tsr_backup_archive_free(TsrBackupArchive *archive);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrBackupArchive, tsr_backup_archive_free)

/* NULL if there is none. */
const TsrBackupFile *tsr_backup_archive_find(const TsrBackupArchive *archive, TsrBackupPart part,
                                             const char *name);

/* The member's bytes, with a NUL after them. */
char *tsr_backup_archive_read(const TsrBackupArchive *archive, const TsrZipMember *member,
                              TsrError *error);

#endif
