/* Counters are cut into numbered chunks, and chunk n is made in place n % places of a ring, by
 * whichever thread is free. The caller takes them in order, while the pool makes the next ones. */
#include "codes/methods/permute.h"

#include "base/pool.h"

enum {
    PLACES_PER_THREAD = 4,
    CODES_WORTH_A_THREAD = 1 << 15,
    SHORTEST_CHUNK = 64, /* so that a filter is not fed one code at a time */
};

typedef struct {
    TsrMaker maker;
    TsrPermutation *permutation;
    uint64_t first, end; /* counters */
    uint64_t count;

    /* From the first chunk on. */
    TsrPool *pool;
    TsrPress *presses[TSR_CODES_MAX_THREADS]; /* each made by the thread that uses it */
    TsrChunk *ring;
    size_t places;
    uint64_t chunks;
    uint64_t taken; /* chunks that the caller has had */
} Permute;

static void make_chunk(uint64_t number, unsigned thread, void *data)
{
    Permute *permute = data;
    TsrChunk *place = &permute->ring[number % permute->places];
    /* A copy, because neighbouring places share a cache line. */
    TsrChunk chunk = *place;
    if (!permute->presses[thread])
        permute->presses[thread] = tsr_press_new(permute->permutation, chunk.room);
    uint64_t first = permute->first + number * chunk.room;
    tsr_press_print(permute->presses[thread], first, MIN(chunk.room, permute->end - first), &chunk);
    *place = chunk;
}

static void start(Permute *permute)
{
    const TsrShape *shape = tsr_permutation_shape(permute->permutation);
    uint64_t count = MIN(permute->count, permute->maker.left);
    unsigned threads = (unsigned)MIN(permute->maker.threads, count / CODES_WORTH_A_THREAD);
    permute->places = threads > 1 ? threads * PLACES_PER_THREAD : 1;
    permute->ring = g_new0(TsrChunk, permute->places);
    for (size_t i = 0; i < permute->places; i++)
        tsr_chunk_init(&permute->ring[i], shape, MAX(count, SHORTEST_CHUNK), permute->places);
    permute->chunks = (permute->end - permute->first - 1) / permute->ring->room + 1;
    permute->pool = tsr_pool_new(threads);
    tsr_pool_begin(permute->pool, make_chunk, permute);
}

static const TsrChunk *permute_next(TsrMaker *maker, uint64_t wanted, TsrError *error)
{
    Permute *permute = (Permute *)maker;
    if (!permute->pool)
        start(permute);
    uint64_t number = permute->taken++;
    /* The caller is done with every earlier chunk, so the whole ring is free from this one on. */
    tsr_pool_allow(permute->pool, MIN(number + permute->places, permute->chunks));
    tsr_pool_await(permute->pool, number + 1);
    const TsrChunk *chunk = &permute->ring[number % permute->places];
    maker->left -= chunk->tried;
    return chunk;
}

static void permute_free(TsrMaker *maker)
{
    Permute *permute = (Permute *)maker;
    tsr_pool_free(permute->pool);
    for (size_t i = 0; i < permute->places; i++)
        tsr_chunk_clear(&permute->ring[i]);
    g_free(permute->ring);
    for (size_t i = 0; i < G_N_ELEMENTS(permute->presses); i++)
        tsr_press_free(permute->presses[i]);
    tsr_permutation_free(permute->permutation);
    g_free(permute);
}

TsrMaker *tsr_permute_maker(const TsrPermutation *permutation, uint64_t first, uint64_t end,
                            uint64_t count)
{
    Permute *permute = g_new(Permute, 1);
    *permute = (Permute){{permute_next, permute_free, end - first, .threads = 1},
                         tsr_permutation_ref(permutation),
                         first,
                         end,
                         count};
    return &permute->maker;
}
