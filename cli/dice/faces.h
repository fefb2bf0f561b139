/* A throw, drawn in a terminal's cells. */
#ifndef CLI_DICE_FACES_H
#define CLI_DICE_FACES_H

#include <tessera/dice.h>

/* Draws the dice side by side, one after another as they land. Draws nothing if they don't fit. */
void cli_draw_throw(const TsrDice *dice, const TsrThrow *thrown, const TsrDiceTable *table);

#endif
