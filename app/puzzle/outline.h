#ifndef APP_OUTLINE_H
#define APP_OUTLINE_H

#include <cairo.h>
#include <tessera/puzzle.h>

/* Adds the edge of the tiles to the path, in cells from the top left of their bounds, with rounded
 * corners. Without `holes`, the walls that tiles enclose count as inside. */
void app_trace_outline(cairo_t *cr, const TsrBoard *board, bool holes);

#endif
