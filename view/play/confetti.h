/* What flies over the board after a win. */
#ifndef VIEW_PLAY_CONFETTI_H
#define VIEW_PLAY_CONFETTI_H

#include "view/play/lens.h"
#include "view/play/milestone.h"

/* The more that a win has finished, the longer it lasts. */
double view_celebration_seconds(ViewFinished finished);

/* Symbols burst from the plates. Fireworks follow for a page, and more of them in a shower of gold
 * stars for the game. `seconds` count from the win. */
void view_draw_celebration(ViewCanvas *canvas, const TsrBoard *board, const ViewLens *lens,
                           ViewFinished finished, double seconds);

#endif
