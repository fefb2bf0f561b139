/* Keys of one word, edited in place. All of a key's tiles are compared with another at once, as
 * fields of one integer, so that keeping them in order takes no branch. Keys go in pairs, a
 * position under two symmetries, which the processor's vectors handle for the price of one. */
#ifndef TSR_SOLVER_POSITIONS_FIELDS_H
#define TSR_SOLVER_POSITIONS_FIELDS_H

#include "puzzle/solver/positions/entry.h"

/* Aligned only as malloc() is everywhere. */
typedef uint64_t TsrPair __attribute__((vector_size(16), aligned(8)));

typedef struct {
    uint64_t bits;
    uint64_t lows, highs; /* the lowest and the highest bit of every field */
} TsrFields;

/* Some neighbouring fields, in ascending order of tile. */
typedef struct {
    TsrPair from; /* the highest bit of the first, and of every field after it */
    TsrPair last; /* the highest bit of the last */
} TsrSpan;

static inline TsrFields tsr_fields_for(TsrLayout layout)
{
    TsrFields fields = {layout.bits};
    for (unsigned i = 0; i < layout.per_word; i++)
        fields.lows |= UINT64_C(1) << (i * layout.bits);
    fields.highs = fields.lows << (layout.bits - 1);
    return fields;
}

static inline TsrSpan tsr_fields_span(TsrFields fields, unsigned first, unsigned last)
{
    uint64_t from = fields.highs & UINT64_MAX << (first * fields.bits);
    uint64_t end = UINT64_C(1) << ((last + 1) * fields.bits - 1);
    return (TsrSpan){{from, from}, {end, end}};
}

/* A tile for each key of a pair, repeated in every field: the form that the rest take. */
static inline TsrPair tsr_fields_spread(TsrFields fields, TsrTile first, TsrTile second)
{
    return (TsrPair){first * fields.lows, second * fields.lows};
}

/* A mask from the span's first field that is not below the tile, or else from its last, on up. */
TSR_HOT TsrPair tsr_fields_find(TsrFields fields, const TsrSpan *span, TsrPair key, TsrPair tile)
{
    TsrPair by_low_bits = (key | fields.highs) - (tile & ~fields.highs);
    TsrPair differs = key ^ tile;
    TsrPair not_below = (differs & key) | (~differs & by_low_bits);
    TsrPair found = (not_below & span->from) | span->last;
    return -((found & -found) >> (fields.bits - 1));
}

/* Puts a tile into a span that lacks one, and moves the fields after it up. */
TSR_HOT TsrPair tsr_fields_insert(TsrFields fields, const TsrSpan *span, TsrPair key, TsrPair tile)
{
    TsrPair above = tsr_fields_find(fields, span, key, tile);
    return (key & ~above) | (tile & (above ^ above << fields.bits)) | (key & above) << fields.bits;
}

/* Takes a tile out of its span, and moves the fields after it down. */
TSR_HOT TsrPair tsr_fields_remove(TsrFields fields, const TsrSpan *span, TsrPair key, TsrPair tile)
{
    TsrPair above = tsr_fields_find(fields, span, key, tile);
    return (key & ~above) | (key >> fields.bits & above);
}

#endif
