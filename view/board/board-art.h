/* How a board looks. */
#ifndef VIEW_BOARD_BOARD_ART_H
#define VIEW_BOARD_BOARD_ART_H

#include "view/board/camera.h"

/* Draws the whole board, centred in `area` and as large as suits it, on a clear background. An
 * empty board draws nothing. */
void view_draw_board(ViewCanvas *canvas, const TsrBoard *board, ViewBox area);

/* The layers of a board: what never moves, and then the blocks. Cells beyond `area` are skipped. */
void view_draw_ground(ViewCanvas *canvas, const TsrBoard *board, ViewCamera camera, ViewBox area);
void view_draw_blocks(ViewCanvas *canvas, const TsrBoard *board, ViewCamera camera, ViewBox area);

#endif
