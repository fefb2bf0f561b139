/* A throw is a counted reference inside, so that a dice table can keep it alive. */
#ifndef TSR_DICE_THROW_H
#define TSR_DICE_THROW_H

#include "dice/dice.h"

struct TsrThrow {
    TsrDice *dice;
    int64_t total;
    TsrThrownDie each[];
};

/* Its total and dice are yet to be filled in. The caller frees it. */
TsrThrow *tsr_throw_alloc(const TsrDice *dice);

#endif
