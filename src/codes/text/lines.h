/* Spells the codes of a shape whose elements are one byte each. */
#ifndef TSR_CODES_TEXT_LINES_H
#define TSR_CODES_TEXT_LINES_H

#include "codes/text/digits.h"

/* Writes `count` lines, at least one, and may scribble on TSR_SPELL_OVERRUN bytes after them. */
void tsr_put_lines(TsrRack *rack, size_t count, char *out);

#endif
