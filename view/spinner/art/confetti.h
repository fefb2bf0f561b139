/* A winner's confetti, which bursts out from behind the dial. */
#ifndef VIEW_SPINNER_ART_CONFETTI_H
#define VIEW_SPINNER_ART_CONFETTI_H

#include "view/art/canvas.h"

enum {
    VIEW_CONFETTI_MS = 2200,
};

/* The picture depends on the arguments alone, and is blank once the time is up. Draw it under the
 * rest of the stage, so that it never hides a name. */
void view_draw_confetti(ViewCanvas *canvas, ViewBox dial, double width, double height,
                        unsigned seed, double seconds);

#endif
