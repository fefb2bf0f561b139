#ifndef APP_TABLE_ART_H
#define APP_TABLE_ART_H

#include <cairo.h>
#include <stdbool.h>

/* How wide the inlaid rim is. Dice land inside it. */
double dice_table_rim(double width, double height);

void dice_draw_table(cairo_t *cr, double width, double height, bool dark);

#endif
