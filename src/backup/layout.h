/* What a backup holds. A file has the same path there as under the data folder. */
#ifndef TSR_BACKUP_LAYOUT_H
#define TSR_BACKUP_LAYOUT_H

#include "base/zip-file.h"

#define TSR_BACKUP_MARKER "tessera-backup.json"
#define TSR_BACKUP_MAX_SETTINGS (16 << 20)
#define TSR_BACKUP_SETTINGS "app.ini"
#define TSR_BACKUP_STORE "store"
/* A list that the spinner has set aside among the wheels. Its file is named by its content. */
#define TSR_BACKUP_ASIDE ".aside"

enum {
    TSR_BACKUP_FORMAT = 1,
};

/* In the order of loading. */
typedef enum {
    TSR_BACKUP_WHEELS,
    TSR_BACKUP_RAFFLES,
    TSR_BACKUP_LEVELS,
    TSR_BACKUP_ORDER,
    TSR_BACKUP_PROGRESS,
    TSR_BACKUP_DRAFTS,
    TSR_BACKUP_TRASH,
    TSR_BACKUP_PART_COUNT,
} TsrBackupPart;

extern const TsrZipKind tsr_backup_kind;

const char *tsr_backup_folder(TsrBackupPart part);

/* Does a file of this name in that folder belong in a backup? No such name leads out of it. */
bool tsr_backup_holds(TsrBackupPart part, const char *name);

/* A name or path with another extension in place of its own. The caller frees the result. */
char *tsr_backup_partner(const char *name, const char *extension);

/* The caller frees the result. */
char *tsr_backup_home(const char *home);

#endif
