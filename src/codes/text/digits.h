/* From a rack's numbers to their digits. */
#ifndef TSR_CODES_TEXT_DIGITS_H
#define TSR_CODES_TEXT_DIGITS_H

#include "base/processor.h"
#include "codes/text/rack.h"
#include "codes/text/spelling.h"

/* The kernels that spell take as long over a few codes as over a vector of them. */
#define TSR_WORTH_AVX2(count) (TSR_CAN_RUN(TSR_KERNELS_AVX2) && (count) >= 8)

/* Fills in every column of the first `count` codes, the check digit's too. */
void tsr_find_digits(TsrRack *rack, size_t count);

/* One group's numbers as fractions, in the rack's spare blocks. */
uint64_t *tsr_find_fractions(TsrRack *rack, unsigned group, size_t count);

#endif
