/* Throws that a slow front end makes in other memory, such as a worker's. */
#ifndef VIEW_DICE_LONG_THROW_H
#define VIEW_DICE_LONG_THROW_H

#include <glib.h>
#include <tessera/dice.h>

#include "view/question.h"

enum {
    VIEW_THROW_PATIENCE_MS = 1500, /* before which there is no progress to show */
};

bool view_throw_may_be_long(const TsrDice *dice);

/* Throws and scatters the dice, for view_dice_session_finish_throw(). The caller frees the result.
 * The throw comes from `seed`, or from the system if that is NULL. */
GBytes *view_long_throw(const char *notation, const char *seed, TsrError *error);

/* Shown with the progress. Its one choice gives the throw up. */
ViewQuestion view_long_throw_question(void);

#endif
