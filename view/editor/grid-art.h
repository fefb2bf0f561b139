/* The editor's picture: a board on an endless grid, and the cursor over it. */
#ifndef VIEW_EDITOR_GRID_ART_H
#define VIEW_EDITOR_GRID_ART_H

#include "view/board/camera.h"
#include "view/board/look.h"
#include "view/editor/palette.h"

/* Covers `area`. The grid is left out where its lines would crowd the cells. */
void view_draw_board_on_grid(ViewCanvas *canvas, const TsrBoard *board, ViewCamera camera,
                             ViewBox area);

/* The cursor shows, faintly, what would be painted. */
ViewLook view_look_of_cursor(TsrTool tool, int color);

/* The mode's icon, in the canvas's ink, in a cell that spans -0.5 to 0.5 both ways. */
void view_draw_mode(ViewCanvas *canvas, ViewEditMode mode);

#endif
