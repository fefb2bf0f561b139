#include "board/surface.h"

#include <adwaita.h>

#include "platform/canvas.h"

typedef struct {
    GskRenderNode *backdrop;
    graphene_rect_t area; /* that the backdrop was drawn for */
} AppSurfacePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(AppSurface, app_surface, GTK_TYPE_WIDGET)

void app_surface_forget_backdrop(AppSurface *self)
{
    AppSurfacePrivate *own = app_surface_get_instance_private(self);
    g_clear_pointer(&own->backdrop, gsk_render_node_unref);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void draw(GtkWidget *widget, GtkSnapshot *snapshot)
{
    AppSurface *self = APP_SURFACE(widget);
    AppSurfacePrivate *own = app_surface_get_instance_private(self);
    const AppSurfaceClass *class = APP_SURFACE_GET_CLASS(self);
    graphene_rect_t area = GRAPHENE_RECT_INIT(0, 0, MAX(gtk_widget_get_width(widget), 1),
                                              MAX(gtk_widget_get_height(widget), 1));
    if (!own->backdrop || !graphene_rect_equal(&area, &own->area)) {
        g_clear_pointer(&own->backdrop, gsk_render_node_unref);
        own->backdrop = gsk_cairo_node_new(&area);
        own->area = area;
        g_autoptr(ViewCanvas) canvas =
            app_canvas_new_for_cairo(widget, gsk_cairo_node_get_draw_context(own->backdrop));
        class->draw_backdrop(self, canvas, (ViewBox){0, 0, area.size.width, area.size.height});
    }
    gtk_snapshot_append_node(snapshot, own->backdrop);
    if (class->draw_under_sprites)
        class->draw_under_sprites(self, snapshot);
    GTK_WIDGET_CLASS(app_surface_parent_class)->snapshot(widget, snapshot);
}

static void dispose(GObject *object)
{
    AppSurfacePrivate *own = app_surface_get_instance_private(APP_SURFACE(object));
    g_clear_pointer(&own->backdrop, gsk_render_node_unref);
    for (GtkWidget *sprite = NULL; (sprite = gtk_widget_get_first_child(GTK_WIDGET(object)));)
        gtk_widget_unparent(sprite);
    G_OBJECT_CLASS(app_surface_parent_class)->dispose(object);
}

static void app_surface_class_init(AppSurfaceClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget->snapshot = draw;
    gtk_widget_class_set_css_name(widget, "board");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void app_surface_init(AppSurface *self)
{
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(app_surface_forget_backdrop), self, G_CONNECT_SWAPPED);
}
