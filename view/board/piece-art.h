/* How single things look. Each is drawn in a cell that spans -0.5 to 0.5 both ways. */
#ifndef VIEW_BOARD_PIECE_ART_H
#define VIEW_BOARD_PIECE_ART_H

#include <tessera/puzzle.h>

#include "view/art/canvas.h"

/* Each adds a shape round 0,0 to the path. */
void view_trace_square(ViewCanvas *canvas, double side, double radius);
void view_trace_symbol(ViewCanvas *canvas, int color, double radius);

void view_draw_plate(ViewCanvas *canvas, int color);
/* The light of a powered plate, which spills onto the cells around. `power` runs from 0 to 1. */
void view_draw_glow(ViewCanvas *canvas, int color, double power);
void view_draw_block(ViewCanvas *canvas, TsrBlockKind kind, int color, double power);
/* Marks the chosen block, or the editor's cursor. */
void view_draw_brackets(ViewCanvas *canvas);
void view_draw_arrow(ViewCanvas *canvas, TsrDirection direction, bool bright);
/* Dots along the way that a block would go. */
void view_draw_trail(ViewCanvas *canvas, TsrCell step);

/* For the editor's palette. */
void view_draw_lone_tile(ViewCanvas *canvas);
void view_draw_eraser(ViewCanvas *canvas);
void view_draw_swatch(ViewCanvas *canvas, int color);

#endif
