/* Small strokes that the dice, their table and their chart share. */
#ifndef APP_DICE_PAINT_H
#define APP_DICE_PAINT_H

#include <cairo.h>
#include <stdint.h>

typedef struct {
    double x;
    double y;
} DicePoint;

/* The point that lies `share` of the way from a to b. */
DicePoint dice_between(DicePoint a, DicePoint b, double share);

/* A colour towards black for a `light` down to -1, and towards white up to 1. */
uint32_t dice_lit(uint32_t rgb, double light);
void dice_add_stop(cairo_pattern_t *gradient, double offset, uint32_t rgb, double light);

/* How much light, from -1 to 1, falls on a slope that descends in this direction. */
double dice_light_on(DicePoint slope);

/* Each adds a closed shape to the path. Corners are cut back by `rounding` along both edges. */
void dice_trace_polygon(cairo_t *cr, const DicePoint *corners, int count, double rounding);
void dice_trace_box(cairo_t *cr, double x, double y, double width, double height, double radius);
void dice_trace_circle(cairo_t *cr, DicePoint centre, double radius);

/* Casts the shadow of the current path, for a die of this size, and keeps the path. */
void dice_cast_shadow(cairo_t *cr, double size);

/* Fills bold text, centred, as tall as `height` or else as wide as `width`. */
void dice_engrave(cairo_t *cr, const char *text, DicePoint centre, double width, double height);

#endif
