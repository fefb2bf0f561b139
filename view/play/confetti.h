#ifndef VIEW_PLAY_CONFETTI_H
#define VIEW_PLAY_CONFETTI_H

#include "view/board/camera.h"

#define VIEW_CONFETTI_SECONDS 1.3

/* Symbols bursting from the plates, `seconds` after a win. */
void view_draw_plate_confetti(ViewCanvas *canvas, const TsrBoard *board, ViewCamera camera,
                              double seconds);

#endif
