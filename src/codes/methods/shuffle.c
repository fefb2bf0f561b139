/* Fisher-Yates from the front. A place is final once its step is done, so the first codes can be
 * handed out while the rest of the space is still to be shuffled. */
#include "codes/methods/shuffle.h"

#include "base/error.h"
#include "codes/methods/budget.h"

typedef struct {
    TsrRandom *random;
    uint32_t *cards; /* each XOR its index, so that untouched memory is a deck in order */
    uint64_t size;
    uint64_t dealt;
} Deck;

typedef struct {
    TsrMaker maker;
    Deck deck;
    TsrRack *rack;
    TsrChunk chunk;
} Shuffle;

/* Deals up to TSR_RACK_CODES. All are chosen before any is fetched, to overlap the cache misses.
 */
static void deal(Deck *deck, uint32_t *places, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint64_t top = deck->dealt + i;
        places[i] = (uint32_t)(top + tsr_random_below(deck->random, deck->size - top));
        __builtin_prefetch(&deck->cards[places[i]], 1);
    }
    for (size_t i = 0; i < count; i++) {
        uint32_t top = (uint32_t)deck->dealt++;
        uint32_t chosen = places[i];
        places[i] = deck->cards[chosen] ^ chosen;
        deck->cards[chosen] = deck->cards[top] ^ top ^ chosen;
    }
}

uint32_t *tsr_shuffle_whole(uint32_t size, const uint8_t key[TSR_CODE_KEY_SIZE])
{
    Deck deck = {tsr_keyed_random(key), g_new0(uint32_t, size), size};
    uint32_t *places = g_new(uint32_t, size);
    while (deck.dealt < size)
        deal(&deck, places + deck.dealt, MIN(size - deck.dealt, TSR_RACK_CODES));
    tsr_random_free(deck.random);
    g_free(deck.cards);
    return places;
}

static const TsrChunk *shuffle_next(TsrMaker *maker, uint64_t wanted, TsrError *error)
{
    Shuffle *shuffle = (Shuffle *)maker;
    TsrChunk *chunk = &shuffle->chunk;
    tsr_chunk_empty(chunk);
    while (maker->left > 0 && chunk->count < wanted && chunk->tried < chunk->room) {
        uint32_t places[TSR_RACK_CODES];
        size_t count = MIN(MIN(maker->left, chunk->room - chunk->tried), shuffle->rack->room);
        deal(&shuffle->deck, places, count);
        tsr_rack_set_places(shuffle->rack, places, count);
        tsr_chunk_append(chunk, shuffle->rack, count);
        maker->left -= count;
    }
    return chunk;
}

static void shuffle_free(TsrMaker *maker)
{
    Shuffle *shuffle = (Shuffle *)maker;
    tsr_chunk_clear(&shuffle->chunk);
    tsr_rack_free(shuffle->rack);
    tsr_random_free(shuffle->deck.random);
    g_free(shuffle->deck.cards);
    g_free(shuffle);
}

TsrMaker *tsr_shuffle_maker(const TsrShape *shape, const uint8_t *key, uint64_t memory,
                            TsrError *error)
{
    if (shape->size > UINT64_C(1) << 32) {
        tsr_error_set(error, TSR_ERROR_LIMIT,
                      "shuffle holds the whole space in memory, and is limited to its memory "
                      "budget and to 2^32 codes; permute takes any shape");
        return NULL;
    }
    uint32_t *cards = tsr_budget_allocate(shape->size * sizeof *cards, 0, memory, "shuffle", error);
    if (!cards)
        return NULL;
    Shuffle *shuffle = g_new0(Shuffle, 1);
    shuffle->maker = (TsrMaker){shuffle_next, shuffle_free, shape->size};
    shuffle->deck = (Deck){tsr_keyed_random(key), cards, shape->size};
    tsr_chunk_init(&shuffle->chunk, shape, shape->size, 1);
    shuffle->rack = tsr_rack_new(shape, shuffle->chunk.room);
    return &shuffle->maker;
}
