/* Colours of wedges, as 0xRRGGBB. */
#ifndef TSR_SPINNER_COLOR_H
#define TSR_SPINNER_COLOR_H

#include <tessera/base.h>

/* Reads "#rrggbb", "#rgb" or a name. `rgb` may be NULL. */
bool tsr_color_parse(const char *text, uint32_t *rgb);

/* A colour for one of `count` entries that differs from those for its neighbours. */
uint32_t tsr_color_choose(size_t entry, size_t count);

#endif
