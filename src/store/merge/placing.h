/* Where each level and each page stands in the merged sequence. */
#ifndef TSR_STORE_MERGE_PLACING_H
#define TSR_STORE_MERGE_PLACING_H

#include "store/merge/matching.h"

typedef struct {
    GPtrArray *pages;       /* of TsrMergePage, in order */
    GPtrArray *torn_pages;  /* those that each side moved to another place */
    GPtrArray *torn_levels; /* likewise, within one page */
    GPtrArray *surplus;     /* of TsrSurplus */
} TsrPlacing;

typedef struct {
    TsrMergeLevel *level;
    const TsrMergePage *full;
} TsrSurplus;

/* Also fills in what the pages and levels of `matching` say of the result. */
TsrPlacing tsr_placing_make(TsrMatching *matching, TsrSide favoured);
void tsr_placing_clear(TsrPlacing *placing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsrPlacing, tsr_placing_clear)

#endif
