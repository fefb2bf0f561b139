#ifndef APP_CONFETTI_H
#define APP_CONFETTI_H

#include "view/board/board-art.h"

#define APP_CONFETTI_SECONDS 1.3

/* Symbols bursting from the plates, `seconds` after a win. */
void app_draw_confetti(ViewCanvas *canvas, const TsrBoard *board, ViewCamera camera,
                       double seconds);

#endif
