#include "codes/run.h"

#include <inttypes.h>
#include <openssl/crypto.h>
#include <string.h>

#include "base/error.h"
#include "codes/builder/assemble.h"
#include "codes/methods/draw.h"
#include "codes/methods/permute.h"
#include "codes/methods/shortfall.h"
#include "codes/methods/shuffle.h"
#include "codes/text/filter.h"

#define DEFAULT_MEMORY (UINT64_C(2) << 30)

enum {
    MOST_AUTOMATIC_THREADS = 4, /* more outrun any disk or pipe */
};

struct TsrCodes {
    TsrShape *shape;
    TsrMaker *maker;
    uint64_t count;
    uint64_t done;
    TsrDrought drought;
    bool may_give_up;

    /* What is left of the current chunk. */
    const char *lines;
    size_t size;
    size_t waiting;
};

static TsrCodes *start_run(const TsrShape *shape, TsrMaker *maker, uint64_t count, bool may_give_up)
{
    TsrCodes *codes = g_new(TsrCodes, 1);
    *codes =
        (TsrCodes){tsr_shape_ref(shape), maker, count, .may_give_up = may_give_up, .lines = ""};
    return codes;
}

static TsrMaker *open_permute(const TsrShape *shape, const uint8_t *key, uint64_t count,
                              TsrError *error)
{
    if (count != TSR_CODES_ALL && count > shape->capacity) {
        tsr_error_set(error, TSR_ERROR_LIMIT,
                      "permute is limited to %" PRIu64 " codes of this shape", shape->capacity);
        return NULL;
    }
    g_autoptr(TsrPermutation) permutation = tsr_permutation_new(shape, key);
    return tsr_permute_maker(permutation, 0, shape->capacity, count);
}

static TsrMaker *open_maker(const TsrShape *shape, TsrCodeMethod method, const uint8_t *key,
                            uint64_t count, uint64_t memory, TsrError *error)
{
    switch (method) {
    case TSR_CODE_METHOD_PERMUTE:
        return open_permute(shape, key, count, error);
    case TSR_CODE_METHOD_SHUFFLE:
        return tsr_shuffle_maker(shape, key, memory, error);
    case TSR_CODE_METHOD_DRAW:
        return tsr_draw_maker(shape, key, count, memory, error);
    }
    tsr_error_set(error, TSR_ERROR_UNSUPPORTED, "this Tessera has no method %d", (int)method);
    return NULL;
}

TsrCodes *tsr_codes_new(const TsrShape *shape, TsrCodeMethod method, uint64_t count,
                        uint64_t memory, TsrRandom *random, TsrError *error)
{
    if (count != TSR_CODES_ALL && count > shape->size) {
        tsr_fail_small_space(shape->size, count, error);
        return NULL;
    }
    if (!tsr_codes_check_ciphers(error))
        return NULL;
    uint8_t key[TSR_CODE_KEY_SIZE];
    tsr_random_bytes(random, key, sizeof key);
    TsrMaker *maker =
        open_maker(shape, method, key, count, memory ? memory : DEFAULT_MEMORY, error);
    OPENSSL_cleanse(key, sizeof key);
    if (maker && tsr_shape_blocks_a_half(shape))
        maker->left = 0;
    return maker ? start_run(shape, maker, count, true) : NULL;
}

TsrCodes *tsr_permutation_codes(const TsrPermutation *permutation, uint64_t first, uint64_t end,
                                uint64_t count)
{
    const TsrShape *shape = tsr_permutation_shape(permutation);
    end = MIN(end, shape->capacity);
    TsrMaker *maker = tsr_permute_maker(permutation, MIN(first, end), end, count);
    return start_run(shape, maker, count, false);
}

void tsr_codes_free(TsrCodes *codes)
{
    if (!codes)
        return;
    codes->maker->free(codes->maker);
    tsr_shape_free(codes->shape);
    g_free(codes);
}

void tsr_codes_set_threads(TsrCodes *codes, unsigned threads)
{
    codes->maker->threads = threads > 0 ? MIN(threads, TSR_CODES_MAX_THREADS)
                                        : MIN(g_get_num_processors(), MOST_AUTOMATIC_THREADS);
}

static bool refill(TsrCodes *codes, uint64_t wanted, TsrError *error)
{
    if (codes->maker->left == 0)
        return tsr_fail_too_few_pass(codes->done, codes->count, error);
    if (codes->may_give_up && tsr_drought_is_hopeless(codes->drought, codes->shape))
        return tsr_fail_drought(codes->done, codes->drought.tried, error);
    const TsrChunk *chunk = codes->maker->next(codes->maker, wanted, error);
    if (!chunk)
        return false;
    codes->lines = chunk->text;
    codes->size = chunk->size;
    codes->waiting = chunk->count;
    tsr_drought_note(&codes->drought, chunk);
    return true;
}

static size_t size_of_lines(const char *lines, size_t size, size_t count)
{
    size_t used = 0;
    while (count-- > 0)
        used = (size_t)((const char *)memchr(lines + used, '\n', size - used) - lines) + 1;
    return used;
}

const char *tsr_codes_next(TsrCodes *codes, size_t most, size_t *size, TsrError *error)
{
    uint64_t wanted = tsr_codes_finished(codes) ? 0 : MIN(most, codes->count - codes->done);
    *size = 0;
    if (wanted > 0 && codes->waiting == 0 && !refill(codes, wanted, error))
        return NULL;
    size_t count = MIN(wanted, codes->waiting);
    const char *lines = codes->lines;
    *size = count == codes->waiting ? codes->size : size_of_lines(lines, codes->size, count);
    codes->lines += *size;
    codes->size -= *size;
    codes->waiting -= count;
    codes->done += count;
    return lines;
}

bool tsr_codes_finished(const TsrCodes *codes)
{
    if (codes->count != TSR_CODES_ALL)
        return codes->done == codes->count;
    return codes->maker->left == 0 && codes->waiting == 0 && codes->done > 0;
}

uint64_t tsr_codes_done(const TsrCodes *codes)
{
    return codes->done;
}

uint64_t tsr_codes_total(const TsrCodes *codes)
{
    if (codes->count != TSR_CODES_ALL)
        return codes->count;
    uint64_t total = codes->done + codes->waiting + codes->maker->left;
    bool known = codes->maker->left == 0 || !tsr_shape_has_filters(codes->shape);
    return known && total < UINT64_MAX ? total : 0;
}

uint64_t tsr_codes_duplicates(const TsrCodes *codes)
{
    return codes->maker->duplicates;
}

const TsrShape *tsr_codes_shape(const TsrCodes *codes)
{
    return codes->shape;
}
