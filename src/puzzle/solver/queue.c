#include "puzzle/solver/queue.h"

#include "base/pages.h"

/* In words. A bucket's batches grow with it, so that small searches take little memory. */
enum {
    SMALLEST_BATCH = 2 * TSR_MAX_WORDS,
    LARGEST_BATCH = ((2 << 20) - sizeof(TsrBatch)) / sizeof(uint64_t),
};

static size_t batch_bytes(size_t capacity)
{
    return sizeof(TsrBatch) + capacity * sizeof(uint64_t);
}

static void free_first_batch(TsrQueue *queue, TsrBucket *bucket)
{
    TsrBatch *batch = bucket->first;
    bucket->first = batch->next;
    if (!bucket->first)
        bucket->last = NULL;
    queue->bytes -= batch_bytes(batch->capacity);
    tsr_pages_free(batch, batch_bytes(batch->capacity));
}

void tsr_queue_clear(TsrQueue *queue)
{
    for (size_t i = 0; i < G_N_ELEMENTS(queue->buckets); i++) {
        while (queue->buckets[i].first)
            free_first_batch(queue, &queue->buckets[i]);
    }
}

static bool add_batch(TsrQueue *queue, TsrBucket *bucket)
{
    size_t capacity = CLAMP(bucket->length / 2, SMALLEST_BATCH, LARGEST_BATCH);
    TsrBatch *batch = tsr_pages_new(batch_bytes(capacity));
    if (!batch)
        return false;
    batch->capacity = capacity;
    *(bucket->last ? &bucket->last->next : &bucket->first) = batch;
    bucket->last = batch;
    queue->bytes += batch_bytes(capacity);
    return true;
}

bool tsr_queue_push(TsrQueue *queue, const uint64_t *entry, unsigned words)
{
    TsrBucket *bucket = &queue->buckets[tsr_label_cost(entry[words - 1]) % TSR_BOARD_MAX_SIDE];
    bool fits = bucket->last && bucket->last->length + words <= bucket->last->capacity;
    if (!fits && !add_batch(queue, bucket))
        return false;
    tsr_entry_copy(bucket->last->words + bucket->last->length, entry, words);
    bucket->last->length += words;
    bucket->length += words;
    queue->length += words;
    return true;
}

const uint64_t *tsr_queue_peek(const TsrQueue *queue, size_t most, size_t *length)
{
    const TsrBatch *batch = queue->buckets[queue->cost % TSR_BOARD_MAX_SIDE].first;
    *length = MIN(batch->length - batch->taken, most);
    return batch->words + batch->taken;
}

void tsr_queue_drop(TsrQueue *queue, size_t length)
{
    TsrBucket *bucket = &queue->buckets[queue->cost % TSR_BOARD_MAX_SIDE];
    bucket->first->taken += length;
    bucket->length -= length;
    queue->length -= length;
    if (bucket->first->taken == bucket->first->length)
        free_first_batch(queue, bucket);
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
