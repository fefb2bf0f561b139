/* Where an edition's pages stand among the store's, once they are filled. */
#ifndef TSR_STORE_PACK_PAGE_ORDER_H
#define TSR_STORE_PACK_PAGE_ORDER_H

#include "store/pack/match.h"

/* The pages that the store had take the edition's order, within the places that they held. A new
 * one, which `match` has past its count, goes beside its neighbour in the edition, or else after
 * the last. A page of the pack that has been left with nothing closes up.
 *
 * `end` is the store's page count before the edition came. Returns whether any page that it had
 * changed places with another. */
bool tsr_edition_order_pages(TsrSequence *sequence, const TsrEdition *edition,
                             const TsrPageMatch *match, size_t end);

#endif
