#include "board/sprite.h"

#include <adwaita.h>
#include <math.h>

#include "platform/accessibility.h"
#include "platform/canvas.h"

struct _AppSprite {
    GtkWidget parent;
    ViewLook look;
    char *name;
};

G_DEFINE_FINAL_TYPE(AppSprite, app_sprite, GTK_TYPE_WIDGET)

static void draw(GtkWidget *widget, GtkSnapshot *snapshot)
{
    double width = gtk_widget_get_width(widget);
    double height = gtk_widget_get_height(widget);
    double side = MAX(MIN(width, height), 1);
    double margin = ceil(side / 8);
    g_autoptr(ViewCanvas) canvas = app_canvas_new(
        widget, snapshot, (ViewBox){-margin, -margin, width + 2 * margin, height + 2 * margin});
    view_translate(canvas, width / 2, height / 2);
    view_scale(canvas, side, side);
    view_draw_look(canvas, APP_SPRITE(widget)->look);
}

static void finalize(GObject *object)
{
    g_free(APP_SPRITE(object)->name);
    G_OBJECT_CLASS(app_sprite_parent_class)->finalize(object);
}

static void app_sprite_class_init(AppSpriteClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget->snapshot = draw;
    gtk_widget_class_set_css_name(widget, "sprite");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_IMG);
}

static void app_sprite_init(AppSprite *self)
{
    gtk_widget_set_can_target(GTK_WIDGET(self), FALSE);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

AppSprite *app_sprite_new(ViewLook look)
{
    AppSprite *self = g_object_new(APP_TYPE_SPRITE, NULL);
    self->look = look;
    return self;
}

void app_sprite_set_look(AppSprite *self, ViewLook look)
{
    if (!view_look_equal(self->look, look))
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->look = look;
}

void app_sprite_set_name(AppSprite *self, const char *name)
{
    if (g_strcmp0(self->name, name) == 0)
        return;
    g_free(self->name);
    self->name = g_strdup(name);
    app_name_control(GTK_WIDGET(self), name);
}

void app_sprite_place(AppSprite *self, ViewCamera camera, double x, double y, double size)
{
    int side = MAX((int)lround(size * camera.cell), 1);
    GtkAllocation box = {(int)lround(camera.x + (x + 0.5) * camera.cell - side / 2.0),
                         (int)lround(camera.y + (y + 0.5) * camera.cell - side / 2.0), side, side};
    gtk_widget_measure(GTK_WIDGET(self), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_size_allocate(GTK_WIDGET(self), &box, -1);
}
