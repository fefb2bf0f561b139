/* A tree of terms as text. */
#ifndef TSR_DICE_SPELL_H
#define TSR_DICE_SPELL_H

#include "dice/term.h"

/* The notation of a sum or, given each of its dice as thrown, the same with what each pool shows in
 * its place. The caller frees the result. */
char *tsr_term_spell(const TsrTerm *sum, const TsrThrownDie *thrown);

#endif
