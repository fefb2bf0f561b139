#ifndef TSR_CODES_SHAPE_CHECK_H
#define TSR_CODES_SHAPE_CHECK_H

#include "codes/shape/shape.h"

/* Works out the check digits of `count` codes. Slot s of code i is digits[s * stride + i], and its
 * check digit is written as slot `slots`. docs/permute.md defines the sums. */
void tsr_check_digits(unsigned elements, unsigned slots, TsrDigit *digits, size_t stride,
                      size_t count);

#endif
