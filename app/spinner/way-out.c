#include "spinner/way-out.h"

#include "platform/accessibility.h"

#define NAME "Leave Full Screen"

enum {
    AWAKE_MS = 2500,
};

struct _AppWayOut {
    GtkButton parent;
    double x, y; /* of the pointer */
    guint timer;
};

G_DEFINE_FINAL_TYPE(AppWayOut, app_way_out, GTK_TYPE_BUTTON)

static gboolean fall_asleep(gpointer data)
{
    APP_WAY_OUT(data)->timer = 0;
    gtk_widget_remove_css_class(data, "awake");
    return G_SOURCE_REMOVE;
}

static void wake(AppWayOut *self)
{
    if (!gtk_widget_get_visible(GTK_WIDGET(self)))
        return;
    gtk_widget_add_css_class(GTK_WIDGET(self), "awake");
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add(AWAKE_MS, fall_asleep, self);
}

/* GTK also reports a pointer that lies still, whenever the layout changes under it. */
static void follow_pointer(AppWayOut *self, double x, double y)
{
    if (x != self->x || y != self->y)
        wake(self);
    self->x = x;
    self->y = y;
}

static void listen(AppWayOut *self, GtkOverlay *overlay, gpointer controller, const char *signal,
                   GCallback callback)
{
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    g_signal_connect_object(controller, signal, callback, self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(overlay), controller);
}

void app_way_out_add(GtkOverlay *overlay, GtkWidget *page)
{
    AppWayOut *self = g_object_new(app_way_out_get_type(), NULL);
    g_object_bind_property(page, "full-screen", self, "visible", G_BINDING_SYNC_CREATE);
    gtk_overlay_add_overlay(overlay, GTK_WIDGET(self));
    listen(self, overlay, gtk_event_controller_motion_new(), "motion", G_CALLBACK(follow_pointer));
    GtkGesture *tap = g_object_new(GTK_TYPE_GESTURE_CLICK, "touch-only", TRUE, NULL);
    listen(self, overlay, tap, "pressed", G_CALLBACK(wake));
    g_signal_connect(self, "show", G_CALLBACK(wake), NULL);
}

static void dispose(GObject *object)
{
    g_clear_handle_id(&APP_WAY_OUT(object)->timer, g_source_remove);
    G_OBJECT_CLASS(app_way_out_parent_class)->dispose(object);
}

static void app_way_out_class_init(AppWayOutClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
}

/* It takes no focus, so that Space always spins. The keyboard has Escape and F11. */
static void app_way_out_init(AppWayOut *self)
{
    g_object_set(self, "icon-name", "view-restore-symbolic", "tooltip-text", NAME, "action-name",
                 "win.fullscreen", "focusable", FALSE, "focus-on-click", FALSE, "halign",
                 GTK_ALIGN_END, "valign", GTK_ALIGN_START, "css-classes",
                 (const char *[]){"way-out", "osd", "circular", NULL}, NULL);
    app_name_control(GTK_WIDGET(self), NAME);
}
