#ifndef VIEW_LEVELS_GRID_THUMBNAIL_ART_H
#define VIEW_LEVELS_GRID_THUMBNAIL_ART_H

#include <tessera/puzzle.h>

#include "view/art/canvas.h"

/* A small picture of a board, on a canvas of this many pixels, `scale` of them to a point. */
void view_draw_thumbnail(ViewCanvas *canvas, const TsrBoard *board, int width, int height,
                         double scale);

/* The same for another game's level: a game pad and, where there is room, the game's name. */
void view_draw_game_thumbnail(ViewCanvas *canvas, const char *game, int width, int height,
                              double scale);

#endif
