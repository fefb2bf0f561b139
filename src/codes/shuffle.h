#ifndef TSR_CODES_SHUFFLE_H
#define TSR_CODES_SHUFFLE_H

#include "codes/keyed.h"

/* The places from 0 to size - 1, in the order that the method `shuffle` gives under this key. The
 * caller frees the result. */
uint32_t *tsr_shuffle_whole(uint32_t size, const uint8_t key[TSR_CODE_KEY_SIZE]);

#endif
