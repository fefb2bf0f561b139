/* The kernel for digits.c. */
#ifndef TSR_CODES_TEXT_DIGITS_AVX2_H
#define TSR_CODES_TEXT_DIGITS_AVX2_H

#include "codes/text/rack.h"

/* Fills in the columns of one group, for at least `count` codes. */
void tsr_find_group_digits_avx2(TsrRack *rack, unsigned group, size_t count);

#endif
