/* The entries that one side of the search has yet to expand, cheapest first. */
#ifndef TSR_SOLVER_SEARCH_QUEUE_H
#define TSR_SOLVER_SEARCH_QUEUE_H

#include "puzzle/solver/positions/entry.h"

/* Entries of one cost. */
typedef struct TsrSegment {
    struct TsrSegment *next;
    size_t taken, length, capacity; /* in words */
    uint64_t words[];
} TsrSegment;

typedef struct {
    TsrSegment *first, *last;
    size_t length; /* in words */
} TsrBucket;

/* No move costs as much as the side of a board, so that many buckets can serve in a ring. */
typedef struct {
    TsrBucket buckets[TSR_BOARD_MAX_SIDE];
    unsigned cost; /* every cheaper entry has been expanded */
    size_t length; /* in words */
    size_t bytes;
} TsrQueue;

void tsr_queue_clear(TsrQueue *queue);

/* Adds the first of `length` words of entries, and perhaps some after it that have the same label.
 * Returns how many words it added, which is 0 only if there is no memory. */
size_t tsr_queue_push(TsrQueue *queue, const uint64_t *entries, size_t length, unsigned words);

/* The first of the cheapest entries, and how many words of them follow, up to `most`. */
const uint64_t *tsr_queue_peek(const TsrQueue *queue, size_t most, size_t *length);

/* Drops what tsr_queue_peek() gave. */
void tsr_queue_drop(TsrQueue *queue, size_t length);

/* Raises the queue's cost to that of its cheapest entry, if it has one. */
void tsr_queue_advance(TsrQueue *queue);

/* How many words of entries have the queue's cost. */
size_t tsr_queue_front_length(const TsrQueue *queue);

#endif
