/* Which pages of the store are an edition's.
 *
 * Pages have no UUIDs, so that packing changes nothing in the author's store, and an order that is
 * written by hand or by release 1.0 packs as well as any. They are known by their levels. */
#ifndef TSR_STORE_PACK_MATCH_H
#define TSR_STORE_PACK_MATCH_H

#include "store/level-files.h"
#include "store/pack/edition.h"

typedef enum {
    TSR_PAGE_APART, /* the player's own, or another pack's */
    TSR_PAGE_OF_PACK,
    TSR_PAGE_OF_LATER_EDITION,
} TsrPageKinship;

typedef struct {
    size_t count;            /* of the store's pages, to the last with a level or a detail */
    TsrPageKinship *kinship; /* of each */
    size_t *in_pack;         /* for each, its page in the edition, or TSR_NO_PAGE */
    size_t *in_store;        /* the other way round */
} TsrPageMatch;

TsrPageMatch tsr_page_match_find(TsrLevelFiles *files, const TsrSequence *sequence,
                                 const TsrEdition *edition);
void tsr_page_match_clear(TsrPageMatch *match);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsrPageMatch, tsr_page_match_clear)

#endif
