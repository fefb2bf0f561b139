#include "spinner/stage/dial.h"

#include <math.h>

#include "platform/accessibility.h"
#include "platform/canvas.h"

struct _AppDial {
    GtkWidget parent;
    const ViewDial *shown;
    /* The wheel at place 0, drawn once for a spin and then only turned. */
    GdkTexture *texture;
};

G_DEFINE_FINAL_TYPE(AppDial, app_dial, GTK_TYPE_WIDGET)

static GdkTexture *render_wheel(AppDial *self, double radius, int pixels)
{
    ViewCanvas *canvas = app_canvas_new_picture(GTK_WIDGET(self), pixels, pixels);
    view_translate(canvas, pixels / 2.0, pixels / 2.0);
    view_scale(canvas, pixels / (2 * radius + 2), pixels / (2 * radius + 2));
    view_draw_wheel(canvas, self->shown->face, radius, 0, VIEW_NO_ENTRY);
    return app_canvas_take_picture(canvas);
}

static void snapshot_turning_wheel(AppDial *self, GtkSnapshot *snapshot, double radius)
{
    float half = (float)radius + 1;
    int pixels = (int)ceil(2.0 * half) * gtk_widget_get_scale_factor(GTK_WIDGET(self));
    if (self->texture && gdk_texture_get_width(self->texture) != pixels)
        g_clear_object(&self->texture);
    if (!self->texture)
        self->texture = render_wheel(self, radius, pixels);
    gtk_snapshot_save(snapshot);
    gtk_snapshot_rotate(snapshot, (float)(-360 * self->shown->place));
    gtk_snapshot_append_texture(snapshot, self->texture,
                                &GRAPHENE_RECT_INIT(-half, -half, 2 * half, 2 * half));
    gtk_snapshot_restore(snapshot);
}

static void snapshot_dial(GtkWidget *widget, GtkSnapshot *snapshot)
{
    AppDial *self = APP_DIAL(widget);
    float width = (float)gtk_widget_get_width(widget);
    float height = (float)gtk_widget_get_height(widget);
    double radius = MIN(width, height) / 2;
    if (radius < 8)
        return;
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(width / 2, height / 2));
    if (self->shown->is_turning) {
        snapshot_turning_wheel(self, snapshot, view_wheel_radius(radius));
        g_autoptr(ViewCanvas) canvas = app_canvas_new(widget, snapshot, view_pointer_box(radius));
        view_draw_pointer(canvas, radius);
    } else {
        ViewBox area = {-radius, -radius, 2 * radius, 2 * radius};
        g_autoptr(ViewCanvas) canvas = app_canvas_new(widget, snapshot, area);
        view_draw_dial(canvas, self->shown, radius);
    }
}

void app_dial_show(AppDial *self, const ViewDial *shown)
{
    self->shown = shown;
    if (!shown->is_turning)
        g_clear_object(&self->texture);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void finalize(GObject *object)
{
    g_clear_object(&APP_DIAL(object)->texture);
    G_OBJECT_CLASS(app_dial_parent_class)->finalize(object);
}

static void app_dial_class_init(AppDialClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->snapshot = snapshot_dial;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void app_dial_init(AppDial *self)
{
    app_name_control(GTK_WIDGET(self), "Wheel of entries");
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "pointer");
}
