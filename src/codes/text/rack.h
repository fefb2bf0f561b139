/* A rack is a few hundred codes as numbers, small enough to stay in the fastest cache. Each method
 * fills racks, which are spelled and filtered into chunks of text. */
#ifndef TSR_CODES_TEXT_RACK_H
#define TSR_CODES_TEXT_RACK_H

#include "codes/cipher/aes.h"
#include "codes/shape/block-automaton.h"
#include "codes/shape/shape.h"

enum {
    TSR_RACK_CODES = 512,
    TSR_RACK_LANES = 32,       /* a multiple of what any kernel takes at a time */
    TSR_SMALL_SPACE = 1 << 24, /* few enough codes to try them all */
    TSR_LONG_CODE = 64,        /* bytes, past which spelling them all would take too long */
};

typedef struct {
    const TsrShape *shape;
    size_t room;   /* for this many codes */
    size_t stride; /* the room in whole TSR_RACK_LANES, so that kernels may run past the count */
    char *memory;  /* of the next three, which start on cache lines */
    TsrAesBlock *groups; /* see tsr_rack_group() */
    TsrAesBlock *spare;  /* `stride` blocks of scratch */
    TsrDigit *digits;    /* see tsr_rack_column() */
    char *folded;        /* scratch for the block list */
    uint8_t *halves[2];  /* what is known of each number of each half, if codes are screened */
    TsrBlockAutomaton *automaton; /* or NULL */
} TsrRack;

/* For chunks of up to `most` codes. The shape must outlive it. */
TsrRack *tsr_rack_new(const TsrShape *shape, size_t most);
void tsr_rack_free(TsrRack *rack);

/* One group's number for each code. They are kept as blocks, ready for AES, with the high half 0.
 */
static inline TsrAesBlock *tsr_rack_group(const TsrRack *rack, unsigned group)
{
    return rack->groups + group * rack->stride;
}

/* One column's digit for each code, once they have been found. */
static inline TsrDigit *tsr_rack_column(const TsrRack *rack, unsigned column)
{
    return rack->digits + column * rack->stride;
}

/* Fills the first `count` codes from their places in a space of at most 2^32. */
void tsr_rack_set_places(TsrRack *rack, const uint32_t *places, size_t count);

/* Whether codes can be screened for blocked words by halves. Then a code is its two halves, and
 * neither has more than 2^16 numbers. */
static inline bool tsr_shape_can_screen(const TsrShape *shape)
{
    return shape->blocked && shape->size <= TSR_SMALL_SPACE;
}

#endif
