/* Dice and throws are counted references inside, so that each keeps alive what it was made from. */
#ifndef TSR_DICE_DICE_H
#define TSR_DICE_DICE_H

#include "dice/term.h"

struct TsrDice {
    TsrTerm *sum;
    GPtrArray *pools; /* of TsrPool, borrowed from `sum`, in the order of their dice */
    size_t count;
    char *notation;
};

typedef struct {
    uint32_t side; /* the one on top, from 0 */
    bool kept;
} TsrThrownDie;

struct TsrThrow {
    TsrDice *dice;
    int64_t total;
    TsrThrownDie each[];
};

const TsrPool *tsr_dice_pool_of(const TsrDice *dice, size_t die);

#endif
