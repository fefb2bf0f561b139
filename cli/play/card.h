/* The card that takes the board's place when a win finishes a page, or the game. */
#ifndef CLI_PLAY_CARD_H
#define CLI_PLAY_CARD_H

#include "view/play/milestone.h"

/* At most `rows` lines of at most `columns` cells. The caller frees the result. */
GStrv card_draw(const ViewMilestone *milestone, int columns, int rows);

#endif
