/* How single things look. Each is drawn in a cell that spans -0.5 to 0.5 both ways. */
#ifndef APP_PIECE_ART_H
#define APP_PIECE_ART_H

#include <cairo.h>
#include <tessera/puzzle.h>

/* A `shade` above 0 mixes that much white into 0xRRGGBB, and one below 0 mixes in black. */
void app_set_color(cairo_t *cr, uint32_t rgb, double shade, double alpha);

/* Each adds a shape round 0,0 to the path. */
void app_trace_square(cairo_t *cr, double side, double radius);
void app_trace_symbol(cairo_t *cr, int color, double radius);

void app_draw_plate(cairo_t *cr, int color, bool dark);
/* The light of a powered plate, which spills onto the cells around. `power` runs from 0 to 1. */
void app_draw_glow(cairo_t *cr, int color, double power);
void app_draw_block(cairo_t *cr, TsrBlockKind kind, int color, double power);
/* Marks the chosen block, or the editor's cursor. */
void app_draw_brackets(cairo_t *cr, bool dark);
void app_draw_arrow(cairo_t *cr, TsrDirection direction, bool bright, bool dark);
/* Dots along the way that a block would go. */
void app_draw_trail(cairo_t *cr, TsrCell step);

/* For the editor's palette. */
void app_draw_lone_tile(cairo_t *cr, bool dark);
void app_draw_eraser(cairo_t *cr);
void app_draw_swatch(cairo_t *cr, int color);

#endif
