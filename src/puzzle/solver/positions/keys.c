#include "puzzle/solver/positions/keys.h"

#include <string.h>

#include "puzzle/solver/positions/galois.h"

/* A tile's odd powers, in the fields of the group's blocks. */
static uint64_t term_of(const TsrKeys *keys, unsigned group, TsrTile tile)
{
    const uint16_t *start = &keys->room->group_start[group];
    unsigned bits = keys->layout.bits;
    unsigned square = tsr_galois_multiply(tile, tile, bits);
    TsrTile powers[TSR_MOST_SUMMED] = {0};
    for (unsigned block = start[0], power = tile; block < start[1]; block++) {
        powers[block] = (TsrTile)power;
        power = tsr_galois_multiply(power, square, bits);
    }
    uint64_t term[2];
    tsr_entry_pack(keys->layout, powers, term);
    return term[0];
}

void tsr_keys_init(TsrKeys *keys, const TsrRoom *room)
{
    *keys = (TsrKeys){room, tsr_layout_for(room->blocks, room->tiles)};
    if (room->blocks > keys->layout.per_word)
        return;
    size_t symmetries = room->symmetries;
    size_t per_group = room->tiles * symmetries;
    keys->terms = g_new(uint64_t, room->groups * per_group);
    for (unsigned group = 0; group < room->groups; group++) {
        uint64_t *terms = keys->terms + group * per_group;
        for (unsigned tile = 0; tile < room->tiles; tile++)
            terms[tile * symmetries] = term_of(keys, group, (TsrTile)tile);
        for (unsigned i = 1; i < symmetries; i++) {
            for (unsigned tile = 0; tile < room->tiles; tile++)
                terms[tile * symmetries + i] = terms[room->image[i][tile] * symmetries];
        }
    }
    for (unsigned block = 0; block < room->blocks; block++)
        keys->terms_of[block] = keys->terms + room->group_of[block] * per_group;
}

void tsr_keys_clear(TsrKeys *keys)
{
    g_free(keys->terms);
}

static void least_sum(const TsrKeys *keys, const TsrTile *position, uint64_t *key)
{
    uint64_t sums[TSR_MAX_SYMMETRIES];
    unsigned symmetries = keys->room->symmetries;
    tsr_keys_sum(keys, position, symmetries, sums);
    key[keys->layout.words - 1] = 0;
    key[0] = UINT64_MAX;
    for (unsigned i = 0; i < symmetries; i++)
        key[0] = MIN(key[0], sums[i]);
}

static void keep_least(uint64_t *least, const uint64_t *key, unsigned words)
{
    unsigned i = 0;
    while (i + 1 < words && key[i] == least[i])
        i++;
    if (key[i] < least[i])
        tsr_entry_copy(least, key, words);
}

static void least_list(const TsrKeys *keys, const TsrTile *position, uint64_t *key)
{
    const TsrRoom *room = keys->room;
    memset(key, 0xff, keys->layout.words * sizeof *key);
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
        uint64_t list[TSR_MAX_WORDS];
        tsr_entry_pack(keys->layout, sorted, list);
        keep_least(key, list, keys->layout.words);
    }
}

void tsr_key_of(const TsrKeys *keys, const TsrTile *position, uint64_t *key)
{
    if (keys->terms)
        least_sum(keys, position, key);
    else
        least_list(keys, position, key);
}

void tsr_key_after(const TsrKeys *keys, TsrTile *position, TsrStep step, uint64_t *key)
{
    TsrTile from = position[step.block];
    position[step.block] = step.to;
    tsr_key_of(keys, position, key);
    position[step.block] = from;
}
