/* The kernel for lines.c. */
#ifndef TSR_CODES_TEXT_LINES_AVX2_H
#define TSR_CODES_TEXT_LINES_AVX2_H

#include "codes/text/rack.h"

/* As tsr_put_lines(), once the digits have been found. */
void tsr_put_lines_avx2(const TsrRack *rack, size_t count, char *out);

#endif
