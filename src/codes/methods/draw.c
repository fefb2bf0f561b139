#include "codes/methods/draw.h"

#include "codes/cipher/key.h"
#include "codes/methods/seen.h"

enum {
    DRAWS_PER_CHUNK = 1 << 16,
};

typedef struct {
    TsrMaker maker;
    TsrRandom *random;
    TsrSeen seen;
    TsrRack *rack;
    TsrChunk chunk;
} Draw;

/* Draws `count` codes into the rack, and returns how many are left without the duplicates. All are
 * drawn before any is looked up, to overlap the cache misses. */
static size_t draw_rack(Draw *draw, size_t count)
{
    TsrRack *rack = draw->rack;
    const TsrShape *shape = rack->shape;
    uint64_t places[TSR_RACK_CODES];
    for (size_t i = 0; i < count; i++) {
        uint64_t place = 0;
        for (unsigned group = 0; group < shape->group_count; group++) {
            uint64_t number = tsr_random_below(draw->random, shape->groups[group].size);
            tsr_aes_block_set_low(&tsr_rack_group(rack, group)[i], number);
            place = place * shape->groups[group].size + number;
        }
        places[i] = place;
        __builtin_prefetch(tsr_seen_cell(&draw->seen, place), 1);
    }
    size_t fresh = 0;
    for (size_t i = 0; i < count; i++) {
        if (!tsr_seen_add(&draw->seen, places[i]))
            continue;
        for (unsigned group = 0; fresh < i && group < shape->group_count; group++)
            tsr_rack_group(rack, group)[fresh] = tsr_rack_group(rack, group)[i];
        fresh++;
    }
    return fresh;
}

/* It never draws past the last code that is wanted, so the count of duplicates is exact. */
static const TsrChunk *draw_next(TsrMaker *maker, uint64_t wanted, TsrError *error)
{
    Draw *draw = (Draw *)maker;
    TsrChunk *chunk = &draw->chunk;
    tsr_chunk_empty(chunk);
    for (size_t draws = 0; draws < DRAWS_PER_CHUNK;) {
        size_t count = MIN(MIN(wanted - chunk->count, maker->left),
                           MIN(chunk->room - chunk->tried, draw->rack->room));
        if (count == 0)
            break;
        if (!tsr_seen_reserve(&draw->seen, draw->seen.count + count, error))
            return chunk->count > 0 ? chunk : NULL;
        size_t fresh = draw_rack(draw, count);
        tsr_chunk_append(chunk, draw->rack, fresh);
        maker->duplicates += count - fresh;
        maker->left -= fresh;
        draws += count;
    }
    return chunk;
}

static void draw_free(TsrMaker *maker)
{
    Draw *draw = (Draw *)maker;
    tsr_chunk_clear(&draw->chunk);
    tsr_rack_free(draw->rack);
    tsr_seen_clear(&draw->seen);
    tsr_random_free(draw->random);
    g_free(draw);
}

TsrMaker *tsr_draw_maker(const TsrShape *shape, const uint8_t *key, uint64_t count, uint64_t memory,
                         TsrError *error)
{
    /* Codes that a filter leaves out are remembered too. */
    uint64_t spare = tsr_shape_has_filters(shape) ? count / 16 : 0;
    uint64_t expected = count < shape->size - MIN(spare, shape->size) ? count + spare : shape->size;
    TsrSeen seen = {shape->size, memory};
    if (!tsr_seen_reserve(&seen, expected, error))
        return NULL;
    Draw *draw = g_new0(Draw, 1);
    draw->maker = (TsrMaker){draw_next, draw_free, shape->size};
    draw->random = tsr_keyed_random(key);
    draw->seen = seen;
    tsr_chunk_init(&draw->chunk, shape, shape->size, 1);
    draw->rack = tsr_rack_new(shape, draw->chunk.room);
    return &draw->maker;
}
