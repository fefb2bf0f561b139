/* The codes that draw has seen, by their place in the space modulo 2^64: a hash set, or one bit for
 * each place where that is smaller. */
#ifndef TSR_CODES_METHODS_SEEN_H
#define TSR_CODES_METHODS_SEEN_H

#include <tessera/base.h>

#include "codes/cipher/aes.h"

typedef struct {
    uint64_t space;  /* or UINT64_MAX if it is larger */
    uint64_t budget; /* in bytes */
    uint64_t count;
    uint64_t room; /* for this many places */
    uint64_t *cells;
    size_t cell_count;
    bool is_bitmap;
    bool has_zero; /* in the hash set, where 0 marks an empty cell */
} TsrSeen;

/* Makes room for `count` places in all. Set `space` and `budget` first, and the rest to zero. */
bool tsr_seen_reserve(TsrSeen *seen, uint64_t count, TsrError *error);
void tsr_seen_clear(TsrSeen *seen);

/* The cell where the search for a place starts. */
static inline uint64_t *tsr_seen_cell(const TsrSeen *seen, uint64_t place)
{
    if (seen->is_bitmap)
        return &seen->cells[place / 64];
    return &seen->cells[tsr_scale(place * UINT64_C(0x9E3779B97F4A7C15), seen->cell_count)];
}

/* False if it was there already. There must be room. */
bool tsr_seen_add(TsrSeen *seen, uint64_t place);

#endif
