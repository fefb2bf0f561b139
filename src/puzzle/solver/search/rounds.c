#include "puzzle/solver/search/rounds.h"

enum {
    SLICE_BYTES = 128 * 1024, /* the least output that is worth handing to another thread */
    ROUND_BYTES = 8 * 1024 * 1024,
};

static void set_slices(TsrRounds *rounds, size_t slices)
{
    unsigned threads = rounds->plan->threads;
    unsigned most = threads == 1 ? 1 : MIN(threads, TSR_MOST_SLICES / 2) * 2;
    rounds->slices = (unsigned)CLAMP(slices, 1, most);
    for (unsigned i = 0; i < rounds->slices; i++) {
        if (!rounds->expanders[i])
            rounds->expanders[i] = tsr_expander_new(rounds->room, rounds->plan->metric);
    }
}

void tsr_rounds_init(TsrRounds *rounds, const TsrRoom *room, const TsrSearchPlan *plan)
{
    *rounds = (TsrRounds){room, plan, tsr_layout_for(room).words,
                          MIN(ROUND_BYTES, plan->memory / 16) / sizeof(uint64_t)};
    for (unsigned i = 0; i < TSR_SHARDS; i++)
        rounds->shards[i].meeting.cost = G_MAXUINT;
    set_slices(rounds, 1);
}

void tsr_rounds_clear(TsrRounds *rounds)
{
    tsr_pool_free(rounds->pool);
    for (unsigned i = 0; i < TSR_MOST_SLICES; i++)
        tsr_expander_free(rounds->expanders[i]);
    for (unsigned i = 0; i < TSR_SHARDS; i++)
        tsr_shard_clear(&rounds->shards[i], rounds->words);
    tsr_queue_clear(&rounds->queues[TSR_FROM_START]);
    tsr_queue_clear(&rounds->queues[TSR_FROM_GOAL]);
}

bool tsr_rounds_leave_room(const TsrRounds *rounds, uint64_t bytes)
{
    uint64_t words = 0;
    for (unsigned index = 0; index < TSR_SHARDS; index++) {
        words += (uint64_t)rounds->shards[index].capacity * rounds->words;
        for (unsigned i = 0; i < TSR_MOST_SLICES && rounds->expanders[i]; i++)
            words += rounds->expanders[i]->out[index].capacity;
    }
    bytes += words * sizeof(uint64_t) + rounds->queues[0].bytes + rounds->queues[1].bytes;
    /* The rest of the budget is for the room's arrays and the allocator's own waste. */
    return bytes <= rounds->plan->memory - rounds->plan->memory / 32;
}

static void share_out(TsrRounds *rounds, TsrTaskFunc func, unsigned count)
{
    if (rounds->slices > 1 && !rounds->pool)
        rounds->pool = tsr_pool_new(MIN(rounds->plan->threads, TSR_MOST_SLICES));
    tsr_pool_run(rounds->slices > 1 ? rounds->pool : NULL, func, count, rounds);
}

static bool has_all_output(const TsrRounds *rounds)
{
    for (unsigned i = 0; i < rounds->slices; i++) {
        if (rounds->expanders[i]->out_of_memory)
            return false;
    }
    return true;
}

void tsr_rounds_put(TsrRounds *rounds, const TsrTile *position, uint64_t label)
{
    rounds->slices = 1;
    tsr_expander_put(rounds->expanders[0], position, label);
}

/* Chooses each shard's capacity, and returns the most bytes that storing the output may add. */
static uint64_t plan_growth(TsrRounds *rounds)
{
    uint64_t words = 0;
    for (unsigned index = 0; index < TSR_SHARDS; index++) {
        const TsrShard *shard = &rounds->shards[index];
        size_t incoming = 0;
        for (unsigned i = 0; i < rounds->slices; i++)
            incoming += rounds->expanders[i]->out[index].length;
        size_t capacity = incoming ? tsr_shard_capacity_for(shard, index, incoming / rounds->words)
                                   : shard->capacity;
        rounds->capacities[index] = capacity;
        words += (uint64_t)(capacity == shard->capacity ? 0 : capacity) * rounds->words + incoming;
    }
    return words * sizeof(uint64_t);
}

static void fill_shard(uint64_t index, unsigned thread, void *data)
{
    TsrRounds *rounds = data;
    TsrShard *shard = &rounds->shards[index];
    size_t capacity = rounds->capacities[index];
    if (capacity != shard->capacity && !tsr_shard_resize(shard, capacity, rounds->words))
        return;
    for (unsigned i = 0; i < rounds->slices; i++)
        tsr_shard_absorb(shard, &rounds->expanders[i]->out[index], rounds->words);
}

static bool enqueue(TsrRounds *rounds, TsrEntries *entries)
{
    unsigned words = rounds->words;
    for (size_t i = 0; i < entries->length; i += words) {
        const uint64_t *entry = entries->words + i;
        if (!tsr_queue_push(&rounds->queues[tsr_label_side(entry[words - 1])], entry, words))
            return false;
    }
    entries->length = 0;
    return true;
}

bool tsr_rounds_store(TsrRounds *rounds)
{
    bool fits = tsr_rounds_leave_room(rounds, plan_growth(rounds)) && has_all_output(rounds);
    if (fits)
        share_out(rounds, fill_shard, TSR_SHARDS);
    for (unsigned index = 0; fits && index < TSR_SHARDS; index++) {
        fits = rounds->shards[index].capacity == rounds->capacities[index];
        for (unsigned i = 0; fits && i < rounds->slices; i++)
            fits = enqueue(rounds, &rounds->expanders[i]->out[index]);
    }
    return fits;
}

/* Makes some of the side's cheapest entries the input. False if a move on from them could cost more
 * than a label holds. */
static bool choose_input(TsrRounds *rounds, TsrSide side)
{
    const TsrQueue *queue = &rounds->queues[side];
    size_t steps = tsr_most_steps(rounds->room, side);
    size_t most = MAX(rounds->round_words / steps / rounds->words, 1) * rounds->words;
    size_t length;
    rounds->input = tsr_queue_peek(queue, most, &length);
    rounds->input_count = length / rounds->words;
    set_slices(rounds, MIN(length * steps * sizeof(uint64_t) / SLICE_BYTES, rounds->input_count));
    return queue->cost + TSR_BOARD_MAX_SIDE <= TSR_MAX_COST;
}

static const uint64_t *slice_start(const TsrRounds *rounds, uint64_t slice)
{
    return rounds->input + rounds->input_count * slice / rounds->slices * rounds->words;
}

static void expand_slice(uint64_t slice, unsigned thread, void *data)
{
    const TsrRounds *rounds = data;
    const uint64_t *end = slice_start(rounds, slice + 1);
    for (const uint64_t *entry = slice_start(rounds, slice); entry < end; entry += rounds->words)
        tsr_expander_expand(rounds->expanders[slice], entry, !rounds->has_goals);
}

bool tsr_rounds_expand(TsrRounds *rounds, TsrSide side)
{
    TsrQueue *queue = &rounds->queues[side];
    if (!choose_input(rounds, side))
        return false;
    share_out(rounds, expand_slice, rounds->slices);
    tsr_queue_drop(queue, rounds->input_count * rounds->words);
    if (!tsr_rounds_store(rounds))
        return false;
    tsr_queue_advance(queue);
    return true;
}

static void copy_slice(uint64_t slice, unsigned thread, void *data)
{
    const TsrRounds *rounds = data;
    const uint64_t *end = slice_start(rounds, slice + 1);
    for (const uint64_t *entry = slice_start(rounds, slice); entry < end; entry += rounds->words)
        tsr_expander_put_entry(rounds->expanders[slice], entry);
}

static void drop_repeats(uint64_t index, unsigned thread, void *data)
{
    const TsrRounds *rounds = data;
    for (unsigned i = 0; i < rounds->slices; i++)
        tsr_shard_sift(&rounds->shards[index], &rounds->expanders[i]->out[index], rounds->words);
}

static void keep_meetings(uint64_t index, unsigned thread, void *data)
{
    const TsrRounds *rounds = data;
    for (unsigned i = 0; i < rounds->slices; i++)
        tsr_shard_keep_meetings(&rounds->shards[index], &rounds->expanders[i]->out[index],
                                rounds->meeting_cost, !rounds->has_goals, rounds->words);
}

static bool move_output(TsrRounds *rounds, TsrEntries *to)
{
    for (unsigned index = 0; index < TSR_SHARDS; index++) {
        for (unsigned i = 0; i < rounds->slices; i++) {
            if (!tsr_entries_move(to, &rounds->expanders[i]->out[index]))
                return false;
        }
    }
    return true;
}

bool tsr_rounds_find_meetings(TsrRounds *rounds, TsrSide side, bool look_ahead, unsigned cost,
                              TsrEntries *meetings)
{
    TsrQueue *queue = &rounds->queues[side];
    if (!choose_input(rounds, side))
        return false;
    share_out(rounds, look_ahead ? expand_slice : copy_slice, rounds->slices);
    tsr_queue_drop(queue, rounds->input_count * rounds->words);
    tsr_queue_advance(queue);
    rounds->meeting_cost = cost;
    if (look_ahead)
        share_out(rounds, drop_repeats, TSR_SHARDS);
    share_out(rounds, keep_meetings, TSR_SHARDS);
    return has_all_output(rounds) && move_output(rounds, meetings);
}
