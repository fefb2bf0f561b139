/* What the sealed raffle's screen says. */
#ifndef VIEW_SPINNER_SEALED_PAGE_H
#define VIEW_SPINNER_SEALED_PAGE_H

#include <stdbool.h>
#include <stddef.h>

typedef struct ViewSealed ViewSealed;

typedef enum {
    VIEW_SEALED_SETUP,   /* step 1: the rules, Seal, and the earlier receipts */
    VIEW_SEALED_SEAL,    /* step 1: the seal, large, with Copy, Discard and Next */
    VIEW_SEALED_NUMBERS, /* step 2: a field for the room's numbers, and Draw */
    VIEW_SEALED_WINNERS, /* step 3: the stage, and at last Save Receipt and New Raffle */
    VIEW_SEALED_HOLDS,   /* a receipt that holds: its facts, its entries and the stage */
    VIEW_SEALED_FAILS,   /* one that does not: a heading and a body, and nothing of its draw */
} ViewSealedStep;

/* No text is NULL, and one that the step has no use for is "". */
typedef struct {
    ViewSealedStep step;
    int number;             /* of the step, from 1 to 3, or 0 for a receipt */
    char *heading, *body;   /* for a receipt, the verdict and the reason */
    char *rules;            /* "3 winners from 120 entries, one win to a person" */
    char *seal;             /* in groups with spaces between, and in lines of equal length */
    char *numbers;          /* the public text, once it is drawn */
    char *caveat;           /* what this does not prove */
    const char *spin_label; /* for view_sealed_spin() */

    /* In the setup. */
    size_t most_winners; /* 0 if there is nothing to seal */
    bool offers_once;    /* some label is listed twice */

    /* With the stage. */
    bool can_spin, can_show_all;
    bool has_receipt; /* every winner is known to the room */

    /* After view_sealed_compare(). A receipt with another seal has a heading that says so. */
    enum {
        VIEW_SEAL_UNCOMPARED,
        VIEW_SEAL_MATCHES,
        VIEW_SEAL_DIFFERS,
    } match;
    char *comparison;
} ViewSealedPage;

#define VIEW_SEAL_COPIED "Seal copied"

#endif
