#include "puzzle/sprite.h"

#include <adwaita.h>
#include <math.h>

#include "common/senses.h"
#include "puzzle/piece-art.h"

struct _AppSprite {
    GtkWidget parent;
    AppLook look;
    char *name;
};

G_DEFINE_FINAL_TYPE(AppSprite, app_sprite, GTK_TYPE_WIDGET)

static void draw_piece(cairo_t *cr, AppLook look, bool dark)
{
    switch (look.tool) {
    case TSR_TOOL_TILE:
        app_draw_lone_tile(cr, dark);
        break;
    case TSR_TOOL_PLATE:
        app_draw_plate(cr, look.color, dark);
        break;
    case TSR_TOOL_BLOCK:
        app_draw_block(cr, TSR_BLOCK_STANDARD, look.color, look.power);
        break;
    case TSR_TOOL_HOLLOW_BLOCK:
        app_draw_block(cr, TSR_BLOCK_HOLLOW, look.color, 0);
        break;
    case TSR_TOOL_ERASER:
        app_draw_eraser(cr);
        break;
    }
}

static cairo_t *begin_drawing(GtkWidget *widget, GtkSnapshot *snapshot)
{
    float width = gtk_widget_get_width(widget);
    float height = gtk_widget_get_height(widget);
    float side = MAX(MIN(width, height), 1);
    graphene_rect_t area = GRAPHENE_RECT_INIT(0, 0, width, height);
    graphene_rect_inset(&area, -ceilf(side / 8), -ceilf(side / 8));
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &area);
    cairo_translate(cr, width / 2, height / 2);
    cairo_scale(cr, side, side);
    return cr;
}

static void draw(GtkWidget *widget, GtkSnapshot *snapshot)
{
    AppLook look = APP_SPRITE(widget)->look;
    bool dark = app_style_is_dark();
    gtk_snapshot_push_opacity(snapshot, 1 - look.fade);
    cairo_t *cr = begin_drawing(widget, snapshot);
    if (look.kind == APP_SPRITE_ARROW)
        app_draw_arrow(cr, look.direction, look.power > 0, dark);
    else if (look.kind == APP_SPRITE_SWATCH)
        app_draw_swatch(cr, look.color);
    else
        draw_piece(cr, look, dark);
    cairo_destroy(cr);
    gtk_snapshot_pop(snapshot);
    if (look.brackets) {
        cr = begin_drawing(widget, snapshot);
        app_draw_brackets(cr, dark);
        cairo_destroy(cr);
    }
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

AppSprite *app_sprite_new(AppLook look)
{
    AppSprite *self = g_object_new(APP_TYPE_SPRITE, NULL);
    self->look = look;
    return self;
}

void app_sprite_set_look(AppSprite *self, AppLook look)
{
    AppLook old = self->look;
    self->look = look;
    if (old.kind != look.kind || old.tool != look.tool || old.color != look.color ||
        old.direction != look.direction || old.power != look.power || old.fade != look.fade ||
        old.brackets != look.brackets)
        gtk_widget_queue_draw(GTK_WIDGET(self));
}

void app_sprite_set_name(AppSprite *self, const char *name)
{
    if (g_strcmp0(self->name, name) == 0)
        return;
    g_free(self->name);
    self->name = g_strdup(name);
    app_name_control(GTK_WIDGET(self), name);
}

void app_sprite_place(AppSprite *self, AppCamera camera, double x, double y, double size)
{
    int side = MAX((int)lround(size * camera.cell), 1);
    GtkAllocation box = {(int)lround(camera.x + (x + 0.5) * camera.cell - side / 2.0),
                         (int)lround(camera.y + (y + 0.5) * camera.cell - side / 2.0), side, side};
    gtk_widget_measure(GTK_WIDGET(self), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_size_allocate(GTK_WIDGET(self), &box, -1);
}

AppLook app_look_of_block(TsrBlock block)
{
    return (AppLook){
        .tool = block.kind == TSR_BLOCK_HOLLOW ? TSR_TOOL_HOLLOW_BLOCK : TSR_TOOL_BLOCK,
        .color = block.color,
    };
}
