#include "editor/palette.h"

#include "board/sprite.h"
#include "platform/accessibility.h"
#include "view/editor/palette.h"

#define GAP 8

struct _AppPalette {
    GtkWidget parent;
    ViewBrush *brush;
    GtkWidget *tool_row, *color_row;
    GtkToggleButton *tools[VIEW_TOOL_COUNT], *swatches[VIEW_SWATCH_COUNT];
    AppSprite *pictures[VIEW_TOOL_COUNT];
};

G_DEFINE_FINAL_TYPE(AppPalette, app_palette, GTK_TYPE_WIDGET)

void app_palette_attach(AppPalette *self, ViewBrush *brush)
{
    self->brush = brush;
}

void app_palette_show_choice(AppPalette *self)
{
    int swatch = view_brush_swatch(self->brush);
    bool selecting = view_brush_mode(self->brush) == VIEW_EDIT_MODE_SELECT;
    gtk_toggle_button_set_active(self->tools[view_brush_tool(self->brush)], !selecting);
    gtk_toggle_button_set_active(self->swatches[swatch], TRUE);
    for (int tool = 0; tool < VIEW_TOOL_COUNT; tool++)
        app_sprite_set_look(self->pictures[tool],
                            (ViewLook){.tool = tool, .color = view_swatch_color(swatch)});
}

static void take_choice(AppPalette *self, GtkToggleButton *button)
{
    if (!gtk_toggle_button_get_active(button))
        return;
    for (int tool = 0; tool < VIEW_TOOL_COUNT; tool++)
        if (button == self->tools[tool])
            view_brush_set_tool(self->brush, tool);
    for (int swatch = 0; swatch < VIEW_SWATCH_COUNT; swatch++)
        if (button == self->swatches[swatch])
            view_brush_set_swatch(self->brush, swatch);
}

static GtkToggleButton *add_button(GtkWidget *row, GtkWidget *child, const char *name,
                                   const char *tip)
{
    GtkWidget *first = gtk_widget_get_first_child(row);
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", child, "has-frame", FALSE,
                                     "group", first, "active", !first, "focus-on-click", FALSE,
                                     "tooltip-text", tip, "valign", GTK_ALIGN_CENTER, NULL);
    app_name_control(button, name);
    gtk_box_append(GTK_BOX(row), button);
    return GTK_TOGGLE_BUTTON(button);
}

static void add_tool(AppPalette *self, TsrTool tool)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    self->pictures[tool] = app_sprite_new((ViewLook){.tool = tool});
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->pictures[tool]));
    gtk_box_append(GTK_BOX(box), gtk_label_new(view_tool_name(tool)));
    g_autofree char *tip = view_tool_tip(tool);
    self->tools[tool] = add_button(self->tool_row, box, view_tool_name(tool), tip);
}

static void add_swatch(AppPalette *self, int index)
{
    AppSprite *picture =
        app_sprite_new((ViewLook){VIEW_LOOK_SWATCH, .color = view_swatch_color(index)});
    g_autofree char *name = view_swatch_name(index);
    self->swatches[index] = add_button(self->color_row, GTK_WIDGET(picture), name, name);
}

static GtkWidget *add_row(AppPalette *self, const char *style)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_add_css_class(row, "card");
    gtk_widget_add_css_class(row, style);
    gtk_widget_set_parent(row, GTK_WIDGET(self));
    return row;
}

/* Places the rows side by side if that fits the width, and else stacks them. Returns the height. */
static int arrange(AppPalette *self, int width, GtkAllocation *tools, GtkAllocation *colors)
{
    GtkRequisition a, b;
    gtk_widget_get_preferred_size(self->tool_row, NULL, &a);
    gtk_widget_get_preferred_size(self->color_row, NULL, &b);
    int spare = width - a.width - GAP - b.width;
    if (spare >= 0) {
        int height = MAX(a.height, b.height);
        *tools = (GtkAllocation){spare / 2, 0, a.width, height};
        *colors = (GtkAllocation){spare / 2 + a.width + GAP, 0, b.width, height};
    } else {
        int widest = MAX(a.width, b.width);
        *tools = (GtkAllocation){(width - widest) / 2, 0, widest, a.height};
        *colors = (GtkAllocation){(width - widest) / 2, a.height + GAP / 2, widest, b.height};
    }
    return colors->y + colors->height;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int width, int *least,
                    int *natural, int *least_baseline, int *natural_baseline)
{
    GtkAllocation tools, colors;
    bool vertical = orientation == GTK_ORIENTATION_VERTICAL;
    int height = arrange(APP_PALETTE(widget), vertical ? width : 0, &tools, &colors);
    *least = *natural = vertical ? height : tools.width;
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    AppPalette *self = APP_PALETTE(widget);
    GtkAllocation tools, colors;
    arrange(self, width, &tools, &colors);
    gtk_widget_size_allocate(self->tool_row, &tools, -1);
    gtk_widget_size_allocate(self->color_row, &colors, -1);
}

static GtkSizeRequestMode request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void dispose(GObject *object)
{
    g_clear_pointer(&APP_PALETTE(object)->tool_row, gtk_widget_unparent);
    g_clear_pointer(&APP_PALETTE(object)->color_row, gtk_widget_unparent);
    G_OBJECT_CLASS(app_palette_parent_class)->dispose(object);
}

static void app_palette_class_init(AppPaletteClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget->measure = measure;
    widget->size_allocate = allocate;
    widget->get_request_mode = request_mode;
    gtk_widget_class_set_css_name(widget, "palette");
}

static void app_palette_init(AppPalette *self)
{
    self->tool_row = add_row(self, "tools");
    self->color_row = add_row(self, "colors");
    gtk_box_set_homogeneous(GTK_BOX(self->tool_row), TRUE);
    for (int tool = 0; tool < VIEW_TOOL_COUNT; tool++) {
        add_tool(self, tool);
        g_signal_connect_swapped(self->tools[tool], "toggled", G_CALLBACK(take_choice), self);
    }
    for (int i = 0; i < VIEW_SWATCH_COUNT; i++) {
        add_swatch(self, i);
        g_signal_connect_swapped(self->swatches[i], "toggled", G_CALLBACK(take_choice), self);
    }
}
