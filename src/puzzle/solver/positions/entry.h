/* An entry is a position packed into 64-bit words, with a label.
 *
 * The key lists the blocks' tiles, group by group and ascending within a group, so positions that
 * differ only by swapping like blocks have one key. Of a position's images under the room's
 * symmetries, the one with the least key stands for all.
 *
 * The label is the top bits of the last word: the side of the search that reached the position,
 * and at what cost. It is never 0, so zeroed memory is empty. */
#ifndef TSR_SOLVER_POSITIONS_ENTRY_H
#define TSR_SOLVER_POSITIONS_ENTRY_H

#include "puzzle/solver/positions/room.h"

/* For loops that are compiled a second time with a width of one word, the common case. */
#define TSR_HOT G_ALWAYS_INLINE static inline

enum {
    TSR_LABEL_SHIFT = 44,
    TSR_MAX_COST = (1 << 19) - 2,
    TSR_MAX_WORDS = TSR_BOARD_MAX_BLOCKS / 4 + 1, /* a tile takes at most 14 bits */
    TSR_SHARD_BITS = 4, /* few enough that large shards are mostly in huge pages */
    TSR_SHARDS = 1 << TSR_SHARD_BITS,
};

#define TSR_KEY_MASK ((UINT64_C(1) << TSR_LABEL_SHIFT) - 1)

typedef enum {
    TSR_FROM_START,
    TSR_FROM_GOAL,
} TsrSide;

typedef struct {
    unsigned bits;     /* for one tile */
    unsigned per_word; /* tiles */
    unsigned words;    /* for a key and its label */
} TsrLayout;

/* A growing array of entries. */
typedef struct {
    uint64_t *words;
    size_t length, capacity; /* in words */
} TsrEntries;

TsrLayout tsr_layout_for(const TsrRoom *room);

void tsr_entry_unpack(TsrLayout layout, const uint64_t *entry, unsigned count, TsrTile *tiles);

/* The key of any position, with no label. */
void tsr_entry_of(const TsrRoom *room, TsrLayout layout, const TsrTile *position, uint64_t *entry);

/* Makes room for at least `more` words. False if there is no memory. */
bool tsr_entries_reserve(TsrEntries *entries, size_t more);

/* Appends `from` to `to`, and empties it. False if there is no memory. */
bool tsr_entries_move(TsrEntries *to, TsrEntries *from);

static inline uint64_t tsr_label(TsrSide side, unsigned cost)
{
    return ((uint64_t)(cost + 1) << 1U | side) << TSR_LABEL_SHIFT;
}

static inline TsrSide tsr_label_side(uint64_t last_word)
{
    return (last_word >> TSR_LABEL_SHIFT) & 1U;
}

static inline unsigned tsr_label_cost(uint64_t last_word)
{
    return (unsigned)(last_word >> (TSR_LABEL_SHIFT + 1)) - 1;
}

TSR_HOT void tsr_entry_copy(uint64_t *to, const uint64_t *from, unsigned words)
{
    for (unsigned i = 0; i < words; i++)
        to[i] = from[i];
}

TSR_HOT bool tsr_entry_same_key(const uint64_t *a, const uint64_t *b, unsigned words)
{
    for (unsigned i = 0; i + 1 < words; i++) {
        if (a[i] != b[i])
            return false;
    }
    return ((a[words - 1] ^ b[words - 1]) & TSR_KEY_MASK) == 0;
}

/* Blind to the label. Only the high bits are well mixed. */
TSR_HOT uint64_t tsr_entry_hash(const uint64_t *entry, unsigned words)
{
    const uint64_t odd = UINT64_C(0x9e3779b97f4a7c15);
    uint64_t hash = (entry[words - 1] & TSR_KEY_MASK) * odd;
    for (unsigned i = 0; i + 1 < words; i++)
        hash = (hash ^ hash >> 32U ^ entry[i]) * odd;
    return (hash ^ hash >> 32U) * odd;
}

TSR_HOT unsigned tsr_entry_shard(const uint64_t *entry, unsigned words)
{
    return (unsigned)(tsr_entry_hash(entry, words) >> (64 - TSR_SHARD_BITS));
}

#endif
