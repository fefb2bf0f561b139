/* The session of a run of codes: it makes them, counts them as they come, and lets them out by the
 * clipboard or an export. The codes come in slices, each a short job, so that a run can be watched
 * and stopped even where jobs are done on the spot. */
#ifndef VIEW_CODES_RUN_H
#define VIEW_CODES_RUN_H

#include "view/codes/export.h"
#include "view/codes/order.h"
#include "view/listener.h"

typedef struct ViewCodeRun ViewCodeRun;

enum {
    VIEW_CODE_RUN_BEGAN = 1 << 0, /* there is a new list, or none */
    VIEW_CODE_RUN_PROGRESSED = 1 << 1,
    VIEW_CODE_RUN_ENDED = 1 << 2,
};

enum {
    VIEW_CODE_RUN_TICK_MS = 50, /* ticks need come no more often than this */
};

typedef struct {
    char *status;
    bool has_failed;
    double fraction;
    char *unique, *duplicates;
    char *expected; /* duplicates; NULL for a method that meets none */
    bool has_graph;
} ViewCodeRunFigures;

/* It starts with no run. */
ViewCodeRun *view_code_run_new(ViewListener listener);
void view_code_run_free(ViewCodeRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewCodeRun, view_code_run_free)

/* Takes over the order, and runs it in place of the last. NULL only empties the session. */
void view_code_run_start(ViewCodeRun *run, ViewCodeOrder *order);

/* Tick for as long as this is true, even while nothing is on show. */
bool view_code_run_tick(ViewCodeRun *run, double now);

/* The codes of a batch that has just been issued are still all made. */
void view_code_run_stop(ViewCodeRun *run);

/* Each is NULL while there is no run. */
const ViewCodeOrder *view_code_run_order(const ViewCodeRun *run);
ViewCodeList *view_code_run_list(const ViewCodeRun *run);
const ViewCodeRunFigures *view_code_run_figures(const ViewCodeRun *run);

/* The number of a row, padded to the width of the last. The caller frees the result. */
char *view_code_run_row_number(const ViewCodeRun *run, unsigned index);

bool view_code_run_is_running(const ViewCodeRun *run);

/* Whether it has ended with codes to copy or export. */
bool view_code_run_is_ready(const ViewCodeRun *run);

/* The text for the clipboard: the selected codes, or all if none is. The user is told that it was
 * copied. NULL if the run is not ready, or after a note that they are too many. The caller frees
 * the result. */
char *view_code_run_copy(ViewCodeRun *run, ViewCodeSelection selection);

/* A name to suggest for an export. The caller frees the result. */
char *view_code_run_file_name(const ViewCodeRun *run, const char *suffix);

/* Takes over the destination, and writes to it if the run is ready. It says how that went, even if
 * another run has begun by then. */
void view_code_run_export(ViewCodeRun *run, TsrCodeFormat format, ViewDestination destination);

#endif
