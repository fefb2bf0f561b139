#include "puzzle/solver/search/slice.h"

#include "puzzle/solver/search/sift.h"

enum {
    WORDS_AHEAD = 16,
};

TsrSlice *tsr_slice_new(const TsrKeys *keys, TsrMetric metric, const TsrShard *shards)
{
    TsrSlice *slice = g_new0(TsrSlice, 1);
    slice->shards = shards;
    tsr_stepper_init(&slice->stepper, keys->room);
    for (unsigned i = 0; i < 2; i++) {
        tsr_fan_init(&slice->fans[i], keys, metric, &slice->stepper);
        slice->lines[i] = g_new(const uint64_t *, slice->fans[i].most);
    }
    slice->kept = g_new(uint32_t, slice->fans->most);
    return slice;
}

void tsr_slice_free(TsrSlice *slice)
{
    if (!slice)
        return;
    for (unsigned shard = 0; shard < TSR_SHARDS; shard++)
        g_free(slice->out[shard].words);
    for (unsigned i = 0; i < 2; i++) {
        tsr_fan_clear(&slice->fans[i]);
        g_free(slice->lines[i]);
    }
    g_free(slice->kept);
    tsr_stepper_clear(&slice->stepper);
    g_free(slice);
}

size_t tsr_slice_words(const TsrSlice *slice)
{
    size_t words = slice->fans[0].entries.capacity + slice->fans[1].entries.capacity;
    for (unsigned shard = 0; shard < TSR_SHARDS; shard++)
        words += slice->out[shard].capacity;
    return words;
}

/* Starts a pair with this entry. Returns the place for its packed tiles, or NULL. */
TSR_SPECIALIZED uint64_t *put(TsrSlice *slice, const uint64_t *entry, unsigned words)
{
    TsrEntries *out = &slice->out[tsr_entry_shard(entry, words)];
    size_t more = 2 * (size_t)words;
    if (G_UNLIKELY(out->length + more > out->capacity) && !tsr_entries_reserve(out, more)) {
        slice->out_of_memory = true;
        return NULL;
    }
    uint64_t *pair = out->words + out->length;
    out->length += more;
    /* Another core had this memory last. */
    __builtin_prefetch(out->words + MIN(out->length + WORDS_AHEAD, out->capacity), 1);
    tsr_entry_copy(pair, entry, words);
    return pair + words;
}

void tsr_slice_put(TsrSlice *slice, const TsrTile *position, uint64_t label)
{
    const TsrKeys *keys = slice->fans->keys;
    unsigned words = keys->layout.words;
    uint64_t entry[TSR_MAX_WORDS];
    tsr_key_of(keys, position, entry);
    entry[words - 1] |= label;
    uint64_t *packed = put(slice, entry, words);
    if (packed) {
        tsr_entry_pack(keys->layout, position, packed);
        packed[words - 1] |= label;
    }
}

/* Puts the entries with these indexes, or with none the first `count`. */
TSR_SPECIALIZED void put_some(TsrSlice *slice, const TsrFan *fan, const uint32_t *indexes,
                              size_t count, unsigned words)
{
    for (size_t i = 0; i < count; i++) {
        size_t index = indexes ? indexes[i] : i;
        uint64_t *packed = put(slice, fan->entries.words + index * words, words);
        if (packed)
            tsr_fan_pack(fan, index, packed, words);
    }
}

static void put_sifted(TsrSlice *slice, unsigned turn, bool only_known, unsigned words)
{
    const TsrFan *fan = &slice->fans[turn];
    const uint64_t **lines = slice->lines[turn];
    size_t count = tsr_sift_repeats(lines, fan->entries.words, fan->count, slice->kept, words);
    if (only_known)
        count = tsr_sift_strangers(lines, fan->entries.words, count, slice->kept, words);
    TSR_BY_WIDTH(words, put_some, slice, fan, slice->kept, count);
}

void tsr_slice_expand(TsrSlice *slice, const uint64_t *input, size_t count, TsrExpansion expansion,
                      bool only_known)
{
    unsigned words = slice->fans->keys->layout.words;
    bool waiting = false; /* the fan of the turn before */
    for (unsigned turn = 0; count > 0 || waiting; turn ^= 1U) {
        TsrFan *fan = &slice->fans[turn];
        size_t taken = tsr_fan_fill(fan, input, count, expansion);
        if (taken == 0 && count > 0) {
            slice->out_of_memory = true;
            return;
        }
        input += taken * words;
        count -= taken;
        if (expansion == TSR_EXPAND_NOTHING) {
            put_some(slice, fan, NULL, fan->count, words);
            continue;
        }
        tsr_sift_fetch(slice->shards, fan->entries.words, fan->count, slice->lines[turn], words);
        if (waiting)
            put_sifted(slice, turn ^ 1U, only_known, words);
        waiting = fan->count > 0;
    }
}
