/* A game in play, as text: as large as there is room for, and scrolled where there is too little.
 */
#ifndef CLI_PLAY_PICTURE_H
#define CLI_PLAY_PICTURE_H

#include "view/play/game.h"

enum {
    PICTURE_NUMBERED_BLOCKS = 9,
};

typedef struct {
    const ViewGame *game;
    TsrCell look; /* how far the player has scrolled from the chosen block, in cells */
} Picture;

/* At most `rows` lines of at most `columns` cells. `is_whole` tells whether all of the board is
 * there. Brings `look` back within the board. The caller frees the result. */
GStrv picture_draw(Picture *picture, int columns, int rows, bool *is_whole);

#endif
