#include "puzzle/solver/positions/entry.h"

TsrLayout tsr_layout_for(unsigned blocks, unsigned tiles)
{
    TsrLayout layout = {blocks, g_bit_storage(tiles - 1)};
    layout.per_word = 64 / layout.bits;
    unsigned full_words = (blocks - 1) / layout.per_word;
    unsigned last_bits = (blocks - full_words * layout.per_word) * layout.bits;
    layout.words = full_words + (last_bits + TSR_LABEL_BITS <= 64 ? 1 : 2);
    return layout;
}

void tsr_entry_pack(TsrLayout layout, const TsrTile *tiles, uint64_t *entry)
{
    for (unsigned word = 0, i = 0; word < layout.words; word++) {
        uint64_t packed = 0;
        for (unsigned field = 1; field <= layout.per_word && i < layout.fields; field++)
            packed |= (uint64_t)tiles[i++] << (64 - field * layout.bits);
        entry[word] = packed;
    }
}

bool tsr_entries_reserve(TsrEntries *entries, size_t more)
{
    if (entries->length + more <= entries->capacity)
        return true;
    size_t capacity = entries->capacity + entries->capacity / 2 + MAX(more, 32);
    uint64_t *words = g_try_renew(uint64_t, entries->words, capacity);
    if (!words)
        return false;
    entries->words = words;
    entries->capacity = capacity;
    return true;
}

bool tsr_entries_move(TsrEntries *to, TsrEntries *from)
{
    if (!tsr_entries_reserve(to, from->length))
        return false;
    for (size_t i = 0; i < from->length; i++)
        to->words[to->length++] = from->words[i];
    from->length = 0;
    return true;
}
