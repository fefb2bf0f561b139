#include "puzzle/solver/search/absorb.h"

#include "puzzle/solver/search/absorb-avx2.h"

enum {
    LOOKAHEAD = 256, /* pairs whose lines are fetched together, so that the cache misses overlap */
    CACHED_LINES = 512, /* shards this small are in a cache already */
};

/* Fetches every line that the first few pairs can need, and returns where those pairs end. */
TSR_SPECIALIZED const uint64_t *fetch_ahead(const TsrShard *shard, const uint64_t *pair,
                                            const uint64_t *end, unsigned words)
{
    if (shard->lines * words <= CACHED_LINES)
        return end;
    uint64_t *lines[LOOKAHEAD];
    size_t count = 0;
    for (; count < LOOKAHEAD && pair < end; pair += 2 * (size_t)words) {
        lines[count] = tsr_shard_home(shard, pair, words);
        tsr_line_fetch(lines[count++], words);
    }
    while (count > 0) {
        size_t full = 0;
        for (size_t i = 0; i < count; i++) {
            bool is_full = tsr_line_is_full(lines[i], words);
            lines[full] = tsr_shard_advance(shard, lines[i], (size_t)is_full * TSR_LINE, words);
            tsr_line_fetch(lines[full], words);
            full += is_full;
        }
        count = full;
    }
    return pair;
}

static void meet(TsrMeeting *meeting, const uint64_t *packed, uint64_t other_label, unsigned words)
{
    unsigned cost = tsr_label_cost(packed[words - 1]) + tsr_label_cost(other_label);
    if (cost < meeting->cost) {
        meeting->cost = cost;
        tsr_entry_copy(meeting->packed, packed, words);
    }
}

/* Returns whether the pair was new or cheaper. */
TSR_SPECIALIZED bool add(TsrShard *shard, TsrMeeting *meeting, const uint64_t *pair, unsigned words)
{
    uint64_t label = pair[words - 1];
    uint64_t *own = NULL;
    uint64_t *slot = tsr_shard_probe(shard, tsr_shard_home(shard, pair, words), pair, words);
    while (slot[words - 1]) {
        if (tsr_label_side(slot[words - 1]) != tsr_label_side(label))
            meet(meeting, pair + words, slot[words - 1], words);
        else if (slot[words - 1] <= label)
            return false;
        else
            own = slot;
        slot = tsr_shard_probe(shard, tsr_shard_advance(shard, slot, 1, words), pair, words);
    }
    shard->count += !own;
    tsr_entry_copy(own ? own : slot, pair, words);
    return true;
}

/* With `settled`, the kernel has been over the pairs, and fetched the lines of those it left. */
TSR_SPECIALIZED void absorb(TsrShard *shard, TsrMeeting *meeting, TsrEntries *pairs, bool settled,
                            unsigned words)
{
    uint64_t *kept = pairs->words;
    const uint64_t *end = pairs->words + pairs->length;
    for (const uint64_t *pair = kept, *fetched = kept; pair < end; pair += 2 * (size_t)words) {
        if (!settled && pair == fetched)
            fetched = fetch_ahead(shard, pair, end, words);
        bool added = settled && !pair[0] ? pair[1] != 0 : add(shard, meeting, pair, words);
        tsr_entry_copy(kept, pair + words, words);
        kept += (size_t)added * words;
    }
    pairs->length = (size_t)(kept - pairs->words);
}

void tsr_absorb(TsrShard *shard, TsrMeeting *meeting, TsrEntries *pairs, unsigned words)
{
    if (pairs->length == 0)
        return;
    TsrShard copy = *shard; /* since neighbouring shards share a cache line */
    if (TSR_CAN_RUN(TSR_KERNELS_AVX2) && words == 1 && tsr_absorb_avx2(&copy, pairs))
        absorb(&copy, meeting, pairs, true, 1);
    else
        TSR_BY_WIDTH(words, absorb, &copy, meeting, pairs, false);
    shard->count = copy.count;
}

/* Which repeats were sifted out depends on where the entries lie, and so on the threads and the
 * kernels. Dropping the rest here keeps that out of the choice of solution. */
TSR_SPECIALIZED bool is_wanted(const TsrShard *shard, const uint64_t *pair, TsrWanted wanted,
                               unsigned words)
{
    TsrSide side = tsr_label_side(pair[words - 1]);
    uint64_t cost = tsr_label_cost(pair[words - 1]);
    bool meets = (wanted.with_goals && side == TSR_FROM_GOAL) ||
                 cost + tsr_shard_cost(shard, pair, !side, words) == wanted.cost;
    return meets && (!wanted.only_new || cost < tsr_shard_cost(shard, pair, side, words));
}

TSR_SPECIALIZED void keep_meetings(const TsrShard *shard, TsrEntries *pairs, TsrWanted wanted,
                                   unsigned words)
{
    uint64_t *kept = pairs->words;
    const uint64_t *end = pairs->words + pairs->length;
    for (const uint64_t *pair = kept, *fetched = kept; pair < end; pair += 2 * (size_t)words) {
        if (pair == fetched)
            fetched = fetch_ahead(shard, pair, end, words);
        if (is_wanted(shard, pair, wanted, words)) {
            tsr_entry_copy(kept, pair + words, words);
            kept += words;
        }
    }
    pairs->length = (size_t)(kept - pairs->words);
}

void tsr_keep_meetings(const TsrShard *shard, TsrEntries *pairs, TsrWanted wanted, unsigned words)
{
    if (pairs->length > 0)
        TSR_BY_WIDTH(words, keep_meetings, shard, pairs, wanted);
}
