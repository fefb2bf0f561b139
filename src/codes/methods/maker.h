/* A maker is one method, part of the way through its codes. A run takes chunks from it and keeps
 * the count. */
#ifndef TSR_CODES_METHODS_MAKER_H
#define TSR_CODES_METHODS_MAKER_H

#include "codes/text/chunk.h"

typedef struct TsrMaker TsrMaker;

struct TsrMaker {
    /* The next chunk, borrowed until the next call, or NULL on failure. `wanted` is at least 1, and
     * the chunk may hold more or fewer codes. Not to be called once `left` is 0. */
    const TsrChunk *(*next)(TsrMaker *maker, uint64_t wanted, TsrError *error);
    void (*free)(TsrMaker *maker);
    uint64_t left; /* codes not yet tried */
    uint64_t duplicates;
    unsigned threads; /* that it may use, from the first chunk on */
};

#endif
