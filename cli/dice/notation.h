/* DICE on the command line. */
#ifndef CLI_DICE_NOTATION_H
#define CLI_DICE_NOTATION_H

#include <tessera/dice.h>

#include "frame/call.h"
#include "internal/autoptr.h"

#define CLI_DICE_HELP                                                                              \
    "DICE is ur unless given. Put quotes round brackets and braces.\n"                             \
    "  ur                four dice, each with two of its four tips marked\n"                       \
    "  ur-masters        three of them, and 0 counts as 4\n"                                       \
    "  3d6+2, d8-d4      numbered dice, sums and differences\n"                                    \
    "  d%, 4dF           1 to 100; Fudge dice of -1, 0 and 1\n"                                    \
    "  d{2,3,3,4,4,5}    any sides\n"                                                              \
    "  4d6kh3            keep the highest 3; also kl, and dh or dl to drop\n"                      \
    "  abs(d6-d6)        the total without its sign\n"                                             \
    "  reroll(2d6, 7)    throw again until the total is none of those listed"

/* Both return NULL after a message that points at the fault. */

/* The dice that a command's arguments spell, which may be several words, as in 3d6 + 2. */
TsrDice *cli_dice_of_arguments(const CliCall *call);
TsrDice *cli_dice_of_text(const char *text);

#endif
