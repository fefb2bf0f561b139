/* One try at bringing files and folders into the store of level select: a job, its progress, and
 * what follows from it. A lone level is opened, and a lone pack shows its first page. Anything more
 * ends in a report. */
#ifndef VIEW_LEVELS_IMPORT_IMPORT_H
#define VIEW_LEVELS_IMPORT_IMPORT_H

#include <tessera/import.h>

#include "view/job.h"
#include "view/levels/import/ending.h"
#include "view/levels/progress-bar.h"
#include "view/levels/select.h"
#include "view/question.h"

typedef struct ViewImport ViewImport;

/* What its listener is told, in this order. Notes and alerts go to the listener of level select. */
enum {
    VIEW_IMPORT_RAN = 1 << 0,   /* there is no more progress to show */
    VIEW_IMPORT_OPENS = 1 << 1, /* open view_import_level() */
    VIEW_IMPORT_OVER = 1 << 2,  /* show view_import_ending(); the import may be freed now */
};

/* Is this the name of a level's file or of a pack, which opens here wherever it is dropped? */
bool view_is_levels_name(const char *name);

/* The session is borrowed. `paths` has at least one, and ends in NULL. */
ViewImport *view_import_new(ViewSelect *select, const char *const *paths, ViewListener listener);

/* An import that is under way runs on alone. */
void view_import_free(ViewImport *import);

/* Before the start; without it they are taken. A first try asks. */
void view_import_set_wins(ViewImport *import, ViewWins wins);

/* Call it once. A first try reports conflicts; a new import of the same paths settles them. */
void view_import_start(ViewImport *import, TsrConflictChoice choice, double now);
void view_import_stop(ViewImport *import);

const char *const *view_import_paths(const ViewImport *import);

/* To show with the progress. */
ViewQuestion view_import_progress_question(void);

#define VIEW_IMPORT_TICK_MS 100 /* how often to ask */
ViewProgressBar view_import_progress(const ViewImport *import, double now);

/* For a front end that can't reach an import while it runs, and stops it from outside. */
#define VIEW_IMPORT_SECONDS_BEFORE_PROGRESS 0.3
ViewProgressBar view_import_progress_at(ViewProgress files);
void view_import_note_stop(const ViewSelect *select);

const TsrLevelEntry *view_import_level(const ViewImport *import);

/* The level that it has had level select reveal, or NULL. */
const TsrUuid *view_import_revealed(const ViewImport *import);

const ViewImportEnding *view_import_ending(const ViewImport *import);

/* The ending as a dialog. Its kind must not be VIEW_ENDING_NONE. */
ViewQuestion view_import_ending_question(const ViewImport *import);

#endif
