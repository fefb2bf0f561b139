/* Which codes a shape leaves out: blocked, excluded, or unsafe in a spreadsheet. */
#ifndef TSR_CODES_TEXT_FILTER_H
#define TSR_CODES_TEXT_FILTER_H

#include "codes/text/rack.h"

/* Closes up the `count` lines that a rack was spelled into, over those that a filter leaves out.
 * Updates their size, and returns how many are left. */
size_t tsr_rack_filter(TsrRack *rack, char *lines, size_t *size, size_t count);

/* Whether the space is small, and one half of a code holds a blocked word whatever its number. */
bool tsr_shape_blocks_a_half(const TsrShape *shape);

/* Where the rack is screened, drops those of its first `count` codes that have a blocked word in
 * one half, at a cost that does not grow with their length. Returns how many are left. */
size_t tsr_rack_screen(TsrRack *rack, size_t count);

#endif
