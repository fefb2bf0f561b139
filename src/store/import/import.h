/* An import takes the levels first, then their order, then their progress. Each step does only what
 * is not done yet, so one that was cut short is finished by running it again.
 *
 * A fault in an input goes into the report. A step fails only when the store can't be written:
 * going on then would close up the pages round levels that a second try would bring. */
#ifndef TSR_STORE_IMPORT_IMPORT_H
#define TSR_STORE_IMPORT_IMPORT_H

#include "store/import/inputs.h"
#include "store/level-files.h"

typedef struct {
    TsrLevelFiles files;
    TsrConflictChoice choice;
    TsrReport *report;
    GPtrArray *inputs;
    GHashTable *levels;  /* from a key to a GPtrArray of the inputs that are levels */
    GHashTable *brought; /* the UUIDs that have arrived in this import */
    TsrProgressFunc progress;
    void *data;
    uint64_t done;
} TsrImport;

/* Takes the store's lock. The import's progress function can cancel the wait. */
TsrLock *tsr_import_lock(TsrImport *import, TsrError *error);

/* Also settles the input's kind, now that its content is known. */
bool tsr_import_level(TsrImport *import, TsrInput *input, TsrError *error);
bool tsr_import_order(TsrImport *import, TsrError *error);
bool tsr_import_progress(TsrImport *import, const TsrInput *input, TsrError *error);

/* The level that the file `from` means by `name`, or NULL. Of several, it is the nearest. */
TsrInput *tsr_import_resolve(const TsrImport *import, const TsrInput *from, const char *name);

/* For a failure of the store's while importing `path`: reports a file there that is damaged or too
 * new, and fails with anything worse. */
bool tsr_import_survive(TsrImport *import, const char *path, const TsrError *failure,
                        TsrError *error);

#endif
