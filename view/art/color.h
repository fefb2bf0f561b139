/* Colours. The library gives them as 0xRRGGBB. */
#ifndef VIEW_ART_COLOR_H
#define VIEW_ART_COLOR_H

#include <stdint.h>

/* Each from 0 to 1. */
typedef struct {
    double red, green, blue, alpha;
} ViewColor;

ViewColor view_color(uint32_t rgb, double alpha);

/* A `shade` above 0 mixes in that much white, and one below 0 mixes in black. */
ViewColor view_shaded(uint32_t rgb, double shade, double alpha);

/* The colour with its alpha multiplied. */
ViewColor view_faded(ViewColor color, double alpha);

/* Near black or white, whichever reads better on a colour. */
uint32_t view_ink_for(uint32_t rgb);

#endif
