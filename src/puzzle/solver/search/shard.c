#include "puzzle/solver/search/shard.h"

#include "base/pages.h"

enum {
    FULLEST_PERCENT = 80,     /* past this, runs of full lines lengthen steeply */
    DOUBLING_LINES = 1 << 14, /* a larger shard grows by half */
};

static size_t bytes_of(size_t lines, unsigned words)
{
    return lines * TSR_LINE * words * sizeof(uint64_t);
}

void tsr_shard_clear(TsrShard *shard, unsigned words)
{
    tsr_pages_free(shard->slots, bytes_of(shard->lines, words));
}

size_t tsr_shard_lines_for(const TsrShard *shard, unsigned index, size_t more)
{
    /* Shards start at four sizes, spread over one step of growth. So memory rises smoothly, and no
     * round waits for them all. */
    size_t lines = MAX(shard->lines, 9 + index * 4 / TSR_SHARDS);
    while ((uint64_t)(shard->count + more) * 100 > (uint64_t)lines * TSR_LINE * FULLEST_PERCENT)
        lines += lines < DOUBLING_LINES ? lines : lines / 2;
    return lines;
}

/* `filled` counts the entries in each of the new lines. */
TSR_SPECIALIZED void move_entries(TsrShard from, TsrShard to, uint8_t *restrict filled,
                                  unsigned words)
{
    for (size_t i = 0; i < from.lines * TSR_LINE; i++) {
        const uint64_t *entry = from.slots + i * words;
        if (!entry[words - 1])
            continue;
        size_t line = tsr_shard_home_index(&to, entry, words);
        while (filled[line] == TSR_LINE)
            line = (line + 1) % to.lines;
        tsr_entry_copy(to.slots + (line * TSR_LINE + filled[line]++) * words, entry, words);
    }
}

bool tsr_shard_grow(TsrShard *shard, size_t lines, unsigned words)
{
    if (lines > MIN(UINT32_MAX, SIZE_MAX / bytes_of(1, words)))
        return false;
    g_autofree uint8_t *filled = g_try_malloc0(lines);
    TsrShard larger = {filled ? tsr_pages_new(bytes_of(lines, words)) : NULL, lines, shard->count};
    if (!larger.slots)
        return false;
    if (words == 1)
        move_entries(*shard, larger, filled, 1);
    else
        move_entries(*shard, larger, filled, words);
    tsr_shard_clear(shard, words);
    *shard = larger;
    return true;
}

unsigned tsr_shards_cost(const TsrShard *shards, const uint64_t *key, TsrSide side, unsigned words)
{
    return tsr_shard_cost(&shards[tsr_entry_shard(key, words)], key, side, words);
}
