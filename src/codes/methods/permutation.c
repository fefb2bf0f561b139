#include "codes/methods/permutation.h"

#include <openssl/crypto.h>
#include <string.h>

#include "base/error.h"
#include "codes/builder/assemble.h"
#include "codes/methods/feistel.h"
#include "codes/methods/shortfall.h"
#include "codes/methods/shuffle.h"
#include "codes/text/filter.h"
#include "codes/text/read.h"

enum {
    LARGEST_SHUFFLED = 1 << 20,
    MOST_SEARCHES = 8, /* which cost about as much as an index */
};

struct TsrPermutation {
    atomic_uint holds;
    TsrShape *shape;
    uint8_t key[TSR_CODE_KEY_SIZE];
    uint32_t *places; /* of each counter's code, where the space is shuffled; otherwise NULL */
};

struct TsrPress {
    const TsrPermutation *permutation;
    TsrFeistel *feistel; /* NULL where the space is shuffled */
    TsrRack *rack;
    unsigned searches;  /* of a shuffled space */
    uint32_t *counters; /* of each place, once there have been many */
};

TsrPermutation *tsr_permutation_new(const TsrShape *shape, const uint8_t key[TSR_CODE_KEY_SIZE])
{
    TsrPermutation *permutation = g_new0(TsrPermutation, 1);
    atomic_init(&permutation->holds, 1);
    permutation->shape = tsr_shape_ref(shape);
    memcpy(permutation->key, key, sizeof permutation->key);
    if (shape->size <= LARGEST_SHUFFLED)
        permutation->places = tsr_shuffle_whole((uint32_t)shape->size, key);
    return permutation;
}

TsrPermutation *tsr_permutation_ref(const TsrPermutation *permutation)
{
    TsrPermutation *held = (TsrPermutation *)permutation;
    atomic_fetch_add(&held->holds, 1);
    return held;
}

void tsr_permutation_free(TsrPermutation *permutation)
{
    if (!permutation || atomic_fetch_sub(&permutation->holds, 1) > 1)
        return;
    OPENSSL_cleanse(permutation->key, sizeof permutation->key);
    tsr_shape_free(permutation->shape);
    g_free(permutation->places);
    g_free(permutation);
}

const TsrShape *tsr_permutation_shape(const TsrPermutation *permutation)
{
    return permutation->shape;
}

TsrPress *tsr_press_new(const TsrPermutation *permutation, size_t most)
{
    TsrPress *press = g_new0(TsrPress, 1);
    press->permutation = permutation;
    press->rack = tsr_rack_new(permutation->shape, most);
    if (!permutation->places)
        press->feistel = tsr_feistel_new(permutation->shape, permutation->key);
    return press;
}

void tsr_press_free(TsrPress *press)
{
    if (!press)
        return;
    tsr_feistel_free(press->feistel);
    tsr_rack_free(press->rack);
    g_free(press->counters);
    g_free(press);
}

void tsr_press_print(TsrPress *press, uint64_t first, size_t count, TsrChunk *chunk)
{
    tsr_chunk_empty(chunk);
    while (chunk->tried < count) {
        uint64_t counter = first + chunk->tried;
        size_t some = MIN(count - chunk->tried, press->rack->room);
        if (press->feistel)
            some = tsr_feistel_encipher(press->feistel, counter, some, press->rack);
        else
            tsr_rack_set_places(press->rack, press->permutation->places + counter, some);
        tsr_chunk_append(chunk, press->rack, some);
    }
}

/* Whole chunks are counted until one holds the last code, and that one is halved down to it. */
static bool span_filtered(const TsrPermutation *permutation, TsrChunk *chunk, uint64_t count,
                          uint64_t *counter, TsrProgressFunc progress, void *data, TsrError *error)
{
    const TsrShape *shape = permutation->shape;
    g_autoptr(TsrPress) press = tsr_press_new(permutation, chunk->room);
    TsrDrought drought = {.follows_a_code = *counter > 0};
    size_t step = chunk->room;
    for (uint64_t found = 0; found < count;) {
        if (*counter == shape->capacity)
            return tsr_fail_too_few_left(found, count, error);
        if (tsr_drought_is_hopeless(drought, shape))
            return tsr_fail_drought(found, drought.tried, error);
        if (progress && !progress(found, count, data))
            return TSR_FAIL(error, TSR_ERROR_CANCELLED, "cancelled");
        step = MIN(step, shape->capacity - *counter);
        tsr_press_print(press, *counter, step, chunk);
        if (chunk->count >= count - found && step > count - found) {
            step /= 2;
            continue;
        }
        *counter += step;
        found += chunk->count;
        tsr_drought_note(&drought, chunk);
    }
    return true;
}

bool tsr_permutation_span(const TsrPermutation *permutation, uint64_t first, uint64_t count,
                          uint64_t *end, TsrProgressFunc progress, void *data, TsrError *error)
{
    const TsrShape *shape = permutation->shape;
    uint64_t counter = MIN(first, shape->capacity);
    uint64_t left = shape->capacity - counter;
    if (count > 0 && tsr_shape_blocks_a_half(shape))
        return tsr_fail_too_few_left(0, count, error);
    bool filtered = tsr_shape_has_filters(shape);
    if (count > left && (!filtered || left > tsr_shape_patience(shape)))
        return filtered ? tsr_fail_at_most_left(left, count, error)
                        : tsr_fail_too_few_left(left, count, error);
    if (!filtered) {
        *end = counter + count;
        return true;
    }
    TsrChunk chunk;
    tsr_chunk_init(&chunk, shape, MAX(count, 32), 1);
    bool spanned = span_filtered(permutation, &chunk, count, &counter, progress, data, error);
    tsr_chunk_clear(&chunk);
    if (spanned)
        *end = counter;
    return spanned;
}

static size_t counter_of_place(TsrPress *press, uint64_t place)
{
    const uint32_t *places = press->permutation->places;
    if (!press->counters && ++press->searches > MOST_SEARCHES) {
        uint32_t size = (uint32_t)press->permutation->shape->size;
        press->counters = g_new(uint32_t, size);
        for (uint32_t counter = 0; counter < size; counter++)
            press->counters[places[counter]] = counter;
    }
    if (press->counters)
        return press->counters[place];
    size_t counter = 0;
    while (places[counter] != place)
        counter++;
    return counter;
}

/* The only counter that could give a code with these digits. It may be past the capacity. */
static __uint128_t decipher(TsrPress *press, const TsrDigit *digits)
{
    const TsrShape *shape = press->permutation->shape;
    uint64_t halves[2] = {0, 0};
    for (size_t half = 0; half < 2; half++)
        for (unsigned slot = 0; slot < shape->groups[half].slots; slot++)
            halves[half] = halves[half] * shape->elements->len + *digits++;
    if (press->feistel)
        return tsr_feistel_decipher(press->feistel, halves[0], halves[1]);
    return counter_of_place(press, halves[0] * shape->groups[1].size + halves[1]);
}

/* Making the code again tries the filters, and the slots that are derived from the counter. */
static bool gives_code(TsrPress *press, uint64_t counter, const char *code)
{
    TsrChunk chunk;
    tsr_chunk_init(&chunk, press->permutation->shape, 1, 1);
    tsr_press_print(press, counter, 1, &chunk);
    size_t length = strlen(code);
    bool same = chunk.size == length + 1 && CRYPTO_memcmp(chunk.text, code, length) == 0;
    tsr_chunk_clear(&chunk);
    return same;
}

char *tsr_press_find(TsrPress *press, const char *typed, uint64_t *counter, TsrError *error)
{
    const TsrPermutation *permutation = press->permutation;
    TsrDigit digits[TSR_MAX_COLUMNS];
    g_autofree char *code = tsr_shape_read_digits(permutation->shape, typed, digits, error);
    if (!code)
        return NULL;
    __uint128_t found = decipher(press, digits);
    if (found >= permutation->shape->capacity || !gives_code(press, (uint64_t)found, code)) {
        tsr_error_set(error, TSR_ERROR_NOT_FOUND, "'%s' is not a code of this series", code);
        return NULL;
    }
    *counter = (uint64_t)found;
    return g_steal_pointer(&code);
}

char *tsr_permutation_find(const TsrPermutation *permutation, const char *typed, uint64_t *counter,
                           TsrError *error)
{
    g_autoptr(TsrPress) press = tsr_press_new(permutation, 1);
    return tsr_press_find(press, typed, counter, error);
}
