#include "puzzle/solver/positions/entry.h"

#include <string.h>

TsrLayout tsr_layout_for(const TsrRoom *room)
{
    TsrLayout layout = {.bits = g_bit_storage(room->tiles - 1)};
    layout.per_word = 64 / layout.bits;
    unsigned full_words = (room->blocks - 1) / layout.per_word;
    unsigned last_bits = (room->blocks - full_words * layout.per_word) * layout.bits;
    layout.words = full_words + (last_bits <= TSR_LABEL_SHIFT ? 1 : 2);
    return layout;
}

/* The tiles are already in order. */
static void pack(TsrLayout layout, const TsrTile *tiles, unsigned count, uint64_t *entry)
{
    for (unsigned word = 0, i = 0; word < layout.words; word++) {
        uint64_t packed = 0;
        for (unsigned field = 0; field < layout.per_word && i < count; field++)
            packed |= (uint64_t)tiles[i++] << (field * layout.bits);
        entry[word] = packed;
    }
}

void tsr_entry_unpack(TsrLayout layout, const uint64_t *entry, unsigned count, TsrTile *tiles)
{
    for (unsigned i = 0; i < count; entry++) {
        for (unsigned field = 0; field < layout.per_word && i < count; field++)
            tiles[i++] = (*entry >> (field * layout.bits)) & ((1U << layout.bits) - 1);
    }
}

static void keep_least(uint64_t *least, const uint64_t *key, unsigned words)
{
    unsigned i = 0;
    while (i + 1 < words && key[i] == least[i])
        i++;
    if (key[i] < least[i])
        tsr_entry_copy(least, key, words);
}

void tsr_entry_of(const TsrRoom *room, TsrLayout layout, const TsrTile *position, uint64_t *entry)
{
    memset(entry, 0xff, layout.words * sizeof *entry);
    for (unsigned symmetry = 0; symmetry < room->symmetries; symmetry++) {
        TsrTile sorted[TSR_BOARD_MAX_BLOCKS];
        for (unsigned i = 0; i < room->blocks; i++) {
            TsrTile tile = room->image[symmetry][position[i]];
            unsigned first = room->group_start[room->group_of[i]];
            unsigned place = i;
            for (; place > 0 && place > first && sorted[place - 1] > tile; place--)
                sorted[place] = sorted[place - 1];
            sorted[place] = tile;
        }
        uint64_t key[TSR_MAX_WORDS];
        pack(layout, sorted, room->blocks, key);
        keep_least(entry, key, layout.words);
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
