#include "spinner/stage.h"

#include <math.h>

#include "platform/accessibility.h"
#include "spinner/banner.h"
#include "spinner/dial.h"
#include "view/host.h"

/* On a stage wider than this for its height, the banner stands beside the dial. */
static const double WIDE = 1.9;

/* The buttons that lie over the top corners. */
enum {
    CORNER_WIDTH = 150,
    CORNER_HEIGHT = 40,
};

struct _AppSpinStage {
    GtkWidget parent;
    AppDial *dial;
    AppBanner *banner;
    AppFace *face;
    TsrSpinLook look;
    double place; /* where the wheel stands */
    TsrSpin *spin;
    gint64 started; /* 0 before the first frame */
    guint tick;
};

G_DEFINE_FINAL_TYPE(AppSpinStage, app_spin_stage, GTK_TYPE_WIDGET)

static guint landed_signal;

void app_spin_stage_show_all(AppSpinStage *self, const TsrWheel *wheel, TsrSpinLook look)
{
    g_return_if_fail(!self->spin);
    app_face_free(self->face);
    self->face = app_face_new(wheel);
    self->look = look;
    app_dial_set_face(self->dial, self->face, look);
    app_dial_show(self->dial, APP_NO_ENTRY, self->place, true);
}

void app_spin_stage_show_hint(AppSpinStage *self, const char *hint)
{
    app_banner_show_hint(self->banner, hint);
}

bool app_spin_stage_is_spinning(AppSpinStage *self)
{
    return self->spin != NULL;
}

void app_spin_stage_finish(AppSpinStage *self)
{
    if (!self->spin)
        return;
    gboolean cut_short = self->tick != 0;
    if (cut_short)
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick);
    self->tick = 0;
    double end = tsr_spin_duration(self->spin);
    size_t entry = tsr_spin_entry_at(self->spin, end);
    if (self->look == TSR_SPIN_WHEEL)
        self->place = fmod(tsr_spin_place_at(self->spin, end), 1);
    g_clear_pointer(&self->spin, tsr_spin_free);
    app_dial_show(self->dial, entry, self->place, true);
    app_banner_show_winner(self->banner, app_face_label(self->face, entry),
                           app_face_color(self->face, entry));
    g_signal_emit(self, landed_signal, 0, (guint)entry, cut_short);
}

static void show_moment(AppSpinStage *self, double seconds)
{
    size_t entry = tsr_spin_entry_at(self->spin, seconds);
    app_dial_show(self->dial, entry, tsr_spin_place_at(self->spin, seconds), false);
    app_banner_show_passing(self->banner, app_face_label(self->face, entry));
}

static gboolean advance(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    AppSpinStage *self = APP_SPIN_STAGE(widget);
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    if (!self->started)
        self->started = now;
    double seconds = (double)(now - self->started) / G_USEC_PER_SEC;
    if (seconds < tsr_spin_duration(self->spin)) {
        show_moment(self, seconds);
        return G_SOURCE_CONTINUE;
    }
    self->tick = 0;
    app_spin_stage_finish(self);
    return G_SOURCE_REMOVE;
}

void app_spin_stage_play(AppSpinStage *self, TsrSpin *spin)
{
    self->spin = spin;
    self->started = 0;
    tsr_spin_set_start(spin, self->place);
    show_moment(self, 0);
    if (view_motion_is_reduced())
        app_spin_stage_finish(self);
    else
        self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), advance, NULL, NULL);
}

static void place_child(gpointer child, int x, int y, int width, int height)
{
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_size_allocate(child, &(GtkAllocation){x, y, width, height}, -1);
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    AppSpinStage *self = APP_SPIN_STAGE(widget);
    bool wide = width > WIDE * height;
    int gap = height / 16;
    int banner = wide ? MIN(width - height - 2 * gap, height)
                      : MAX(height / 7, MIN(height - width, height / 5));
    int dial = wide ? height : MIN(width, height - banner);
    int left = (width - dial - (wide ? gap + banner : 0)) / 2;
    int top = wide ? 0 : (height - dial - banner) / 2;
    if (left + dial / 4 < CORNER_WIDTH && top < CORNER_HEIGHT) {
        int cut = MIN(CORNER_HEIGHT - top, dial);
        left += cut / 2;
        top += cut;
        dial -= cut;
    }
    place_child(self->dial, left, top, dial, dial);
    if (wide)
        place_child(self->banner, left + dial + gap, height / 4, banner, height / 2);
    else
        place_child(self->banner, 0, top + dial, width, banner);
}

static void dispose(GObject *object)
{
    AppSpinStage *self = APP_SPIN_STAGE(object);
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self)));)
        gtk_widget_unparent(child);
    g_clear_pointer(&self->spin, tsr_spin_free);
    g_clear_pointer(&self->face, app_face_free);
    G_OBJECT_CLASS(app_spin_stage_parent_class)->dispose(object);
}

static void app_spin_stage_class_init(AppSpinStageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    GTK_WIDGET_CLASS(class)->size_allocate = allocate;
    landed_signal = g_signal_new("landed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_BOOLEAN);
}

static void app_spin_stage_init(AppSpinStage *self)
{
    self->dial = g_object_new(app_dial_get_type(), NULL);
    self->banner = g_object_new(app_banner_get_type(), NULL);
    gtk_widget_set_parent(GTK_WIDGET(self->dial), GTK_WIDGET(self));
    gtk_widget_set_parent(GTK_WIDGET(self->banner), GTK_WIDGET(self));
    /* The pointer starts inside the first wedge of any small wheel, not on a line. */
    self->place = 0.02;
}
