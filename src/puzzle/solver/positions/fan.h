/* A fan is the keys one move away from a few positions. Most of them have been seen before, so
 * tiles are packed only for those that are asked for. */
#ifndef TSR_SOLVER_POSITIONS_FAN_H
#define TSR_SOLVER_POSITIONS_FAN_H

#include "puzzle/solver/positions/keys.h"

typedef enum {
    TSR_EXPAND_MOVES,
    TSR_EXPAND_AND_SPOT_WINS, /* a move that wins is in the fan a second time, as a goal */
    TSR_EXPAND_NOTHING,       /* the positions' own keys */
} TsrExpansion;

/* It belongs to one thread at a time. */
typedef struct {
    const TsrKeys *keys;
    TsrMetric metric;
    TsrStepper *stepper;
    TsrTile position[TSR_BOARD_MAX_BLOCKS]; /* in hand */

    const uint64_t *input;
    size_t count, most;
    TsrEntries entries; /* keys, with their labels; it grows, since the most can be vast */
    TsrStep *steps;     /* to each */
    uint16_t *origins;  /* of each, by its index in the input */
} TsrFan;

/* It borrows the keys and the stepper. */
void tsr_fan_init(TsrFan *fan, const TsrKeys *keys, TsrMetric metric, TsrStepper *stepper);
void tsr_fan_clear(TsrFan *fan);

/* Makes the fan afresh from the first few of `count` packed positions, which all have the same
 * label and must outlast it. Returns how many it took, which is none if there is no memory. */
size_t tsr_fan_fill(TsrFan *fan, const uint64_t *input, size_t count, TsrExpansion expansion);

/* Packs the tiles of one of the entries, with its label. */
TSR_SPECIALIZED void tsr_fan_pack(const TsrFan *fan, size_t index, uint64_t *packed, unsigned words)
{
    TsrLayout layout = fan->keys->layout;
    layout.words = words;
    TsrStep step = fan->steps[index];
    uint64_t label = fan->entries.words[index * words + words - 1];
    tsr_entry_copy(packed, fan->input + (size_t)fan->origins[index] * words, words);
    tsr_entry_set_tile(layout, packed, step.block, step.to);
    packed[words - 1] ^= (packed[words - 1] ^ label) & TSR_LABEL_MASK;
}

#endif
