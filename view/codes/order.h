/* What a run is asked to make: how many codes, from what, and by which method. */
#ifndef VIEW_CODES_ORDER_H
#define VIEW_CODES_ORDER_H

#include <tessera/codes.h>

#include "view/codes/shape-spec.h"
#include "view/job.h"

enum {
    VIEW_MOST_CODES = 10000000,
};

typedef struct ViewCodeOrder ViewCodeOrder;

/* Once it is made it never changes, so a job may read it. */
struct ViewCodeOrder {
    /* For a job to call. It is a pointer so that a front end with no series links no ledger. It
     * may set `*outcome` to what to say once all the codes are made, for the caller to free. */
    TsrCodes *(*start)(const ViewCodeOrder *order, ViewJob *job, char **outcome, TsrError *error);
    uint64_t count;
    TsrCodeMethod method;
    ViewShapeSpec *spec;   /* NULL for a series */
    char *series, *ledger; /* NULL for a shape */
    uint64_t memory;       /* for the list, and again for the method; 0 for the usual limits */
    char *batch;           /* its label; NULL for a shape, or for the next number */
    int64_t expires;
    bool is_reprint; /* the batch was issued before */
};

/* Takes over `spec`. The count is held between 1 and VIEW_MOST_CODES. */
ViewCodeOrder *view_code_order_new(ViewShapeSpec *spec, TsrCodeMethod method, uint64_t count);
ViewCodeOrder *view_code_order_ref(ViewCodeOrder *order);
void view_code_order_unref(ViewCodeOrder *order);

/* Fails if a list could not hold the order's codes, were they of this shape. */
bool view_code_order_fits(const ViewCodeOrder *order, const TsrShape *shape, TsrError *error);

/* The next order is offered the count and method of the one that was last remembered. */
void view_code_order_remember(const ViewCodeOrder *order);
uint64_t view_usual_code_count(void);
TsrCodeMethod view_usual_code_method(void);

/* Reads a whole number, however its thousands are set apart. */
bool view_read_code_count(const char *typed, uint64_t *count);
/* The same, for a field that refuses a count that is not from 1 to `most`. */
bool view_check_code_count(const char *typed, uint64_t most, uint64_t *count, TsrError *error);

/* "permute", "shuffle" or "draw". Any other name stands for the first. */
const char *view_code_method_name(TsrCodeMethod method);
TsrCodeMethod view_code_method_named(const char *name);
/* How it works, in a sentence. */
const char *view_code_method_note(TsrCodeMethod method);

#endif
