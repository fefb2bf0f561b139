/* The session of the fields for the next batch's label and expiry. Both may stay empty. */
#ifndef VIEW_CODES_SERIES_NEXT_BATCH_H
#define VIEW_CODES_SERIES_NEXT_BATCH_H

#include "view/codes/run.h"
#include "view/codes/series/session.h"

#define VIEW_NEXT_BATCH_TITLE "Label and Expiry"

typedef struct ViewNextBatch ViewNextBatch;

enum {
    VIEW_NEXT_BATCH_WORDS = 1 << 0,
    VIEW_NEXT_BATCH_LABEL_SPENT = 1 << 1, /* empty its field */
    VIEW_NEXT_BATCH_REFUSED = 1 << 2,     /* bring the expiry's field into view */
};

typedef struct {
    char *summary; /* stands for the fields while they are folded away */
    char *note;    /* what the expiry means, or what is wrong with it */
    bool has_fault;
} ViewNextBatchWords;

/* `series` is borrowed. */
ViewNextBatch *view_next_batch_new(ViewListener listener, const ViewSeriesSession *series);
void view_next_batch_free(ViewNextBatch *next);

/* Call it when a field or the ledger has changed. */
void view_next_batch_fill(ViewNextBatch *next, const char *label, const char *expiry);
const ViewNextBatchWords *view_next_batch_words(const ViewNextBatch *next);

/* An order for codes of the chosen series. NULL if there is none, or if the expiry is faulty. */
ViewCodeOrder *view_next_batch_order(ViewNextBatch *next, uint64_t count);

/* A run has ended. A label serves once, but is kept for another try if the issue failed. */
void view_next_batch_follow(ViewNextBatch *next, const ViewCodeRun *run);

#endif
