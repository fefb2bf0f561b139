/* Writing a pack: a job, its progress, and a note of what the file holds. */
#ifndef VIEW_LEVELS_PACK_PACKING_H
#define VIEW_LEVELS_PACK_PACKING_H

#include "view/job.h"
#include "view/levels/pack/choice.h"
#include "view/levels/progress-bar.h"

typedef struct ViewPacking ViewPacking;

/* What its listener is told, in this order. Notes and alerts go to the listener of level select. */
enum {
    VIEW_PACKING_RAN = 1 << 0,     /* there is no more progress to show */
    VIEW_PACKING_WRITTEN = 1 << 1, /* the file is there */
    VIEW_PACKING_OVER = 1 << 2,    /* the packing may be freed now */
};

/* The session is borrowed. The choice must be ready, and is not needed afterwards. A path that
 * doesn't end in ".blevels" gets that ending, but then replaces no file. */
ViewPacking *view_packing_new(ViewSelect *select, const ViewPackChoice *choice, const char *path,
                              ViewListener listener);

/* A packing that is under way runs on alone. */
void view_packing_free(ViewPacking *packing);

/* Call it once. Stopping leaves no file, and one that was there stays as it was. */
void view_packing_start(ViewPacking *packing, double now);
void view_packing_stop(ViewPacking *packing);

/* To show with the progress. */
ViewQuestion view_packing_progress_question(void);
ViewProgressBar view_packing_progress(const ViewPacking *packing, double now);

/* For a front end that can't reach a packing while it runs, and stops it from outside. */
#define VIEW_PACKING_SECONDS_BEFORE_PROGRESS 0.3
ViewProgressBar view_packing_progress_at(ViewProgress work);
void view_packing_note_stop(const ViewSelect *select);

#endif
