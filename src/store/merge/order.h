/* Merging three orders of things: of the levels on a page, or of the pages.
 *
 * Two lists can't show which thing was moved: x moving past y is also y moving past x. They do show
 * which pairs changed places. The result has every such change of either side, and only those
 * others that follow from them. So if the sides moved different things, two things that neither
 * moved stay in order, whichever those were; and no order is ever a conflict. */
#ifndef TSR_STORE_MERGE_ORDER_H
#define TSR_STORE_MERGE_ORDER_H

#include "store/merge/values.h"

/* Each list has a pointer once at most, and the result has all that any list has. What only one
 * side has follows its neighbour there. `torn` gets what both sides evidently moved, to different
 * places; that goes where ours has it. */
GPtrArray *tsr_merge_lists(GPtrArray *const lists[TSR_SIDES], GPtrArray *torn);

#endif
