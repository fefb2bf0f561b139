#ifndef APP_CODES_GRAPH_H
#define APP_CODES_GRAPH_H

#include "codes/code-run.h"

/* Draws a run's duplicates against its codes, beside the curve that theory expects. */
void app_draw_duplicates(GtkWidget *widget, cairo_t *cr, AppCodeRun *run);

#endif
