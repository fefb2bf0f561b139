#ifndef APP_CONFETTI_H
#define APP_CONFETTI_H

#include "puzzle/board-art.h"

#define APP_CONFETTI_SECONDS 1.3

/* Symbols bursting from the plates, `seconds` after a win. */
void app_draw_confetti(cairo_t *cr, const TsrBoard *board, AppCamera camera, double seconds);

#endif
