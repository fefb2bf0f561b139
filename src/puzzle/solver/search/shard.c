#include "puzzle/solver/search/shard.h"

#include "base/pages.h"

enum {
    /* Probes start at a multiple of this many slots: one cache line, where entries are one word. */
    LINE = 8,
    /* So many entries' lines are fetched at once, so that the cache misses overlap. */
    LOOKAHEAD = 32,
};

/* Slots are in the order of their hashes, so resizing reads and writes memory in order. */
TSR_HOT uint64_t *home_of(const TsrShard *shard, const uint64_t *entry, unsigned words)
{
    uint64_t fraction = (tsr_entry_hash(entry, words) << TSR_SHARD_BITS) >> 32U;
    return shard->slots + ((fraction * shard->capacity) >> 32U) / LINE * LINE * words;
}

TSR_HOT uint64_t *slot_after(const TsrShard *shard, uint64_t *slot, unsigned words)
{
    slot += words;
    return slot == shard->slots + shard->capacity * words ? shard->slots : slot;
}

/* The first slot from `slot` on that is empty or has the entry's key. */
TSR_HOT uint64_t *probe(const TsrShard *shard, uint64_t *slot, const uint64_t *entry,
                        unsigned words)
{
    while (slot[words - 1] && !tsr_entry_same_key(slot, entry, words))
        slot = slot_after(shard, slot, words);
    return slot;
}

void tsr_shard_clear(TsrShard *shard, unsigned words)
{
    tsr_pages_free(shard->slots, shard->capacity * words * sizeof(uint64_t));
}

size_t tsr_shard_capacity_for(const TsrShard *shard, unsigned index, size_t more)
{
    /* Shards start at different sizes and so grow at different times: memory rises smoothly, and
     * no round waits for them all. */
    size_t capacity = MAX(shard->capacity, (TSR_SHARDS + index) / 4 * LINE);
    while ((shard->count + more) * 20 > capacity * 17)
        capacity += capacity < (1U << 17U) ? capacity : capacity / 2 / LINE * LINE;
    return capacity;
}

TSR_HOT void move_entries(const TsrShard *from, TsrShard *to, unsigned words)
{
    for (size_t i = 0; i < from->capacity; i++) {
        const uint64_t *entry = from->slots + i * words;
        if (!entry[words - 1])
            continue;
        uint64_t *slot = home_of(to, entry, words);
        while (slot[words - 1])
            slot = slot_after(to, slot, words);
        tsr_entry_copy(slot, entry, words);
    }
}

bool tsr_shard_resize(TsrShard *shard, size_t capacity, unsigned words)
{
    TsrShard larger = {.capacity = capacity};
    if (capacity > MIN(UINT32_MAX, SIZE_MAX / sizeof(uint64_t) / words))
        return false;
    larger.slots = tsr_pages_new(capacity * words * sizeof(uint64_t));
    if (!larger.slots)
        return false;
    if (words == 1)
        move_entries(shard, &larger, 1);
    else
        move_entries(shard, &larger, words);
    tsr_shard_clear(shard, words);
    shard->slots = larger.slots;
    shard->capacity = capacity;
    return true;
}

static void meet(TsrShard *shard, const uint64_t *entry, uint64_t other_label, unsigned words)
{
    unsigned cost = tsr_label_cost(entry[words - 1]) + tsr_label_cost(other_label);
    if (cost < shard->meeting.cost) {
        shard->meeting.cost = cost;
        tsr_entry_copy(shard->meeting.entry, entry, words);
    }
}

/* Returns whether the entry was new or cheaper. */
TSR_HOT bool add(TsrShard *shard, uint64_t *slot, const uint64_t *entry, unsigned words)
{
    uint64_t label = entry[words - 1];
    uint64_t *own = NULL;
    for (slot = probe(shard, slot, entry, words); slot[words - 1];
         slot = probe(shard, slot_after(shard, slot, words), entry, words)) {
        if (tsr_label_side(slot[words - 1]) != tsr_label_side(label))
            meet(shard, entry, slot[words - 1], words);
        else if (slot[words - 1] <= label)
            return false;
        else
            own = slot;
    }
    shard->count += !own;
    tsr_entry_copy(own ? own : slot, entry, words);
    return true;
}

/* Whether the line has the one-word entry, at no more than its cost. Most entries are such
 * repeats, and this finds them without a branch to mispredict. */
TSR_HOT bool is_repeat(const uint64_t *line, uint64_t entry)
{
    const uint64_t key_and_side = TSR_KEY_MASK | UINT64_C(1) << TSR_LABEL_SHIFT;
    uint64_t found = 0;
#pragma GCC unroll 8
    for (unsigned i = LINE; i-- > 0;)
        found = (line[i] ^ entry) & key_and_side ? found : line[i];
    return found - 1 < entry;
}

/* It also fetches the lines that the rest need. */
void tsr_shard_sift(const TsrShard *shard, TsrEntries *entries, unsigned words)
{
    if (words > 1 || shard->count == 0)
        return;
    uint64_t *all = entries->words;
    size_t count = entries->length;
    const uint64_t *homes[LOOKAHEAD];
    size_t kept = 0;
    for (size_t i = 0; i < count + LOOKAHEAD; i++) {
        const uint64_t **home = &homes[i % LOOKAHEAD];
        if (i >= LOOKAHEAD) {
            uint64_t entry = all[i - LOOKAHEAD];
            all[kept] = entry;
            size_t is_kept = !is_repeat(*home, entry);
            kept += is_kept;
            __builtin_prefetch(*home + is_kept * LINE);
        }
        if (i < count) {
            *home = home_of(shard, &all[i], 1);
            __builtin_prefetch(*home);
        }
    }
    entries->length = kept;
}

TSR_HOT void absorb(TsrShard *shard, TsrEntries *entries, unsigned words)
{
    uint64_t *kept = entries->words;
    const uint64_t *end = entries->words + entries->length;
    for (const uint64_t *entry = entries->words; entry < end; entry += words) {
        if (words > 1 && end - entry > (ptrdiff_t)(LOOKAHEAD * (size_t)words))
            __builtin_prefetch(home_of(shard, entry + (size_t)LOOKAHEAD * words, words));
        if (add(shard, home_of(shard, entry, words), entry, words)) {
            tsr_entry_copy(kept, entry, words);
            kept += words;
        }
    }
    entries->length = (size_t)(kept - entries->words);
}

void tsr_shard_absorb(TsrShard *shard, TsrEntries *entries, unsigned words)
{
    if (entries->length == 0)
        return;
    tsr_shard_sift(shard, entries, words);
    if (words == 1)
        absorb(shard, entries, 1);
    else
        absorb(shard, entries, words);
}

TSR_HOT unsigned cost_in(const TsrShard *shard, const uint64_t *entry, TsrSide side, unsigned words)
{
    if (shard->count == 0)
        return G_MAXUINT;
    uint64_t *slot = probe(shard, home_of(shard, entry, words), entry, words);
    if (slot[words - 1] && tsr_label_side(slot[words - 1]) != side)
        slot = probe(shard, slot_after(shard, slot, words), entry, words);
    return slot[words - 1] ? tsr_label_cost(slot[words - 1]) : G_MAXUINT;
}

TSR_HOT void keep_meetings(const TsrShard *shard, TsrEntries *entries, unsigned cost,
                           bool keep_goals, unsigned words)
{
    uint64_t *kept = entries->words;
    const uint64_t *end = entries->words + entries->length;
    for (const uint64_t *entry = entries->words; entry < end; entry += words) {
        if (shard->count > 0 && end - entry > (ptrdiff_t)(LOOKAHEAD * (size_t)words))
            __builtin_prefetch(home_of(shard, entry + (size_t)LOOKAHEAD * words, words));
        uint64_t label = entry[words - 1];
        uint64_t rest = cost_in(shard, entry, !tsr_label_side(label), words);
        if ((keep_goals && tsr_label_side(label) == TSR_FROM_GOAL) ||
            tsr_label_cost(label) + rest == cost) {
            tsr_entry_copy(kept, entry, words);
            kept += words;
        }
    }
    entries->length = (size_t)(kept - entries->words);
}

void tsr_shard_keep_meetings(const TsrShard *shard, TsrEntries *entries, unsigned cost,
                             bool keep_goals, unsigned words)
{
    if (entries->length == 0)
        return;
    if (words == 1)
        keep_meetings(shard, entries, cost, keep_goals, 1);
    else
        keep_meetings(shard, entries, cost, keep_goals, words);
}

unsigned tsr_shards_cost(const TsrShard *shards, const uint64_t *entry, TsrSide side,
                         unsigned words)
{
    return cost_in(&shards[tsr_entry_shard(entry, words)], entry, side, words);
}
