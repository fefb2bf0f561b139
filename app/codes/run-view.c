#include "codes/run-view.h"

#include "codes/code-model.h"
#include "codes/destination.h"
#include "codes/graph.h"
#include "view/host.h"
#include "widgets/files.h"
#include "widgets/listener.h"
#include "widgets/long-list.h"

struct _AppRunView {
    AdwBin parent;
    GtkWidget *empty;
    GtkWidget *results;
    GtkWidget *back;
    GtkLabel *status;
    GtkWidget *stop;
    GtkWidget *outlets;
    GtkProgressBar *progress;
    GtkFlowBox *tiles;
    GtkLabel *unique;
    GtkLabel *duplicates;
    GtkWidget *expected_tile;
    GtkLabel *expected;
    GtkWidget *graph_card;
    AppGraph *graph;
    GtkListView *list;
    ViewCodeRun *run;
    guint timer;
    TsrCodeFormat format; /* of the export that is being chosen */
};

static guint ended_signal;

G_DEFINE_FINAL_TYPE(AppRunView, app_run_view, ADW_TYPE_BIN)

ViewCodeRun *app_run_view_session(AppRunView *self)
{
    return self->run;
}

static AppCodeModel *model_of(AppRunView *self)
{
    return APP_CODE_MODEL(gtk_list_view_get_model(self->list));
}

static void show_figures(AppRunView *self, const ViewCodeRunFigures *figures)
{
    gtk_label_set_text(self->status, figures->status);
    gtk_widget_set_css_classes(
        GTK_WIDGET(self->status),
        (const char *[]){"heading", figures->has_failed ? "error" : NULL, NULL});
    gtk_label_set_text(self->unique, figures->unique);
    gtk_label_set_text(self->duplicates, figures->duplicates);
    gtk_label_set_text(self->expected, figures->expected ? figures->expected : "");
    gtk_progress_bar_set_fraction(self->progress, figures->fraction);
    gtk_widget_set_visible(self->expected_tile, figures->expected != NULL);
    gtk_flow_box_set_max_children_per_line(self->tiles, figures->expected ? 3 : 2);
    gtk_widget_set_visible(self->graph_card, figures->has_graph);
    gtk_widget_queue_draw(GTK_WIDGET(self->graph));
}

static void show_controls(AppRunView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    bool has_run = view_code_run_order(self->run) != NULL;
    bool running = view_code_run_is_running(self->run);
    bool ready = view_code_run_is_ready(self->run);
    bool stop_had_focus = gtk_widget_is_focus(self->stop);
    gtk_widget_set_visible(self->empty, !has_run);
    gtk_widget_set_visible(self->results, has_run);
    gtk_widget_set_visible(self->outlets, ready);
    if (stop_had_focus && !running)
        gtk_widget_grab_focus(ready ? GTK_WIDGET(self->list) : self->back);
    gtk_widget_set_visible(self->stop, running);
    gtk_widget_set_visible(GTK_WIDGET(self->progress), running);
    gtk_widget_action_set_enabled(widget, "run.stop", running);
    gtk_widget_action_set_enabled(widget, "run.copy", ready);
    gtk_widget_action_set_enabled(widget, "run.export", ready);
}

static gboolean tick(gpointer data)
{
    AppRunView *self = data;
    if (view_code_run_tick(self->run, view_now()))
        return G_SOURCE_CONTINUE;
    self->timer = 0;
    return G_SOURCE_REMOVE;
}

/* A timer goes on while the page is hidden, as the frame clock does not. It ranks below drawing, so
 * that a slow machine still gets its frames. */
static void begin(AppRunView *self)
{
    ViewCodeList *list = view_code_run_list(self->run);
    g_autoptr(AppCodeModel) model = list ? app_code_model_new(list) : NULL;
    gtk_list_view_set_model(self->list, GTK_SELECTION_MODEL(model));
    if (!self->timer)
        self->timer =
            g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, VIEW_CODE_RUN_TICK_MS, tick, self, NULL);
}

static void show_change(void *widget, unsigned what)
{
    AppRunView *self = widget;
    const ViewCodeRunFigures *figures = view_code_run_figures(self->run);
    if (what & VIEW_CODE_RUN_BEGAN)
        begin(self);
    if (figures) {
        app_code_model_catch_up(model_of(self));
        show_figures(self, figures);
    }
    show_controls(self);
    if (what & VIEW_CODE_RUN_ENDED)
        g_signal_emit(self, ended_signal, 0);
}

void app_run_view_take_focus(AppRunView *self)
{
    gtk_widget_grab_focus(self->back);
}

void app_run_view_set_alone(AppRunView *self, bool alone, bool has_way_back)
{
    gtk_widget_set_visible(self->back, has_way_back);
    if (alone)
        gtk_widget_add_css_class(GTK_WIDGET(self), "codes-alone");
    else
        gtk_widget_remove_css_class(GTK_WIDGET(self), "codes-alone");
}

static void stop(GtkWidget *widget, const char *action, GVariant *parameter)
{
    view_code_run_stop(APP_RUN_VIEW(widget)->run);
}

static void copy(GtkWidget *widget, const char *action, GVariant *parameter)
{
    AppRunView *self = APP_RUN_VIEW(widget);
    g_autofree char *text = view_code_run_copy(self->run, app_code_model_selection(model_of(self)));
    if (text)
        gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), text);
}

static void export_to(GtkWidget *widget, GFile *file)
{
    AppRunView *self = APP_RUN_VIEW(widget);
    view_code_run_export(self->run, self->format, app_file_destination(file));
}

static void choose_export(GtkWidget *widget, const char *action, GVariant *parameter)
{
    AppRunView *self = APP_RUN_VIEW(widget);
    const char *suffix = g_variant_get_string(parameter, NULL);
    self->format = view_code_format_for(suffix);
    g_autofree char *name = view_code_run_file_name(self->run, suffix);
    app_choose_destination(widget, "Export Codes", name, export_to);
}

static void set_up_row(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_list_item_set_child(
        item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
}

static void bind_row(GtkListItemFactory *factory, GtkListItem *item, AppRunView *self)
{
    const char *code = gtk_string_object_get_string(gtk_list_item_get_item(item));
    g_autofree char *number = view_code_run_row_number(self->run, gtk_list_item_get_position(item));
    g_autofree char *markup =
        g_markup_printf_escaped("<span alpha='55%%'>%s</span>  %s", number, code);
    gtk_label_set_markup(GTK_LABEL(gtk_list_item_get_child(item)), markup);
}

static void dispose(GObject *object)
{
    AppRunView *self = APP_RUN_VIEW(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    G_OBJECT_CLASS(app_run_view_parent_class)->dispose(object);
    g_clear_pointer(&self->run, view_code_run_free);
}

static void app_run_view_class_init(AppRunViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    ended_signal = g_signal_new("ended", APP_TYPE_RUN_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
    g_type_ensure(APP_TYPE_GRAPH);
    gtk_widget_class_set_template_from_resource(widget, "/org/tessera/Tessera/codes/run-view.ui");
    gtk_widget_class_bind_template_child(widget, AppRunView, empty);
    gtk_widget_class_bind_template_child(widget, AppRunView, results);
    gtk_widget_class_bind_template_child(widget, AppRunView, back);
    gtk_widget_class_bind_template_child(widget, AppRunView, status);
    gtk_widget_class_bind_template_child(widget, AppRunView, stop);
    gtk_widget_class_bind_template_child(widget, AppRunView, outlets);
    gtk_widget_class_bind_template_child(widget, AppRunView, progress);
    gtk_widget_class_bind_template_child(widget, AppRunView, tiles);
    gtk_widget_class_bind_template_child(widget, AppRunView, unique);
    gtk_widget_class_bind_template_child(widget, AppRunView, duplicates);
    gtk_widget_class_bind_template_child(widget, AppRunView, expected_tile);
    gtk_widget_class_bind_template_child(widget, AppRunView, expected);
    gtk_widget_class_bind_template_child(widget, AppRunView, graph_card);
    gtk_widget_class_bind_template_child(widget, AppRunView, graph);
    gtk_widget_class_bind_template_child(widget, AppRunView, list);
    gtk_widget_class_bind_template_callback(widget, set_up_row);
    gtk_widget_class_bind_template_callback(widget, bind_row);
    gtk_widget_class_bind_template_callback(widget, app_tab_past_list);
    gtk_widget_class_install_action(widget, "run.stop", NULL, stop);
    gtk_widget_class_install_action(widget, "run.copy", NULL, copy);
    gtk_widget_class_install_action(widget, "run.export", "s", choose_export);
}

static void app_run_view_init(AppRunView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->run = view_code_run_new(app_listener(GTK_WIDGET(self), show_change));
    app_graph_set_run(self->graph, self->run);
    show_controls(self);
}
