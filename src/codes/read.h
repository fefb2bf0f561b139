/* From a typed code back to its digits. */
#ifndef TSR_CODES_READ_H
#define TSR_CODES_READ_H

#include "codes/shape.h"

TsrReader *tsr_reader_new(const TsrShape *shape);
void tsr_reader_free(TsrReader *reader);

/* As tsr_shape_read_code(), and also gives the digit of each column. */
char *tsr_shape_read_digits(const TsrShape *shape, const char *typed,
                            TsrDigit digits[TSR_MAX_COLUMNS], TsrError *error);

#endif
