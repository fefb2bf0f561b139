#include "puzzle/solver/search/rounds.h"

enum {
    SLICE_BYTES = 128 * 1024, /* the least output that is worth handing to another thread */
    ROUND_BYTES = 8 * 1024 * 1024,
};

static void set_slices(TsrRounds *rounds, size_t slices)
{
    unsigned threads = rounds->plan->threads;
    unsigned most = threads == 1 ? 1 : MIN(threads, TSR_MOST_SLICES / 2) * 2;
    rounds->slice_count = (unsigned)CLAMP(slices, 1, most);
    for (unsigned i = 0; i < rounds->slice_count; i++) {
        if (!rounds->slices[i])
            rounds->slices[i] = tsr_slice_new(&rounds->keys, rounds->plan->metric, rounds->shards);
    }
}

void tsr_rounds_init(TsrRounds *rounds, const TsrRoom *room, const TsrSearchPlan *plan)
{
    *rounds = (TsrRounds){room, plan};
    tsr_keys_init(&rounds->keys, room);
    rounds->words = rounds->keys.layout.words;
    rounds->round_words = MIN(ROUND_BYTES, plan->memory / 32) / sizeof(uint64_t);
    for (unsigned i = 0; i < TSR_SHARDS; i++)
        rounds->meetings[i].cost = G_MAXUINT;
    set_slices(rounds, 1);
}

void tsr_rounds_clear(TsrRounds *rounds)
{
    tsr_pool_free(rounds->pool);
    for (unsigned i = 0; i < TSR_MOST_SLICES; i++)
        tsr_slice_free(rounds->slices[i]);
    for (unsigned i = 0; i < TSR_SHARDS; i++)
        tsr_shard_clear(&rounds->shards[i], rounds->words);
    tsr_queue_clear(&rounds->queues[TSR_FROM_START]);
    tsr_queue_clear(&rounds->queues[TSR_FROM_GOAL]);
    tsr_keys_clear(&rounds->keys);
}

bool tsr_rounds_leave_room(const TsrRounds *rounds, uint64_t bytes)
{
    uint64_t words = 0;
    for (unsigned i = 0; i < TSR_SHARDS; i++)
        words += (uint64_t)rounds->shards[i].lines * TSR_LINE * rounds->words;
    for (unsigned i = 0; i < TSR_MOST_SLICES && rounds->slices[i]; i++)
        words += tsr_slice_words(rounds->slices[i]);
    bytes += words * sizeof(uint64_t) + rounds->queues[0].bytes + rounds->queues[1].bytes;
    /* The rest of the budget is for the room's arrays and the allocator's own waste. */
    return bytes <= rounds->plan->memory - rounds->plan->memory / 32;
}

static void share_out(TsrRounds *rounds, TsrTaskFunc func, unsigned count)
{
    if (rounds->slice_count > 1 && !rounds->pool)
        rounds->pool = tsr_pool_new(MIN(rounds->plan->threads, TSR_MOST_SLICES));
    tsr_pool_run(rounds->slice_count > 1 ? rounds->pool : NULL, func, count, rounds);
}

static bool has_all_output(const TsrRounds *rounds)
{
    for (unsigned i = 0; i < rounds->slice_count; i++) {
        if (rounds->slices[i]->out_of_memory)
            return false;
    }
    return true;
}

void tsr_rounds_put(TsrRounds *rounds, const TsrTile *position, uint64_t label)
{
    rounds->slice_count = 1;
    tsr_slice_put(rounds->slices[0], position, label);
}

/* Chooses each shard's size, and returns the most bytes that storing the output may add. */
static uint64_t plan_growth(TsrRounds *rounds)
{
    uint64_t words = 0;
    for (unsigned index = 0; index < TSR_SHARDS; index++) {
        const TsrShard *shard = &rounds->shards[index];
        size_t incoming = 0; /* words of keys */
        for (unsigned i = 0; i < rounds->slice_count; i++)
            incoming += rounds->slices[i]->out[index].length / 2;
        size_t lines = tsr_shard_lines_for(shard, index, incoming / rounds->words);
        rounds->lines[index] = lines;
        words +=
            (uint64_t)(lines == shard->lines ? 0 : lines) * TSR_LINE * rounds->words + incoming;
    }
    return words * sizeof(uint64_t);
}

static void fill_shard(uint64_t index, unsigned thread, void *data)
{
    TsrRounds *rounds = data;
    TsrShard *shard = &rounds->shards[index];
    size_t lines = rounds->lines[index];
    if (lines != shard->lines && !tsr_shard_grow(shard, lines, rounds->words))
        return;
    for (unsigned i = 0; i < rounds->slice_count; i++)
        tsr_absorb(shard, &rounds->meetings[index], &rounds->slices[i]->out[index], rounds->words);
}

static bool enqueue(TsrRounds *rounds, TsrEntries *entries)
{
    unsigned words = rounds->words;
    for (size_t i = 0; i < entries->length;) {
        const uint64_t *first = entries->words + i;
        TsrQueue *queue = &rounds->queues[tsr_label_side(first[words - 1])];
        size_t pushed = tsr_queue_push(queue, first, entries->length - i, words);
        if (pushed == 0)
            return false;
        i += pushed;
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
        fits = rounds->shards[index].lines == rounds->lines[index];
        for (unsigned i = 0; fits && i < rounds->slice_count; i++)
            fits = enqueue(rounds, &rounds->slices[i]->out[index]);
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
    rounds->expansion = rounds->has_goals ? TSR_EXPAND_MOVES : TSR_EXPAND_AND_SPOT_WINS;
    set_slices(rounds, MIN(length * steps * sizeof(uint64_t) / SLICE_BYTES, rounds->input_count));
    return queue->cost + TSR_BOARD_MAX_SIDE <= TSR_MAX_COST;
}

static void expand_slice(uint64_t slice, unsigned thread, void *data)
{
    const TsrRounds *rounds = data;
    size_t first = rounds->input_count * slice / rounds->slice_count;
    size_t end = rounds->input_count * (slice + 1) / rounds->slice_count;
    tsr_slice_expand(rounds->slices[slice], rounds->input + first * rounds->words, end - first,
                     rounds->expansion, rounds->meeting_cost > 0 && rounds->has_goals);
}

bool tsr_rounds_expand(TsrRounds *rounds, TsrSide side)
{
    TsrQueue *queue = &rounds->queues[side];
    if (!choose_input(rounds, side))
        return false;
    share_out(rounds, expand_slice, rounds->slice_count);
    tsr_queue_drop(queue, rounds->input_count * rounds->words);
    if (!tsr_rounds_store(rounds))
        return false;
    tsr_queue_advance(queue);
    return true;
}

static void keep_meetings(uint64_t index, unsigned thread, void *data)
{
    const TsrRounds *rounds = data;
    TsrWanted wanted = {rounds->meeting_cost, .with_goals = !rounds->has_goals,
                        .only_new = rounds->expansion != TSR_EXPAND_NOTHING};
    for (unsigned i = 0; i < rounds->slice_count; i++)
        tsr_keep_meetings(&rounds->shards[index], &rounds->slices[i]->out[index], wanted,
                          rounds->words);
}

static bool move_output(TsrRounds *rounds, TsrEntries *to)
{
    for (unsigned index = 0; index < TSR_SHARDS; index++) {
        for (unsigned i = 0; i < rounds->slice_count; i++) {
            if (!tsr_entries_move(to, &rounds->slices[i]->out[index]))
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
    rounds->meeting_cost = cost;
    if (!look_ahead)
        rounds->expansion = TSR_EXPAND_NOTHING;
    share_out(rounds, expand_slice, rounds->slice_count);
    tsr_queue_drop(queue, rounds->input_count * rounds->words);
    tsr_queue_advance(queue);
    share_out(rounds, keep_meetings, TSR_SHARDS);
    return has_all_output(rounds) && move_output(rounds, meetings);
}
