/* Dice are a counted reference inside, so that a throw can keep them alive. */
#ifndef TSR_DICE_DICE_H
#define TSR_DICE_DICE_H

#include "dice/term.h"

struct TsrDice {
    TsrTerm *sum;
    GPtrArray *pools; /* of TsrDicePool, borrowed from `sum`, in the order of their dice */
    size_t count;
    char *notation;
};

const TsrDicePool *tsr_dice_pool_of(const TsrDice *dice, size_t die);

#endif
