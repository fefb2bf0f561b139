/* How a board looks, in Cairo. Safe on any thread that has its own cairo_t. */
#ifndef APP_BOARD_ART_H
#define APP_BOARD_ART_H

#include <cairo.h>
#include <tessera/puzzle.h>

/* Draws the whole board, centred in `area` and as large as suits it, on a clear background. An
 * empty board draws nothing. */
void app_draw_board(cairo_t *cr, const TsrBoard *board, cairo_rectangle_t area, bool dark);

/* Where a board is on a surface: the top left of cell 0,0, and the side of a cell. */
typedef struct {
    double x, y, cell;
} AppCamera;

/* Centres `cells` in `area`, as large as fits. */
AppCamera app_camera_fit(cairo_rectangle_t cells, cairo_rectangle_t area);
cairo_rectangle_t app_cells_around(TsrBounds bounds, double margin);
TsrCell app_camera_cell_at(AppCamera camera, double x, double y);

/* The layers of a board: what never moves, and then the blocks. */
void app_draw_ground(cairo_t *cr, const TsrBoard *board, AppCamera camera, bool dark);
void app_draw_blocks(cairo_t *cr, const TsrBoard *board, AppCamera camera);

#endif
