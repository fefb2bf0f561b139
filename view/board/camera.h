/* Where a board is on a canvas. */
#ifndef VIEW_BOARD_CAMERA_H
#define VIEW_BOARD_CAMERA_H

#include <tessera/puzzle.h>

#include "view/art/canvas.h"

/* The top left of cell 0,0, and the side of a cell. */
typedef struct {
    double x, y, cell;
} ViewCamera;

/* Centres `cells` in `area`, as large as fits. */
ViewCamera view_camera_fit(ViewBox cells, ViewBox area);
ViewBox view_cells_around(TsrBounds bounds, double margin);
TsrCell view_camera_cell_at(ViewCamera camera, double x, double y);

/* One cell in that direction. */
TsrCell view_direction_step(TsrDirection direction);

/* Saves the canvas, and makes the cell x,y span -0.5 to 0.5 both ways, as pieces are drawn. */
void view_enter_cell(ViewCanvas *canvas, ViewCamera camera, double x, double y);

#endif
