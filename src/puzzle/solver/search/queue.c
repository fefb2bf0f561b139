#include "puzzle/solver/search/queue.h"

#include <string.h>

#include "base/pages.h"

/* In words. A bucket's segments grow with it, so that small searches take little memory. */
enum {
    SMALLEST_SEGMENT = 2 * TSR_MAX_WORDS,
    LARGEST_SEGMENT = ((2 << 20) - sizeof(TsrSegment)) / sizeof(uint64_t),
};

static size_t segment_bytes(size_t capacity)
{
    return sizeof(TsrSegment) + capacity * sizeof(uint64_t);
}

static void free_first_segment(TsrQueue *queue, TsrBucket *bucket)
{
    TsrSegment *segment = bucket->first;
    bucket->first = segment->next;
    if (!bucket->first)
        bucket->last = NULL;
    queue->bytes -= segment_bytes(segment->capacity);
    tsr_pages_free(segment, segment_bytes(segment->capacity));
}

void tsr_queue_clear(TsrQueue *queue)
{
    for (size_t i = 0; i < G_N_ELEMENTS(queue->buckets); i++) {
        while (queue->buckets[i].first)
            free_first_segment(queue, &queue->buckets[i]);
    }
}

static bool add_segment(TsrQueue *queue, TsrBucket *bucket)
{
    size_t capacity = CLAMP(bucket->length / 2, SMALLEST_SEGMENT, LARGEST_SEGMENT);
    TsrSegment *segment = tsr_pages_new(segment_bytes(capacity));
    if (!segment)
        return false;
    segment->capacity = capacity;
    *(bucket->last ? &bucket->last->next : &bucket->first) = segment;
    bucket->last = segment;
    queue->bytes += segment_bytes(capacity);
    return true;
}

size_t tsr_queue_push(TsrQueue *queue, const uint64_t *entries, size_t length, unsigned words)
{
    uint64_t label = entries[words - 1] & TSR_LABEL_MASK;
    TsrBucket *bucket = &queue->buckets[tsr_label_cost(label) % TSR_BOARD_MAX_SIDE];
    bool fits = bucket->last && bucket->last->length + words <= bucket->last->capacity;
    if (!fits && !add_segment(queue, bucket))
        return 0;
    TsrSegment *segment = bucket->last;
    length = MIN(length, segment->capacity - segment->length);
    size_t run = words;
    while (run + words <= length && (entries[run + words - 1] & TSR_LABEL_MASK) == label)
        run += words;
    memcpy(segment->words + segment->length, entries, run * sizeof *entries);
    segment->length += run;
    bucket->length += run;
    queue->length += run;
    return run;
}

const uint64_t *tsr_queue_peek(const TsrQueue *queue, size_t most, size_t *length)
{
    const TsrSegment *segment = queue->buckets[queue->cost % TSR_BOARD_MAX_SIDE].first;
    *length = MIN(segment->length - segment->taken, most);
    return segment->words + segment->taken;
}

void tsr_queue_drop(TsrQueue *queue, size_t length)
{
    TsrBucket *bucket = &queue->buckets[queue->cost % TSR_BOARD_MAX_SIDE];
    bucket->first->taken += length;
    bucket->length -= length;
    queue->length -= length;
    if (bucket->first->taken == bucket->first->length)
        free_first_segment(queue, bucket);
}

void tsr_queue_advance(TsrQueue *queue)
{
    while (queue->length > 0 && tsr_queue_front_length(queue) == 0)
        queue->cost++;
}

size_t tsr_queue_front_length(const TsrQueue *queue)
{
    return queue->buckets[queue->cost % TSR_BOARD_MAX_SIDE].length;
}
