#include "codes/run-view.h"

#include <math.h>

#include "codes/export.h"
#include "codes/figures.h"
#include "codes/graph.h"
#include "codes/selection.h"
#include "platform/accessibility.h"
#include "view/wording/numbers.h"
#include "view/wording/sentence.h"
#include "widgets/dialogs.h"
#include "widgets/files.h"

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
    GtkDrawingArea *graph;
    GtkListView *list;
    AppCodeRun *run;
    bool saved;
    TsrCodeFormat format; /* of the export that is being chosen */
};

static guint ended_signal;

G_DEFINE_FINAL_TYPE(AppRunView, app_run_view, ADW_TYPE_BIN)

static char *describe(AppCodeRun *run)
{
    const AppCodeOrder *order = app_code_run_order(run);
    const TsrError *error = app_code_run_error(run);
    g_autofree char *wanted = app_figure_of_codes(order->count);
    g_autofree char *made = app_figure_of_codes(app_code_run_count(run));
    if (app_code_run_is_running(run))
        return g_strdup_printf(order->series ? "Issuing %s…" : "Creating %s…", wanted);
    if (error && error->code == TSR_ERROR_CANCELLED)
        return g_strdup_printf("Stopped after %s", made);
    if (error)
        return view_sentence(error->message);
    if (order->series)
        return g_strdup_printf("Issued %s from “%s”", made, order->series);
    return g_strdup_printf("Created %s", made);
}

static void show_counts(AppRunView *self)
{
    const AppCodeOrder *order = app_code_run_order(self->run);
    const TsrShape *shape = app_code_run_shape(self->run);
    guint count = app_code_run_count(self->run);
    double expected = shape ? tsr_shape_expected_duplicates(shape, count) : 0;
    app_show_figure(self->unique, count);
    app_show_figure(self->duplicates, app_code_run_duplicates(self->run));
    app_show_figure(self->expected, (uint64_t)round(expected));
    gtk_progress_bar_set_fraction(self->progress, count / (double)order->count);
    bool drawing = order->method == TSR_CODE_METHOD_DRAW;
    gtk_widget_set_visible(self->expected_tile, drawing);
    gtk_flow_box_set_max_children_per_line(self->tiles, drawing ? 3 : 2);
    gtk_widget_set_visible(self->graph_card, drawing && (shape || !app_code_run_error(self->run)));
    gtk_widget_queue_draw(GTK_WIDGET(self->graph));
}

static void show_controls(AppRunView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    bool running = self->run && app_code_run_is_running(self->run);
    bool ready = self->run && !running && app_code_run_count(self->run) > 0;
    bool stop_had_focus = gtk_widget_is_focus(self->stop);
    gtk_widget_set_visible(self->empty, !self->run);
    gtk_widget_set_visible(self->results, self->run != NULL);
    gtk_widget_set_visible(self->outlets, ready);
    if (stop_had_focus && !running)
        gtk_widget_grab_focus(ready ? GTK_WIDGET(self->list) : self->back);
    gtk_widget_set_visible(self->stop, running);
    gtk_widget_set_visible(GTK_WIDGET(self->progress), running);
    gtk_widget_action_set_enabled(widget, "run.stop", running);
    gtk_widget_action_set_enabled(widget, "run.copy", ready);
    gtk_widget_action_set_enabled(widget, "run.export", ready);
}

static void show_progress(AppRunView *self)
{
    g_autofree char *status = describe(self->run);
    const TsrError *error = app_code_run_error(self->run);
    bool failed = error && error->code != TSR_ERROR_CANCELLED;
    gtk_label_set_text(self->status, status);
    gtk_widget_set_css_classes(GTK_WIDGET(self->status),
                               (const char *[]){"heading", failed ? "error" : NULL, NULL});
    show_counts(self);
    show_controls(self);
    if (!app_code_run_is_running(self->run)) {
        app_announce(GTK_WIDGET(self), status);
        g_signal_emit(self, ended_signal, 0);
    }
}

static void drop_run(AppRunView *self)
{
    if (!self->run)
        return;
    g_signal_handlers_disconnect_by_data(self->run, self);
    app_code_run_stop(self->run);
    g_clear_object(&self->run);
}

void app_run_view_start(AppRunView *self, AppCodeOrder *order)
{
    drop_run(self);
    self->run = order ? app_code_run_new(order) : NULL;
    self->saved = false;
    g_autoptr(GtkSelectionModel) selection = self->run ? app_code_selection_new(self->run) : NULL;
    gtk_list_view_set_model(self->list, selection);
    if (!self->run) {
        show_controls(self);
        return;
    }
    g_signal_connect_swapped(self->run, "progressed", G_CALLBACK(show_progress), self);
    show_progress(self);
}

bool app_run_view_is_unsaved(AppRunView *self)
{
    return self->run && app_code_run_order(self->run)->series && !self->saved &&
           (app_code_run_is_running(self->run) || app_code_run_count(self->run) > 0);
}

void app_run_view_set_alone(AppRunView *self, bool alone)
{
    gtk_widget_set_visible(self->back, alone);
    if (alone)
        gtk_widget_add_css_class(GTK_WIDGET(self), "codes-alone");
    else
        gtk_widget_remove_css_class(GTK_WIDGET(self), "codes-alone");
}

static void stop(GtkWidget *widget, const char *action, GVariant *parameter)
{
    AppRunView *self = APP_RUN_VIEW(widget);
    app_code_run_stop(self->run);
    gtk_label_set_text(self->status, "Stopping…");
}

static void copy(GtkWidget *widget, const char *action, GVariant *parameter)
{
    AppRunView *self = APP_RUN_VIEW(widget);
    guint count = app_code_run_count(self->run);
    g_autoptr(GtkBitset) all = gtk_bitset_new_range(0, count);
    g_autoptr(GtkBitset) selected =
        gtk_selection_model_get_selection(gtk_list_view_get_model(self->list));
    const GtkBitset *chosen = gtk_bitset_is_empty(selected) ? all : selected;
    if (app_copy_codes(widget, self->run, chosen) && gtk_bitset_get_size(chosen) == count)
        self->saved = true;
}

static void note_export(GtkWidget *widget, AppCodeRun *run)
{
    AppRunView *self = APP_RUN_VIEW(widget);
    self->saved |= run == self->run;
}

static void export_to(GtkWidget *widget, GFile *file)
{
    AppRunView *self = APP_RUN_VIEW(widget);
    if (self->run && !app_code_run_is_running(self->run) && app_code_run_count(self->run) > 0)
        app_export_codes(widget, self->run, file, self->format, note_export);
}

static void choose_export(GtkWidget *widget, const char *action, GVariant *parameter)
{
    AppRunView *self = APP_RUN_VIEW(widget);
    const char *suffix = g_variant_get_string(parameter, NULL);
    if (g_str_equal(suffix, "csv"))
        self->format = TSR_CODE_FORMAT_CSV;
    else
        self->format = g_str_equal(suffix, "json") ? TSR_CODE_FORMAT_JSON : TSR_CODE_FORMAT_LINES;
    const char *series = app_code_run_order(self->run)->series;
    g_autofree char *name = g_strdup_printf("%s.%s", series ? series : "codes", suffix);
    app_choose_destination(widget, "Export Codes", name, export_to);
}

static void draw_graph(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    AppRunView *self = data;
    if (self->run)
        app_draw_duplicates(GTK_WIDGET(area), cr, self->run);
}

static void set_up_row(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_list_item_set_child(
        item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
}

static void bind_row(GtkListItemFactory *factory, GtkListItem *item, AppRunView *self)
{
    const char *code = gtk_string_object_get_string(gtk_list_item_get_item(item));
    g_autofree char *number = view_grouped_count(gtk_list_item_get_position(item) + 1);
    g_autofree char *last = view_grouped_count(app_code_run_order(self->run)->count);
    g_autofree char *markup = g_markup_printf_escaped("<span alpha='55%%'>%*s</span>  %s",
                                                      (int)strlen(last), number, code);
    gtk_label_set_markup(GTK_LABEL(gtk_list_item_get_child(item)), markup);
}

/* Left to itself, Tab would visit each of millions of rows. */
static gboolean leave_list(GtkEventController *keys, guint key, guint code, GdkModifierType held)
{
    if (key != GDK_KEY_Tab && key != GDK_KEY_ISO_Left_Tab)
        return FALSE;
    GtkWidget *list = gtk_event_controller_get_widget(keys);
    gtk_widget_set_can_focus(list, FALSE);
    g_signal_emit_by_name(gtk_widget_get_root(list), "move-focus",
                          held & GDK_SHIFT_MASK ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD);
    gtk_widget_set_can_focus(list, TRUE);
    return TRUE;
}

static void dispose(GObject *object)
{
    drop_run(APP_RUN_VIEW(object));
    G_OBJECT_CLASS(app_run_view_parent_class)->dispose(object);
}

static void app_run_view_class_init(AppRunViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    ended_signal = g_signal_new("ended", APP_TYPE_RUN_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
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
    gtk_widget_class_bind_template_callback(widget, leave_list);
    gtk_widget_class_install_action(widget, "run.stop", NULL, stop);
    gtk_widget_class_install_action(widget, "run.copy", NULL, copy);
    gtk_widget_class_install_action(widget, "run.export", "s", choose_export);
}

static void app_run_view_init(AppRunView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->graph, draw_graph, self, NULL);
    show_controls(self);
}
