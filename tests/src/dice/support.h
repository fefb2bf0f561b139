#ifndef TESTS_DICE_SUPPORT_H
#define TESTS_DICE_SUPPORT_H

#include <tessera/dice.h>

#include "internal/autoptr.h"
#include "support/scratch.h"

static inline TsrDice *dice_of(const char *notation)
{
    TsrError error = {TSR_OK};
    TsrDice *dice = tsr_dice_new(notation, NULL, &error);
    g_assert_cmpstr(error.message, ==, "");
    return dice;
}

/* The dice are freed before their odds or throw is used, as the header allows. */

static inline TsrOdds *odds_of(const char *notation)
{
    g_autoptr(TsrDice) dice = dice_of(notation);
    TsrOdds *odds = tsr_odds_new(dice, NULL, NULL, NULL);
    g_assert_nonnull(odds);
    return odds;
}

static inline TsrThrow *throw_of(const char *notation, TsrRandom *random)
{
    g_autoptr(TsrDice) dice = dice_of(notation);
    TsrThrow *thrown = tsr_dice_throw(dice, random, NULL);
    g_assert_nonnull(thrown);
    return thrown;
}

#endif
