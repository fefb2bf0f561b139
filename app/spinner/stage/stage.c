#include "spinner/stage/stage.h"

#include "spinner/stage/banner.h"
#include "spinner/stage/caption.h"
#include "spinner/stage/confetti.h"
#include "spinner/stage/dial.h"

struct _AppSpinStage {
    GtkWidget parent;
    AppDial *dial;
    AppBanner *banner;
    AppCaption *heading, *winners;
    AppConfetti *confetti;
    bool is_show;

    const ViewStage *shown;
    AppTickFunc tick;
    void *session;
    guint ticker;
    unsigned celebrations;
};

G_DEFINE_FINAL_TYPE(AppSpinStage, app_spin_stage, GTK_TYPE_WIDGET)

static guint pressed_signal;

static gboolean advance(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    AppSpinStage *self = APP_SPIN_STAGE(widget);
    double now = (double)gdk_frame_clock_get_frame_time(clock) / G_USEC_PER_SEC;
    if (self->tick(self->session, now) || (self->shown && self->shown->spin))
        return G_SOURCE_CONTINUE;
    self->ticker = 0;
    return G_SOURCE_REMOVE;
}

/* A spin that nobody sees has no frames, and so no sound. */
static void start_frames(AppSpinStage *self)
{
    if (self->shown && self->shown->spin && !self->ticker &&
        gtk_widget_get_mapped(GTK_WIDGET(self)))
        self->ticker = gtk_widget_add_tick_callback(GTK_WIDGET(self), advance, NULL, NULL);
}

static void stop_frames(AppSpinStage *self)
{
    if (self->ticker)
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->ticker);
    self->ticker = 0;
}

static void show_caption(AppSpinStage *self)
{
    const ViewCaption *caption = self->shown && self->is_show ? &self->shown->caption : NULL;
    app_caption_show(self->heading, caption);
    app_caption_show(self->winners, caption);
}

void app_spin_stage_attach(AppSpinStage *self, const ViewStage *stage, AppTickFunc tick,
                           void *session)
{
    stop_frames(self);
    self->shown = stage;
    self->tick = tick;
    self->session = session;
    self->celebrations = stage ? stage->celebrations : 0;
    show_caption(self);
    gtk_widget_set_visible(GTK_WIDGET(self->dial), stage != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->banner), stage != NULL);
    app_spin_stage_show(self, VIEW_SPINNER_EVERY_PART);
}

void app_spin_stage_show(AppSpinStage *self, unsigned what)
{
    if (!self->shown)
        return;
    if (what & VIEW_SPINNER_DIAL)
        app_dial_show(self->dial, &self->shown->dial);
    if (what & VIEW_SPINNER_BANNER)
        app_banner_show(self->banner, &self->shown->banner);
    if (what & VIEW_SPINNER_CAPTION)
        show_caption(self);
    if (self->celebrations != self->shown->celebrations) {
        self->celebrations = self->shown->celebrations;
        app_confetti_throw(self->confetti, self->celebrations);
    }
    start_frames(self);
}

void app_spin_stage_set_show(AppSpinStage *self, bool is_show)
{
    self->is_show = is_show;
    if (is_show)
        gtk_widget_add_css_class(GTK_WIDGET(self), "show");
    else
        gtk_widget_remove_css_class(GTK_WIDGET(self), "show");
    show_caption(self);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static void press(AppSpinStage *self)
{
    g_signal_emit(self, pressed_signal, 0);
}

static void place_child(gpointer child, ViewBox box)
{
    GtkAllocation place = {(int)box.x, (int)box.y, (int)box.width, (int)box.height};
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_size_allocate(child, &place, -1);
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    AppSpinStage *self = APP_SPIN_STAGE(widget);
    ViewStageLayout layout =
        self->is_show ? view_show_layout(width, height) : view_stage_layout(width, height);
    app_confetti_aim(self->confetti, layout.dial);
    place_child(self->confetti, (ViewBox){0, 0, width, height});
    place_child(self->heading, layout.heading);
    place_child(self->dial, layout.dial);
    place_child(self->banner, layout.banner);
    place_child(self->winners, layout.winners);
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
    pressed_signal = g_signal_new("pressed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void app_spin_stage_init(AppSpinStage *self)
{
    self->dial = g_object_new(app_dial_get_type(), "visible", FALSE, NULL);
    self->banner = g_object_new(app_banner_get_type(), "visible", FALSE, NULL);
    self->confetti = g_object_new(app_confetti_get_type(), NULL);
    self->heading = app_caption_new_heading();
    self->winners = app_caption_new_winners();
    gpointer layers[] = {self->confetti, self->heading, self->dial, self->banner, self->winners};
    for (size_t i = 0; i < G_N_ELEMENTS(layers); i++)
        gtk_widget_set_parent(layers[i], GTK_WIDGET(self));
    g_signal_connect_after(self, "map", G_CALLBACK(start_frames), NULL);
    g_signal_connect(self, "unmap", G_CALLBACK(stop_frames), NULL);
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "released", G_CALLBACK(press), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
}
