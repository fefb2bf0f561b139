/* A source is one method at work. A run takes chunks from it and keeps the count. */
#ifndef TSR_CODES_SOURCE_H
#define TSR_CODES_SOURCE_H

#include "codes/batch.h"

typedef struct TsrSource TsrSource;

struct TsrSource {
    /* The next chunk, borrowed until the next call, or NULL on failure. `wanted` is at least 1, and
     * the chunk may hold more or fewer codes. Not to be called once `left` is 0. */
    const TsrChunk *(*next)(TsrSource *source, uint64_t wanted, TsrError *error);
    void (*free)(TsrSource *source);
    uint64_t left; /* codes not yet tried */
    uint64_t duplicates;
    unsigned threads; /* that it may use, from the first chunk on */
};

/* In each of these, `count` is how many codes the run is for, and the shape outlives the source. */
TsrSource *tsr_permute_source(const TsrPermutation *permutation, uint64_t first, uint64_t end,
                              uint64_t count);
TsrSource *tsr_shuffle_source(const TsrShape *shape, const uint8_t *key, uint64_t memory,
                              TsrError *error);
TsrSource *tsr_draw_source(const TsrShape *shape, const uint8_t *key, uint64_t count,
                           uint64_t memory, TsrError *error);

/* The generator whose seed is the key in hexadecimal. */
TsrRandom *tsr_keyed_random(const uint8_t key[TSR_CODE_KEY_SIZE]);

/* Zeroed memory within a budget, of which `held` bytes are in use. `method` is for the message. */
void *tsr_budget_allocate(__uint128_t bytes, uint64_t held, uint64_t budget, const char *method,
                          TsrError *error);

#endif
