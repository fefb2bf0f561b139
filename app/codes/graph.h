/* The widget that shows a run's graph. */
#ifndef APP_CODES_GRAPH_H
#define APP_CODES_GRAPH_H

#include <gtk/gtk.h>

#include "view/codes/run.h"

#define APP_TYPE_GRAPH (app_graph_get_type())
G_DECLARE_FINAL_TYPE(AppGraph, app_graph, APP, GRAPH, GtkWidget)

/* The run is borrowed, and must be set before the graph is shown. */
void app_graph_set_run(AppGraph *self, const ViewCodeRun *run);

#endif
