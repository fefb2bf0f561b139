#include "codes/graph.h"

#include "platform/canvas.h"
#include "view/codes/graph.h"

struct _AppGraph {
    GtkWidget parent;
    const ViewCodeRun *run;
};

G_DEFINE_FINAL_TYPE(AppGraph, app_graph, GTK_TYPE_WIDGET)

void app_graph_set_run(AppGraph *self, const ViewCodeRun *run)
{
    self->run = run;
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    g_autoptr(ViewCanvas) canvas = app_canvas_new_whole(widget, snapshot);
    view_draw_duplicates(canvas, APP_GRAPH(widget)->run, gtk_widget_get_width(widget),
                         gtk_widget_get_height(widget));
}

static void app_graph_class_init(AppGraphClass *class)
{
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
}

static void app_graph_init(AppGraph *self)
{
}
