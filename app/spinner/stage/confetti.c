#include "spinner/stage/confetti.h"

#include "platform/canvas.h"
#include "view/host.h"

struct _AppConfetti {
    GtkWidget parent;
    ViewBox dial;
    unsigned seed;
    double thrown;
    guint ticker;
};

G_DEFINE_FINAL_TYPE(AppConfetti, app_confetti, GTK_TYPE_WIDGET)

static gboolean fall(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    AppConfetti *self = APP_CONFETTI(widget);
    gtk_widget_queue_draw(widget);
    if (1000 * (view_now() - self->thrown) < VIEW_CONFETTI_MS)
        return G_SOURCE_CONTINUE;
    self->ticker = 0;
    return G_SOURCE_REMOVE;
}

void app_confetti_aim(AppConfetti *self, ViewBox dial)
{
    self->dial = dial;
}

void app_confetti_throw(AppConfetti *self, unsigned seed)
{
    self->seed = seed;
    self->thrown = view_now();
    if (!self->ticker)
        self->ticker = gtk_widget_add_tick_callback(GTK_WIDGET(self), fall, NULL, NULL);
}

static void snapshot_confetti(GtkWidget *widget, GtkSnapshot *snapshot)
{
    const AppConfetti *self = APP_CONFETTI(widget);
    if (!self->ticker)
        return;
    g_autoptr(ViewCanvas) canvas = app_canvas_new_whole(widget, snapshot);
    view_draw_confetti(canvas, self->dial, gtk_widget_get_width(widget),
                       gtk_widget_get_height(widget), self->seed, view_now() - self->thrown);
}

static void app_confetti_class_init(AppConfettiClass *class)
{
    GTK_WIDGET_CLASS(class)->snapshot = snapshot_confetti;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void app_confetti_init(AppConfetti *self)
{
}
