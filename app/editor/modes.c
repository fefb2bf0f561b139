#include "editor/modes.h"

#include "platform/accessibility.h"
#include "platform/canvas.h"
#include "view/editor/grid-art.h"

#define ICON_PIXELS 20

struct _AppModes {
    GtkBox parent;
    ViewBrush *brush;
    GtkToggleButton *buttons[VIEW_EDIT_MODE_COUNT];
};

G_DEFINE_FINAL_TYPE(AppModes, app_modes, GTK_TYPE_BOX)

void app_modes_attach(AppModes *self, ViewBrush *brush)
{
    self->brush = brush;
}

void app_modes_show_choice(AppModes *self)
{
    gtk_toggle_button_set_active(self->buttons[view_brush_mode(self->brush)], TRUE);
}

static void take_choice(AppModes *self, GtkToggleButton *button)
{
    for (int mode = 0; mode < VIEW_EDIT_MODE_COUNT; mode++)
        if (button == self->buttons[mode] && gtk_toggle_button_get_active(button))
            view_brush_set_mode(self->brush, mode);
}

static void draw_icon(GtkDrawingArea *icon, cairo_t *cr, int width, int height, gpointer mode)
{
    g_autoptr(ViewCanvas) canvas = app_canvas_new_for_cairo(GTK_WIDGET(icon), cairo_reference(cr));
    view_translate(canvas, width / 2.0, height / 2.0);
    view_scale(canvas, ICON_PIXELS, ICON_PIXELS);
    view_draw_mode(canvas, GPOINTER_TO_INT(mode));
}

static void add_mode(AppModes *self, ViewEditMode mode)
{
    GtkWidget *icon = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", ICON_PIXELS,
                                   "content-height", ICON_PIXELS, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(icon), draw_icon, GINT_TO_POINTER(mode), NULL);
    g_autofree char *tip = view_edit_mode_tip(mode);
    GtkWidget *button = g_object_new(
        GTK_TYPE_TOGGLE_BUTTON, "child", icon, "has-frame", FALSE, "group", self->buttons[0],
        "active", mode == VIEW_EDIT_MODE_DRAW, "focus-on-click", FALSE, "tooltip-text", tip, NULL);
    app_name_control(button, view_edit_mode_name(mode));
    g_signal_connect_swapped(button, "toggled", G_CALLBACK(take_choice), self);
    gtk_box_append(GTK_BOX(self), button);
    self->buttons[mode] = GTK_TOGGLE_BUTTON(button);
}

static void app_modes_class_init(AppModesClass *class)
{
}

static void app_modes_init(AppModes *self)
{
    for (int mode = 0; mode < VIEW_EDIT_MODE_COUNT; mode++)
        add_mode(self, mode);
}
