/* From a typed code back to its digits. */
#ifndef TSR_CODES_TEXT_READ_H
#define TSR_CODES_TEXT_READ_H

#include "codes/shape/shape.h"

TsrReader *tsr_reader_new(const TsrShape *shape);
void tsr_reader_free(TsrReader *reader);

/* As tsr_shape_read_code(), and also gives the digit of each column. */
char *tsr_shape_read_digits(const TsrShape *shape, const char *typed,
                            TsrDigit digits[TSR_MAX_COLUMNS], TsrError *error);

/* As tsr_shape_read_code(), for text that may as well be a price, a name or an id. The fixed text
 * must be there, and dots and underscores are forgiven only if it has the letters to tell a code
 * from such things. NULL if the text is no code. */
char *tsr_shape_spot_code(const TsrShape *shape, const char *text);

#endif
