/* The session of saving a document about the chosen series, such as its report or a batch's cards.
 * There is one at a time, which can be watched and stopped. */
#ifndef VIEW_CODES_SERIES_SAVING_H
#define VIEW_CODES_SERIES_SAVING_H

#include "view/codes/series/session.h"
#include "view/job.h"

typedef struct ViewSeriesSaving ViewSeriesSaving;

enum {
    VIEW_SERIES_SAVING_TICK_MS = 100,
};

typedef struct {
    const char *noun; /* "Report" or "Cards" */
    /* Off the main thread, reporting to `job`. It leaves the file whole or as it was, and after
     * success gives what to tell the user, for the caller to free. */
    char *(*write)(void *data, TsrSeries *series, ViewJob *job, TsrError *error);
    void (*free)(void *data);
    void *data;
} ViewSeriesDocument;

/* `series` is borrowed. Freeing the session stops what it is saving. */
ViewSeriesSaving *view_series_saving_new(ViewListener listener, const ViewSeriesSession *series);
void view_series_saving_free(ViewSeriesSaving *saving);

/* What a report or cards would be about: a batch or, with NULL, them all. The caller frees it. */
char *view_series_saving_subject(const ViewSeriesSaving *saving, const char *batch);

/* A name to suggest, which ends in `ending`. The caller frees it. */
char *view_series_saving_file_name(const ViewSeriesSaving *saving, const char *batch,
                                   const char *ending);

/* Takes over the document, and saves it unless another is being saved. */
void view_series_saving_start(ViewSeriesSaving *saving, ViewSeriesDocument document);
void view_series_saving_stop(ViewSeriesSaving *saving);
bool view_series_saving_is_running(const ViewSeriesSaving *saving);

/* While it runs, read these at each tick. The fraction is negative if it is not known. The caller
 * frees the status. */
char *view_series_saving_status(const ViewSeriesSaving *saving);
double view_series_saving_fraction(const ViewSeriesSaving *saving);

#endif
