/* An entry is a position in 64-bit words, with a label. It has two forms, of the same size: packed
 * tiles, which can be read back, and a key, by which it is looked up.
 *
 * The label is the low bits of the last word: the side of the search that reached the position,
 * and at what cost. It is never 0, so zeroed memory is empty. */
#ifndef TSR_SOLVER_POSITIONS_ENTRY_H
#define TSR_SOLVER_POSITIONS_ENTRY_H

#include "base/processor.h"
#include "puzzle/rules.h"

/* Calls a function with `words` as its last argument, which is a constant for the usual widths. */
#define TSR_BY_WIDTH(words, function, ...)                                                         \
    ((words) == 1   ? function(__VA_ARGS__, 1)                                                     \
     : (words) == 2 ? function(__VA_ARGS__, 2)                                                     \
                    : function(__VA_ARGS__, words))

enum {
    TSR_COST_BITS = 19,
    TSR_LABEL_BITS = TSR_COST_BITS + 1,
    TSR_COST_MASK = (1 << TSR_COST_BITS) - 1,
    TSR_LABEL_MASK = (1 << TSR_LABEL_BITS) - 1,
    TSR_MAX_COST = TSR_COST_MASK - 1,
    TSR_MAX_WORDS = TSR_BOARD_MAX_BLOCKS / 4 + 1, /* a tile takes at most 14 bits */
};

typedef enum {
    TSR_FROM_START,
    TSR_FROM_GOAL,
} TsrSide;

/* A tile's index in reading order. */
typedef uint16_t TsrTile;

/* Each block has a field. They fill each word from the top. */
typedef struct {
    unsigned fields;
    unsigned bits;     /* in a field */
    unsigned per_word; /* fields */
    unsigned words;    /* for the fields and the label */
} TsrLayout;

/* A growing array of entries. */
typedef struct {
    uint64_t *words;
    size_t length, capacity; /* in words */
} TsrEntries;

TsrLayout tsr_layout_for(unsigned blocks, unsigned tiles);

/* With no label. */
void tsr_entry_pack(TsrLayout layout, const TsrTile *tiles, uint64_t *entry);

/* Makes room for at least `more` words. False if there is no memory. */
bool tsr_entries_reserve(TsrEntries *entries, size_t more);

/* Appends `from` to `to`, and empties it. False if there is no memory. */
bool tsr_entries_move(TsrEntries *to, TsrEntries *from);

static inline uint64_t tsr_label(TsrSide side, unsigned cost)
{
    return (uint64_t)side << TSR_COST_BITS | (cost + 1);
}

static inline TsrSide tsr_label_side(uint64_t last_word)
{
    return (last_word >> TSR_COST_BITS) & 1U;
}

static inline unsigned tsr_label_cost(uint64_t last_word)
{
    return (unsigned)(last_word & TSR_COST_MASK) - 1;
}

TSR_SPECIALIZED void tsr_entry_unpack(TsrLayout layout, const uint64_t *entry, TsrTile *tiles)
{
    uint64_t word = 0;
    unsigned left = 0; /* fields in that word */
    unsigned i = 0;
    do {
        if (left-- == 0) {
            word = *entry++;
            left = layout.per_word - 1;
        }
        tiles[i] = (TsrTile)(word >> (64 - layout.bits));
        word <<= layout.bits;
    } while (++i < layout.fields);
}

TSR_SPECIALIZED void tsr_entry_set_tile(TsrLayout layout, uint64_t *entry, unsigned block,
                                        TsrTile tile)
{
    unsigned word = layout.words == 1 ? 0 : block / layout.per_word;
    unsigned shift = 64 - (block - word * layout.per_word + 1) * layout.bits;
    entry[word] ^= ((entry[word] >> shift ^ tile) & ((1U << layout.bits) - 1)) << shift;
}

TSR_SPECIALIZED void tsr_entry_copy(uint64_t *to, const uint64_t *from, unsigned words)
{
    for (unsigned i = 0; i < words; i++)
        to[i] = from[i];
}

TSR_SPECIALIZED bool tsr_entry_same_key(const uint64_t *a, const uint64_t *b, unsigned words)
{
    for (unsigned i = 0; i + 1 < words; i++) {
        if (a[i] != b[i])
            return false;
    }
    return (a[words - 1] ^ b[words - 1]) <= TSR_LABEL_MASK;
}

/* Blind to the label. Only the high bits are well mixed. */
TSR_SPECIALIZED uint64_t tsr_entry_hash(const uint64_t *entry, unsigned words)
{
    const uint64_t odd = UINT64_C(0x9e3779b97f4a7c15);
    uint64_t hash = (entry[words - 1] >> TSR_LABEL_BITS) * odd;
    for (unsigned i = 0; i + 1 < words; i++) {
        hash ^= entry[i];
        hash = (hash ^ hash >> 32U) * odd;
    }
    return hash;
}

#endif
