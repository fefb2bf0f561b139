/* The tally of a tree of terms. */
#ifndef TSR_DICE_COUNT_H
#define TSR_DICE_COUNT_H

#include "dice/tally.h"
#include "dice/term.h"

/* Fills in an empty tally, unless that is past the limits. The caller clears it either way. */
bool tsr_term_count(const TsrTerm *term, TsrTally *tally, TsrProgressFunc progress, void *data,
                    TsrError *error);

/* Fails at the first reroll that refuses every total of its dice. This takes only a moment, so it
 * passes over dice that are costly to count: they have far more totals than a reroll can list,
 * unless abs() folds them, and then throwing or counting them fails instead. */
bool tsr_term_check_rerolls(const TsrTerm *term, size_t *place, TsrError *error);

#endif
