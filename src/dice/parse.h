/* Dice notation, read into a tree of terms. */
#ifndef TSR_DICE_PARSE_H
#define TSR_DICE_PARSE_H

#include "dice/term.h"

/* Gives a sum, and adds each of its pools to `pools`. `place` is as for tsr_dice_new(). */
TsrTerm *tsr_term_parse(const char *text, GPtrArray *pools, size_t *place, TsrError *error);

#endif
