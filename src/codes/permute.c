/* The source for permute. Counters are cut into numbered chunks, and chunk n is made in place
 * n % ring of a ring, by whichever thread claims it. The caller's thread takes them in order, and
 * makes chunks itself while it would otherwise wait. */
#include <pthread.h>
#include <signal.h>

#include "codes/permutation.h"
#include "codes/source.h"

enum {
    PLACES_PER_THREAD = 4,
    CODES_WORTH_A_THREAD = 1 << 15,
    SHORTEST_CHUNK = 64, /* so that a filter is not fed one code at a time */
};

typedef struct {
    TsrChunk chunk;
    bool ready;
} Place;

typedef struct {
    TsrSource source;
    TsrPermutation *permutation;
    uint64_t count;
    uint64_t end;
    TsrPress *press; /* the caller's; NULL until the first chunk */
    Place *places;
    size_t ring;
    pthread_t helpers[TSR_CODES_MAX_THREADS];
    unsigned helper_count;

    /* The lock guards the rest, and each place's `ready`. */
    pthread_mutex_t lock;
    pthread_cond_t chunk_made;
    pthread_cond_t place_freed;
    uint64_t counter;  /* the first that is not claimed */
    uint64_t claimed;  /* chunks */
    uint64_t taken;    /* chunks that the caller has had */
    uint64_t released; /* chunks that the caller is done with */
    bool stopping;
} Permute;

/* Called with the lock held. False if there is no chunk to make, or no place for it. */
static bool make_a_chunk(Permute *permute, TsrPress *press)
{
    if (permute->counter == permute->end || permute->claimed - permute->released == permute->ring)
        return false;
    Place *place = &permute->places[permute->claimed++ % permute->ring];
    /* A copy, because neighbouring places share a cache line. */
    TsrChunk chunk = place->chunk;
    uint64_t first = permute->counter;
    size_t count = MIN(chunk.room, permute->end - first);
    permute->counter += count;

    pthread_mutex_unlock(&permute->lock);
    tsr_press_print(press, first, count, &chunk);
    pthread_mutex_lock(&permute->lock);

    *place = (Place){chunk, true};
    pthread_cond_signal(&permute->chunk_made);
    return true;
}

static void *help(void *data)
{
    Permute *permute = data;
    g_autoptr(TsrPress) press = tsr_press_new(permute->permutation, TSR_BATCH_CODES);
    pthread_mutex_lock(&permute->lock);
    while (!permute->stopping && permute->counter < permute->end)
        if (!make_a_chunk(permute, press))
            pthread_cond_wait(&permute->place_freed, &permute->lock);
    pthread_mutex_unlock(&permute->lock);
    return NULL;
}

/* Helpers take none of the program's signals. If one cannot be started, the others do its share. */
static void start_helpers(Permute *permute, unsigned count)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    while (permute->helper_count < count &&
           pthread_create(&permute->helpers[permute->helper_count], NULL, help, permute) == 0)
        permute->helper_count++;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

static void start(Permute *permute)
{
    const TsrShape *shape = tsr_permutation_shape(permute->permutation);
    uint64_t count = MIN(permute->count, permute->source.left);
    unsigned threads = (unsigned)MIN(permute->source.threads, count / CODES_WORTH_A_THREAD);
    permute->ring = threads > 1 ? threads * PLACES_PER_THREAD : 1;
    permute->places = g_new0(Place, permute->ring);
    for (size_t i = 0; i < permute->ring; i++)
        tsr_chunk_init(&permute->places[i].chunk, shape, MAX(count, SHORTEST_CHUNK), permute->ring);
    permute->press = tsr_press_new(permute->permutation, permute->places->chunk.room);
    if (threads > 1)
        start_helpers(permute, threads - 1);
}

static const TsrChunk *permute_next(TsrSource *source, uint64_t wanted, TsrError *error)
{
    Permute *permute = (Permute *)source;
    if (!permute->press)
        start(permute);
    pthread_mutex_lock(&permute->lock);
    permute->released = permute->taken;
    pthread_cond_signal(&permute->place_freed);
    Place *place = &permute->places[permute->taken++ % permute->ring];
    while (!place->ready)
        if (!make_a_chunk(permute, permute->press))
            pthread_cond_wait(&permute->chunk_made, &permute->lock);
    place->ready = false;
    pthread_mutex_unlock(&permute->lock);
    source->left -= place->chunk.tried;
    return &place->chunk;
}

static void permute_free(TsrSource *source)
{
    Permute *permute = (Permute *)source;
    pthread_mutex_lock(&permute->lock);
    permute->stopping = true;
    pthread_cond_broadcast(&permute->place_freed);
    pthread_mutex_unlock(&permute->lock);
    for (unsigned i = 0; i < permute->helper_count; i++)
        pthread_join(permute->helpers[i], NULL);

    pthread_cond_destroy(&permute->place_freed);
    pthread_cond_destroy(&permute->chunk_made);
    pthread_mutex_destroy(&permute->lock);
    for (size_t i = 0; i < permute->ring; i++)
        tsr_chunk_clear(&permute->places[i].chunk);
    g_free(permute->places);
    tsr_press_free(permute->press);
    tsr_permutation_free(permute->permutation);
    g_free(permute);
}

TsrSource *tsr_permute_source(const TsrPermutation *permutation, uint64_t first, uint64_t end,
                              uint64_t count)
{
    Permute *permute = g_new0(Permute, 1);
    permute->source = (TsrSource){permute_next, permute_free, end - first, .threads = 1};
    permute->permutation = tsr_permutation_ref(permutation);
    permute->count = count;
    permute->counter = first;
    permute->end = end;
    pthread_mutex_init(&permute->lock, NULL);
    pthread_cond_init(&permute->chunk_made, NULL);
    pthread_cond_init(&permute->place_freed, NULL);
    return &permute->source;
}
