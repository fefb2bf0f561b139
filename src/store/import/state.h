/* What the steps of an import share. */
#ifndef TSR_STORE_IMPORT_STATE_H
#define TSR_STORE_IMPORT_STATE_H

#include "store/import/inputs.h"
#include "store/level-files.h"

typedef struct {
    TsrLevelFiles files;
    TsrConflictChoice choice;
    bool takes_wins;
    TsrReport *report;
    GPtrArray *inputs;
    GHashTable *levels;  /* from a key to a GPtrArray of the inputs that are levels */
    GHashTable *brought; /* the UUIDs that have arrived in this import */
    TsrProgressFunc progress;
    void *data;
    uint64_t done;
    uint64_t packed; /* the levels of the packs so far, which count besides the inputs */
} TsrImport;

/* Reports progress, and fails if the import is to stop. */
bool tsr_import_tick(const TsrImport *import, TsrError *error);

/* Takes the store's lock. The import's progress function can cancel the wait. */
TsrLock *tsr_import_lock(TsrImport *import, TsrError *error);

/* The level that the file `from` means by `name`, or NULL. Of several, it is the nearest. */
TsrInput *tsr_import_resolve(const TsrImport *import, const TsrInput *from, const char *name);

/* For a failure of the store's while importing `path`: reports a file there that is damaged or too
 * new, and fails with anything worse. */
bool tsr_import_survive(TsrImport *import, const char *path, const TsrError *failure,
                        TsrError *error);

#endif
