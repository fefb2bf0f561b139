/* The winners of a drawn raffle, brought onto a stage one by one. */
#ifndef VIEW_SPINNER_SEALED_REVEAL_H
#define VIEW_SPINNER_SEALED_REVEAL_H

#include <tessera/raffle.h>

#include "view/spinner/stage.h"

typedef struct {
    ViewStage stage;
    size_t shown; /* winners that have landed */
} ViewReveal;

/* Cuts any spin short, and rests on the last of the first `shown` winners. With no raffle the stage
 * is blank. */
void view_reveal_rest(ViewReveal *reveal, const TsrRaffle *raffle, size_t shown);

/* Starts the spin for the next winner, of whom there must be one. */
bool view_reveal_spin(ViewReveal *reveal, const TsrRaffle *raffle, TsrError *error);
void view_reveal_land(ViewReveal *reveal, const TsrRaffle *raffle);

const char *view_winner_label(const TsrRaffle *raffle, size_t place);

#endif
