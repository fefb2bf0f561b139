#include "codes/saving-bar.h"

#include "widgets/listener.h"
#include "widgets/page.h"

struct _AppSavingBar {
    AdwBin parent;
    GtkLabel *status;
    GtkProgressBar *progress;
    ViewSeriesSaving *session;
    guint timer;
};

G_DEFINE_FINAL_TYPE(AppSavingBar, app_saving_bar, ADW_TYPE_BIN)

ViewSeriesSaving *app_saving_bar_session(AppSavingBar *self)
{
    return self->session;
}

static gboolean show_progress(gpointer data)
{
    AppSavingBar *self = data;
    g_autofree char *status = view_series_saving_status(self->session);
    double fraction = view_series_saving_fraction(self->session);
    gtk_label_set_text(self->status, status);
    if (fraction < 0)
        gtk_progress_bar_pulse(self->progress);
    else
        gtk_progress_bar_set_fraction(self->progress, fraction);
    return G_SOURCE_CONTINUE;
}

static void show_change(void *widget, unsigned what)
{
    AppSavingBar *self = widget;
    bool is_running = view_series_saving_is_running(self->session);
    g_clear_handle_id(&self->timer, g_source_remove);
    if (is_running) {
        show_progress(self);
        self->timer = g_timeout_add(VIEW_SERIES_SAVING_TICK_MS, show_progress, self);
    } else if (app_holds_focus(self)) {
        g_signal_emit_by_name(gtk_widget_get_root(widget), "move-focus", GTK_DIR_TAB_BACKWARD);
    }
    gtk_widget_set_visible(widget, is_running);
}

static void stop(AppSavingBar *self)
{
    view_series_saving_stop(self->session);
}

void app_saving_bar_set_series(AppSavingBar *self, const ViewSeriesSession *series)
{
    self->session = view_series_saving_new(app_listener(GTK_WIDGET(self), show_change), series);
}

static void dispose(GObject *object)
{
    AppSavingBar *self = APP_SAVING_BAR(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->session, view_series_saving_free);
    G_OBJECT_CLASS(app_saving_bar_parent_class)->dispose(object);
}

static void app_saving_bar_class_init(AppSavingBarClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget, "/org/tessera/Tessera/codes/saving-bar.ui");
    gtk_widget_class_bind_template_child(widget, AppSavingBar, status);
    gtk_widget_class_bind_template_child(widget, AppSavingBar, progress);
    gtk_widget_class_bind_template_callback(widget, stop);
}

static void app_saving_bar_init(AppSavingBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
