/* The inside of a shape. */
#ifndef TSR_CODES_SHAPE_SHAPE_H
#define TSR_CODES_SHAPE_SHAPE_H

#include <stdatomic.h>

#include "codes/shape/block-list.h"
#include "internal/autoptr.h"

enum {
    TSR_MAX_COLUMNS = TSR_SHAPE_MAX_SLOTS + 1,
    TSR_MAX_ELEMENT_BYTES = 256,
    TSR_MAX_FIXED_BYTES = 4096, /* of a pattern, and of any one gap */
    TSR_MAX_GROUPS = TSR_SHAPE_MAX_SLOTS / 2,
    TSR_KNOWN_FLAGS = TSR_SHAPE_IGNORE_CASE | TSR_SHAPE_CHECK_CHAR | TSR_SHAPE_SPREADSHEET_SAFE |
                      TSR_SHAPE_BLOCK_DEFAULT,
};

/* The index of an element. */
typedef uint16_t TsrDigit;

/* Neighbouring slots, read as one number with the first slot highest. Every method makes a code as
 * one number for each group. The first two groups are the halves that permute enciphers. */
typedef struct {
    unsigned first;
    unsigned slots;
    uint64_t size; /* elements ^ slots, at most 2^40 */
} TsrGroup;

typedef struct TsrReader TsrReader;
typedef struct TsrSpelling TsrSpelling;

/* A column is a slot or the check character. A code is gap 0, column 0, gap 1, ... and a last gap.
 */
struct TsrShape {
    atomic_uint holds;
    unsigned flags;
    GPtrArray *elements;
    GPtrArray *gaps;
    GPtrArray *notes;
    TsrBlockList *blocked; /* or NULL */
    GHashTable *excluded;  /* codes as they are spelled, or NULL */
    GStringChunk *excluded_text;

    /* These follow from the above. */
    unsigned slots;
    unsigned columns;
    unsigned group_count;
    TsrGroup groups[TSR_MAX_GROUPS];
    uint64_t size;     /* of the space, or UINT64_MAX if it is larger */
    uint64_t capacity; /* see tsr_shape_capacity() */
    size_t longest;    /* bytes in the longest code, with its line end */
    char *space;
    char *pattern;
    TsrReader *reader;
    TsrSpelling *spelling;
};

/* Counters run from 0 to one less than this. It is the size of the space, unless that is over
 * 2^53; it is never more than UINT64_MAX. */
uint64_t tsr_shape_capacity(const TsrShape *shape);

/* The space over `divisor`, to the nearest whole number and at least 1. The caller frees it. */
char *tsr_shape_divide_space(const TsrShape *shape, uint64_t divisor);

/* Adds a properly spelled code to those that are left out. */
void tsr_shape_exclude(TsrShape *shape, const char *code);

static inline const char *tsr_shape_gap(const TsrShape *shape, size_t index)
{
    return g_ptr_array_index(shape->gaps, index);
}

#endif
