/* The method `shuffle`: the whole space, held in memory and dealt like cards. */
#ifndef TSR_CODES_METHODS_SHUFFLE_H
#define TSR_CODES_METHODS_SHUFFLE_H

#include "codes/cipher/key.h"
#include "codes/methods/maker.h"

/* `memory` is its budget. The shape must outlive it. */
TsrMaker *tsr_shuffle_maker(const TsrShape *shape, const uint8_t *key, uint64_t memory,
                            TsrError *error);

/* The places from 0 to size - 1, in the order that the method `shuffle` gives under this key. The
 * caller frees the result. */
uint32_t *tsr_shuffle_whole(uint32_t size, const uint8_t key[TSR_CODE_KEY_SIZE]);

#endif
