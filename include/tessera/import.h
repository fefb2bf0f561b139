/* Work on many level files at once: packing them, importing them, and checking a store.
 *
 * Threads: as for the store. A report never changes. */
#ifndef TESSERA_IMPORT_H
#define TESSERA_IMPORT_H

#include <tessera/base.h>
#include <tessera/solver.h>
#include <tessera/store.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Writes a pack, in place of any file at `path`: the `count` pages that are named, in that order,
 * with their titles and levels and no progress. A count of 0 stands for every page that has a
 * level. Unless they are NULL, the last two counts get what it holds.
 *
 * Fails, writing nothing, for a page that is empty or has a level that can't be read, and with
 * TSR_ERROR_LIMIT past 256 MiB. */
TSR_API bool tsr_store_write_pack(const TsrStore *store, const size_t *pages, size_t count,
                                  const char *path, size_t *page_count, size_t *level_count,
                                  TsrProgressFunc progress, void *data, TsrError *error);

typedef struct TsrReport TsrReport;

typedef enum {
    TSR_OUTCOME_ADDED,     /* a level that is new to the store */
    TSR_OUTCOME_PRESENT,   /* a level that the store has, with the same board */
    TSR_OUTCOME_REPLACED,  /* the store's own version went to the trash */
    TSR_OUTCOME_KEPT_BOTH, /* added under a new UUID */
    TSR_OUTCOME_CONFLICT,  /* the store has a different board under this UUID; nothing was done */
    TSR_OUTCOME_MERGED,    /* a file of order or progress, which the store now reflects */
    TSR_OUTCOME_NOTE,      /* worth knowing, and no fault */
    TSR_OUTCOME_PROBLEM,   /* a file that could not be imported, or a fault that a check found */
} TsrOutcome;

typedef enum {
    TSR_CONFLICT_REPORT,
    TSR_CONFLICT_REPLACE, /* also where only the name or other details differ */
    TSR_CONFLICT_KEEP_BOTH,
} TsrConflictChoice;

/* Imports level files, and folders with all that lies under them: other stores and Blockade's
 * layouts come with their progress, and their pages go after the last. `paths` ends in NULL.
 *
 * A pack's pages go after the last too, unless the store has an edition of them, which is updated
 * in place. Whatever the choice, a level that is as an earlier edition brought it is replaced.
 *
 * The files are never changed, and a bad one doesn't stop the rest. Importing the same files again
 * changes nothing, so that is how to finish after a cancel or a crash, and how to settle conflicts
 * once the user has chosen. `progress` is also called while waiting for another writer. */
TSR_API TsrReport *tsr_store_import(const TsrStore *store, const char *const *paths,
                                    TsrConflictChoice choice, TsrProgressFunc progress, void *data,
                                    TsrError *error);

/* The same, but it passes over every file of progress. */
TSR_API TsrReport *tsr_store_import_without_wins(const TsrStore *store, const char *const *paths,
                                                 TsrConflictChoice choice, TsrProgressFunc progress,
                                                 void *data, TsrError *error);

/* Looks for unreadable files, missing and twice-placed levels, pages of more than 16, and UUIDs
 * that disagree with their file names. It notes the levels that Blockade plays differently, as an
 * import does. It changes nothing.
 *
 * Unless `solver` is NULL, it also solves each level within that solver's budgets, and finds those
 * that can't be won and creator scores that are impossible or can be beaten. It sets the
 * solver's metric as it goes. */
TSR_API TsrReport *tsr_store_check(const TsrStore *store, TsrSolver *solver,
                                   TsrProgressFunc progress, void *data, TsrError *error);

TSR_API void tsr_report_free(TsrReport *report);

/* How many items there are, and how many have one outcome. */
TSR_API size_t tsr_report_count(const TsrReport *report);
TSR_API size_t tsr_report_tally(const TsrReport *report, TsrOutcome outcome);

/* How many level files were looked at. */
TSR_API size_t tsr_report_level_count(const TsrReport *report);

/* The level that the first pack of an import starts with, or NULL if no pack was imported. */
TSR_API const TsrUuid *tsr_report_pack_start(const TsrReport *report);

/* For the rest, `index` must be below the count. */
TSR_API TsrOutcome tsr_report_outcome(const TsrReport *report, size_t index);
TSR_API const char *tsr_report_path(const TsrReport *report, size_t index);

/* For people: what was done with the file, or what is wrong with it. It doesn't repeat the path. */
TSR_API const char *tsr_report_message(const TsrReport *report, size_t index);

/* The level in the store that the item is about, or NULL. */
TSR_API const TsrUuid *tsr_report_uuid(const TsrReport *report, size_t index);

/* Is the item a level that is TSR_OUTCOME_PRESENT, but whose file differs from the store's in its
 * name or any other key? TSR_CONFLICT_REPLACE takes the file's. */
TSR_API bool tsr_report_differs(const TsrReport *report, size_t index);

#ifdef __cplusplus
}
#endif

#endif
