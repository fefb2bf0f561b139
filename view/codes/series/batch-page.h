/* The job that reads one page of a series' batches, the newest first. */
#ifndef VIEW_CODES_SERIES_BATCH_PAGE_H
#define VIEW_CODES_SERIES_BATCH_PAGE_H

#include <glib.h>
#include <tessera/batch.h>

#include "view/job.h"

enum {
    VIEW_BATCHES_TO_A_PAGE = 25,
};

typedef struct {
    char *label;
    uint64_t count, first_serial, last_serial;
    TsrCodeStatus status;
    char *title, *counts, *origin, *state;
    char *spoken;    /* all four */
    char *menu_name; /* for a screen reader */
    char *warning;   /* before it is cancelled */
    bool can_cancel, can_print;
} ViewBatchRow;

typedef struct {
    char *location, *name;
    /* Part of a label, or "". The batch that has just that label leads the first page. */
    char *search;
    /* Only batches that start before this serial number, so that a new one shifts no older page.
     * 0 for the first page. */
    uint64_t before;

    GPtrArray *rows; /* of ViewBatchRow */
    bool has_older;
} ViewBatchPage;

ViewBatchPage *view_batch_page_new(const char *location, const char *name, const char *search,
                                   uint64_t before);

/* For a ViewJobKind. */
bool view_batch_page_run(void *data, ViewJob *job, TsrError *error);
void view_batch_page_free(void *data);

#endif
