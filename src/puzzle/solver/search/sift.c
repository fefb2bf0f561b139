#include "puzzle/solver/search/sift.h"

#include "puzzle/solver/search/sift-avx2.h"

TSR_SPECIALIZED void fetch(const TsrShard *shards, const uint64_t *entries, size_t count,
                           const uint64_t **restrict lines, unsigned words)
{
#pragma GCC unroll 2
    for (size_t i = 0; i < count; i++) {
        const uint64_t *entry = entries + i * words;
        lines[i] = tsr_shard_home(&shards[tsr_entry_shard(entry, words)], entry, words);
        tsr_line_fetch(lines[i], words);
    }
}

void tsr_sift_fetch(const TsrShard *shards, const uint64_t *entries, size_t count,
                    const uint64_t **lines, unsigned words)
{
    TSR_BY_WIDTH(words, fetch, shards, entries, count, lines);
}

/* The least that is left of a last word by taking away that of a slot which matches the entry in
 * the other words. It is small only for the same key, since the label is lowest. */
TSR_SPECIALIZED uint64_t least_excess(const uint64_t *line, const uint64_t *entry, uint64_t last,
                                      unsigned words)
{
    uint64_t least = UINT64_MAX;
#pragma GCC unroll 8
    for (unsigned i = 0; i < TSR_LINE; i++, line += words) {
        uint64_t differs = 0;
        for (unsigned j = 0; j + 1 < words; j++)
            differs |= line[j] ^ entry[j];
        least = MIN(least, (last - line[words - 1]) | -(uint64_t)(differs != 0));
    }
    return least;
}

TSR_SPECIALIZED size_t drop_repeats(const uint64_t *const *lines, const uint64_t *entries,
                                    size_t count, uint32_t *kept, unsigned words)
{
    size_t left = 0;
    for (size_t i = 0; i < count; i++) {
        const uint64_t *entry = entries + i * words;
        uint64_t last = entry[words - 1];
        kept[left] = (uint32_t)i;
        left += least_excess(lines[i], entry, last, words) >= (last & TSR_COST_MASK);
    }
    return left;
}

size_t tsr_sift_repeats(const uint64_t *const *lines, const uint64_t *entries, size_t count,
                        uint32_t *kept, unsigned words)
{
    if (TSR_CAN_RUN(TSR_KERNELS_AVX2) && words == 1)
        return tsr_sift_repeats_avx2(lines, entries, count, kept);
    return TSR_BY_WIDTH(words, drop_repeats, lines, entries, count, kept);
}

TSR_SPECIALIZED size_t drop_strangers(const uint64_t *const *lines, const uint64_t *entries,
                                      size_t count, uint32_t *kept, unsigned words)
{
    size_t left = 0;
    for (size_t i = 0; i < count; i++) {
        size_t index = kept[left] = kept[i];
        const uint64_t *entry = entries + index * words;
        uint64_t highest = entry[words - 1] | TSR_LABEL_MASK;
        bool is_there = least_excess(lines[index], entry, highest, words) < TSR_LABEL_MASK;
        bool may_be_further = tsr_line_is_full(lines[index], words);
        left += is_there | may_be_further;
    }
    return left;
}

size_t tsr_sift_strangers(const uint64_t *const *lines, const uint64_t *entries, size_t count,
                          uint32_t *kept, unsigned words)
{
    return TSR_BY_WIDTH(words, drop_strangers, lines, entries, count, kept);
}
