/* Positions have the same key just when they differ only by swapping like blocks, or by one of the
 * room's symmetries. Of a position's images, the one with the least key stands for all.
 *
 * Where the fields fit in one word, those of a group of k blocks hold the sums of their tiles' 1st,
 * 3rd, ... (2k - 1)th powers, in a finite field. That is the syndrome of a BCH code which corrects
 * k errors, so no two sets of k tiles share it. A sum needs no sorting, and a move changes it by
 * two XORs. Longer keys list each group's tiles in ascending order. */
#ifndef TSR_SOLVER_POSITIONS_KEYS_H
#define TSR_SOLVER_POSITIONS_KEYS_H

#include "puzzle/solver/positions/steps.h"

enum {
    TSR_MOST_SUMMED = 64, /* blocks */
};

typedef struct {
    const TsrRoom *room;
    TsrLayout layout;
    /* What a block adds to a key: by group, then tile, then symmetry. NULL where keys are lists. */
    uint64_t *terms;
    const uint64_t *terms_of[TSR_MOST_SUMMED]; /* by block: those of its group */
} TsrKeys;

void tsr_keys_init(TsrKeys *keys, const TsrRoom *room);
void tsr_keys_clear(TsrKeys *keys);

/* With no label. */
void tsr_key_of(const TsrKeys *keys, const TsrTile *position, uint64_t *key);

/* The key of the position after a step. The position is left as it was. */
void tsr_key_after(const TsrKeys *keys, TsrTile *position, TsrStep step, uint64_t *key);

/* The rest are for keys that are sums. Each gives a word for each of the room's symmetries. */

TSR_SPECIALIZED const uint64_t *tsr_keys_terms(const TsrKeys *keys, size_t block, size_t tile,
                                               unsigned symmetries)
{
    return keys->terms_of[block] + tile * symmetries;
}

TSR_SPECIALIZED void tsr_keys_sum(const TsrKeys *keys, const TsrTile *position, unsigned symmetries,
                                  uint64_t *restrict sums)
{
    for (unsigned i = 0; i < symmetries; i++)
        sums[i] = 0;
    for (size_t block = 0; block < keys->layout.fields; block++) {
        const uint64_t *terms = tsr_keys_terms(keys, block, position[block], symmetries);
#pragma GCC unroll 8
        for (unsigned i = 0; i < symmetries; i++)
            sums[i] ^= terms[i];
    }
}

#endif
