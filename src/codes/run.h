/* A run takes chunks from a maker, hands out their lines and keeps the count. */
#ifndef TSR_CODES_RUN_H
#define TSR_CODES_RUN_H

#include "codes/methods/permutation.h"

/* A run of the first `count` codes, or TSR_CODES_ALL, of the counters from `first` up to, but not
 * including, `end`. It keeps its own hold on the permutation. */
TsrCodes *tsr_permutation_codes(const TsrPermutation *permutation, uint64_t first, uint64_t end,
                                uint64_t count);

#endif
