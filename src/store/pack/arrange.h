/* Putting an edition's levels on the store's pages. */
#ifndef TSR_STORE_PACK_ARRANGE_H
#define TSR_STORE_PACK_ARRANGE_H

#include "store/level-files.h"
#include "store/pack/edition.h"

/* What came of it. */
typedef struct {
    bool changed;       /* the sequence, if only in its receipts */
    size_t added;       /* pages */
    size_t first_added; /* the number of the first of those */
    size_t updated;
    size_t removed;
    bool reordered;
    size_t kept_later; /* pages that stay as a later edition made them */
    size_t elsewhere;  /* levels that stay on pages which are not the pack's */
    GArray *dropped;   /* of TsrUuid: levels that the pack no longer has */
    GArray *crowded;   /* the player's levels for which their page no longer has room */
} TsrArrangement;

/* With `over_later`, the pages of a later edition give way too. */
TsrArrangement tsr_edition_arrange(TsrLevelFiles *files, TsrSequence *sequence,
                                   const TsrEdition *edition, bool over_later);
void tsr_arrangement_clear(TsrArrangement *arrangement);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsrArrangement, tsr_arrangement_clear)

#endif
