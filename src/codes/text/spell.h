/* From numbers to text. */
#ifndef TSR_CODES_TEXT_SPELL_H
#define TSR_CODES_TEXT_SPELL_H

#include "codes/text/rack.h"
#include "codes/text/spelling.h"

/* Writes the first `count` codes of a rack as lines, and returns their size. It may scribble on
 * TSR_SPELL_OVERRUN bytes after them. */
size_t tsr_spell_rack(TsrRack *rack, size_t count, char *out);

/* The code with these digits, one for each column. The caller frees it. */
char *tsr_spell_one(const TsrShape *shape, const TsrDigit *digits);

#endif
