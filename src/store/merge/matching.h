/* Which pages and levels of three versions of a sequence are the same ones. */
#ifndef TSR_STORE_MERGE_MATCHING_H
#define TSR_STORE_MERGE_MATCHING_H

#include "store/format/sequence.h"
#include "store/merge/values.h"

/* A page's detail that lists the levels which a merge put there for want of room. */
#define TSR_SURPLUS "surplus"

typedef struct {
    size_t key;
    /* On each side: its TsrMergeLevel, and its details but for the surplus. NULL where that side
     * has no such page. */
    GPtrArray *levels[TSR_SIDES];
    json_t *details[TSR_SIDES];
    bool is_parted;   /* the other side began another page under its number */
    size_t index;     /* in the result */
    GPtrArray *shown; /* its TsrMergeLevel in the result */
} TsrMergePage;

typedef struct {
    const char *entry;             /* what the sequence calls it */
    TsrMergePage *page[TSR_SIDES]; /* NULL for none; the first, if it is placed twice */
    bool was_surplus[TSR_SIDES];
    /* In the result. */
    TsrMergePage *home;
    bool is_surplus;
    bool is_disputed;
} TsrMergeLevel;

typedef struct {
    GPtrArray *pages;            /* every TsrMergePage */
    GPtrArray *levels;           /* every TsrMergeLevel */
    GPtrArray *order[TSR_SIDES]; /* each side's pages */
    size_t next_key;
} TsrMatching;

/* It borrows from the sequences. */
TsrMatching *tsr_matching_new(TsrSequence *const sequences[TSR_SIDES]);
void tsr_matching_free(TsrMatching *matching);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrMatching, tsr_matching_free)

/* A page that no side has, with a key of its own. */
TsrMergePage *tsr_matching_add_page(TsrMatching *matching);

#endif
