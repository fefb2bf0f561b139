/* The cipher of docs/permute.md, for spaces over 2^20. One belongs to one thread. */
#ifndef TSR_CODES_METHODS_FEISTEL_H
#define TSR_CODES_METHODS_FEISTEL_H

#include "codes/cipher/key.h"
#include "codes/text/rack.h"

typedef struct TsrFeistel TsrFeistel;

TsrFeistel *tsr_feistel_new(const TsrShape *shape, const uint8_t key[TSR_CODE_KEY_SIZE]);
void tsr_feistel_free(TsrFeistel *feistel);

/* Fills a rack with the codes of up to `count` counters from `first` on, and returns how many. */
size_t tsr_feistel_encipher(TsrFeistel *feistel, uint64_t first, size_t count, TsrRack *rack);

/* The counter whose code has these two halves. It may be past the shape's capacity. */
__uint128_t tsr_feistel_decipher(TsrFeistel *feistel, uint64_t first_half, uint64_t second_half);

#endif
