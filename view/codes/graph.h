/* The graph of a draw: its duplicates against its codes, beside the curve that theory expects. */
#ifndef VIEW_CODES_GRAPH_H
#define VIEW_CODES_GRAPH_H

#include "view/art/canvas.h"
#include "view/codes/run.h"

/* Draws nothing until the run has a code. */
void view_draw_duplicates(ViewCanvas *canvas, const ViewCodeRun *run, double width, double height);

#endif
