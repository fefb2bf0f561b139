#include "spinner/stage/stage.h"

#include "spinner/stage/banner.h"
#include "spinner/stage/dial.h"

struct _AppSpinStage {
    GtkWidget parent;
    AppDial *dial;
    AppBanner *banner;
    guint tick;
};

G_DEFINE_FINAL_TYPE(AppSpinStage, app_spin_stage, GTK_TYPE_WIDGET)

static gboolean advance(GtkWidget *widget, GdkFrameClock *clock, gpointer session)
{
    if (view_spinner_tick(session, (double)gdk_frame_clock_get_frame_time(clock) / G_USEC_PER_SEC))
        return G_SOURCE_CONTINUE;
    APP_SPIN_STAGE(widget)->tick = 0;
    return G_SOURCE_REMOVE;
}

void app_spin_stage_show(AppSpinStage *self, ViewSpinner *session, unsigned what)
{
    if (what & VIEW_SPINNER_DIAL)
        app_dial_show(self->dial, &view_spinner_stage(session)->dial);
    if (what & VIEW_SPINNER_BANNER)
        app_banner_show(self->banner, &view_spinner_stage(session)->banner);
    if (view_spinner_is_spinning(session) && !self->tick)
        self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), advance, session, NULL);
}

static void place_child(gpointer child, ViewBox box)
{
    GtkAllocation place = {(int)box.x, (int)box.y, (int)box.width, (int)box.height};
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_size_allocate(child, &place, -1);
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    ViewStageLayout layout = view_stage_layout(width, height);
    place_child(APP_SPIN_STAGE(widget)->dial, layout.dial);
    place_child(APP_SPIN_STAGE(widget)->banner, layout.banner);
}

static void dispose(GObject *object)
{
    AppSpinStage *self = APP_SPIN_STAGE(object);
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self)));)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(app_spin_stage_parent_class)->dispose(object);
}

static void app_spin_stage_class_init(AppSpinStageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    GTK_WIDGET_CLASS(class)->size_allocate = allocate;
}

static void app_spin_stage_init(AppSpinStage *self)
{
    self->dial = g_object_new(app_dial_get_type(), NULL);
    self->banner = g_object_new(app_banner_get_type(), NULL);
    gtk_widget_set_parent(GTK_WIDGET(self->dial), GTK_WIDGET(self));
    gtk_widget_set_parent(GTK_WIDGET(self->banner), GTK_WIDGET(self));
}
