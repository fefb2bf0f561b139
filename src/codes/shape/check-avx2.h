/* The kernel for check.c. */
#ifndef TSR_CODES_SHAPE_CHECK_AVX2_H
#define TSR_CODES_SHAPE_CHECK_AVX2_H

#include "codes/shape/shape.h"

enum {
    TSR_CHECK_LANES = 16,
    TSR_CHECK_MOST_ELEMENTS = 1 << 15, /* so that the sum of two digits fits a lane */
};

/* As tsr_check_digits(), for `count` rounded up to TSR_CHECK_LANES. */
void tsr_check_digits_avx2(unsigned elements, unsigned slots, TsrDigit *digits, size_t stride,
                           size_t count);

#endif
