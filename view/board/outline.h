/* The edge of a board's tiles. */
#ifndef VIEW_BOARD_OUTLINE_H
#define VIEW_BOARD_OUTLINE_H

#include <tessera/puzzle.h>

#include "view/art/canvas.h"

typedef struct ViewOutline ViewOutline;

ViewOutline *view_outline_new(const TsrBoard *board);
void view_outline_free(ViewOutline *outline);

/* Forgets each closed edge that is wholly outside this box, in the cells of the next call. */
void view_outline_keep_near(ViewOutline *outline, ViewBox cells);

/* Adds the edge to the path, in cells from the top left of the tiles' bounds, with rounded corners.
 * Without `holes`, the walls that tiles enclose count as inside. */
void view_trace_outline(ViewCanvas *canvas, const ViewOutline *outline, bool holes);

#endif
