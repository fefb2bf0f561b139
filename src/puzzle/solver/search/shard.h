/* The positions seen are hashed into shards, and this is one. A position has at most one entry for
 * each side of the search, which holds its key and the least cost found so far.
 *
 * Slots come in lines. An entry is in the first slot that was free, from the start of its home line
 * on, so most are found in that line. */
#ifndef TSR_SOLVER_SEARCH_SHARD_H
#define TSR_SOLVER_SEARCH_SHARD_H

#include "puzzle/solver/positions/entry.h"

enum {
    TSR_SHARD_BITS = 4, /* few enough that large shards are mostly in huge pages */
    TSR_SHARDS = 1 << TSR_SHARD_BITS,
    TSR_LINE = 8, /* slots: a cache line, where entries are one word */
};

/* It starts zeroed, and must grow before anything is looked up in it. */
typedef struct {
    uint64_t *slots;
    size_t lines;
    size_t count; /* of entries */
} TsrShard;

void tsr_shard_clear(TsrShard *shard, unsigned words);

/* The lines that the shard with this index needs in order to take `more` entries: never none. */
size_t tsr_shard_lines_for(const TsrShard *shard, unsigned index, size_t more);

/* False, with the shard unchanged, if there is no memory. */
bool tsr_shard_grow(TsrShard *shard, size_t lines, unsigned words);

/* The cost at which a side has reached the key's position, or G_MAXUINT. */
unsigned tsr_shards_cost(const TsrShard *shards, const uint64_t *key, TsrSide side, unsigned words);

TSR_SPECIALIZED unsigned tsr_entry_shard(const uint64_t *entry, unsigned words)
{
    return (unsigned)(tsr_entry_hash(entry, words) >> (64 - TSR_SHARD_BITS));
}

/* Lines are in the order of their hashes, so growing reads and writes memory in order. */
TSR_SPECIALIZED size_t tsr_shard_home_index(const TsrShard *shard, const uint64_t *entry,
                                            unsigned words)
{
    uint64_t fraction = (uint32_t)(tsr_entry_hash(entry, words) >> (32 - TSR_SHARD_BITS));
    return (fraction * shard->lines) >> 32U;
}

TSR_SPECIALIZED uint64_t *tsr_shard_home(const TsrShard *shard, const uint64_t *entry,
                                         unsigned words)
{
    return shard->slots + tsr_shard_home_index(shard, entry, words) * TSR_LINE * words;
}

/* The slot that is `count` on, but no further than the next line. The first follows the last. */
TSR_SPECIALIZED uint64_t *tsr_shard_advance(const TsrShard *shard, uint64_t *slot, size_t count,
                                            unsigned words)
{
    slot += count * words;
    return slot == shard->slots + shard->lines * TSR_LINE * words ? shard->slots : slot;
}

/* The first slot from `slot` on that is empty or has the entry's key. */
TSR_SPECIALIZED uint64_t *tsr_shard_probe(const TsrShard *shard, uint64_t *slot,
                                          const uint64_t *entry, unsigned words)
{
    while (slot[words - 1] && !tsr_entry_same_key(slot, entry, words))
        slot = tsr_shard_advance(shard, slot, 1, words);
    return slot;
}

/* As tsr_shards_cost(), in the key's own shard. */
TSR_SPECIALIZED unsigned tsr_shard_cost(const TsrShard *shard, const uint64_t *key, TsrSide side,
                                        unsigned words)
{
    uint64_t *slot = tsr_shard_probe(shard, tsr_shard_home(shard, key, words), key, words);
    if (slot[words - 1] && tsr_label_side(slot[words - 1]) != side)
        slot = tsr_shard_probe(shard, tsr_shard_advance(shard, slot, 1, words), key, words);
    return slot[words - 1] ? tsr_label_cost(slot[words - 1]) : G_MAXUINT;
}

TSR_SPECIALIZED bool tsr_line_is_full(const uint64_t *line, unsigned words)
{
    return line[TSR_LINE * words - 1] != 0;
}

/* Starts to bring a line from memory. The processor follows a long one by itself. */
TSR_SPECIALIZED void tsr_line_fetch(const uint64_t *line, unsigned words)
{
    for (size_t i = 0; i < MIN(words, 4); i++)
        __builtin_prefetch(line + i * TSR_LINE);
}

#endif
