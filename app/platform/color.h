/* Colours as the library gives them: 0xRRGGBB. */
#ifndef APP_COLOR_H
#define APP_COLOR_H

#include <gtk/gtk.h>
#include <stdint.h>

GdkRGBA app_rgba(uint32_t rgb);
void app_set_source_color(cairo_t *cr, uint32_t rgb, double alpha);

/* Near black or white, whichever reads better on a colour. */
uint32_t app_ink_for(uint32_t rgb);

#endif
