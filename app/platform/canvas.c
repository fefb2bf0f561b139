#include "platform/canvas.h"

#include <adwaita.h>

#include "platform/typesetter.h"

typedef struct {
    ViewCanvas canvas;
    cairo_t *cr;
    AppTypesetter typesetter;
} Cairo;

static cairo_t *cr_of(ViewCanvas *canvas)
{
    return ((Cairo *)canvas)->cr;
}

static void save(ViewCanvas *canvas)
{
    cairo_save(cr_of(canvas));
}

static void restore(ViewCanvas *canvas)
{
    cairo_restore(cr_of(canvas));
}

/* Cairo inverts a whole matrix, which moving and scaling don't need. */
static void transform(ViewCanvas *canvas, ViewMatrix m)
{
    bool upright = m.yx == 0 && m.xy == 0;
    if (upright && m.xx == 1 && m.yy == 1)
        cairo_translate(cr_of(canvas), m.dx, m.dy);
    else if (upright && m.dx == 0 && m.dy == 0)
        cairo_scale(cr_of(canvas), m.xx, m.yy);
    else
        cairo_transform(cr_of(canvas), &(cairo_matrix_t){m.xx, m.yx, m.xy, m.yy, m.dx, m.dy});
}

static void new_path(ViewCanvas *canvas)
{
    cairo_new_path(cr_of(canvas));
}

static void move_to(ViewCanvas *canvas, double x, double y)
{
    cairo_move_to(cr_of(canvas), x, y);
}

static void line_to(ViewCanvas *canvas, double x, double y)
{
    cairo_line_to(cr_of(canvas), x, y);
}

static void curve_to(ViewCanvas *canvas, ViewPoint first, ViewPoint second, ViewPoint end)
{
    cairo_curve_to(cr_of(canvas), first.x, first.y, second.x, second.y, end.x, end.y);
}

static void arc(ViewCanvas *canvas, ViewPoint centre, double radius, double from, double to)
{
    cairo_arc(cr_of(canvas), centre.x, centre.y, radius, from, to);
}

static void close_path(ViewCanvas *canvas)
{
    cairo_close_path(cr_of(canvas));
}

static void use_color(ViewCanvas *canvas, ViewColor color)
{
    cairo_set_source_rgba(cr_of(canvas), color.red, color.green, color.blue, color.alpha);
}

static void use_gradient(ViewCanvas *canvas, const ViewGradient *gradient)
{
    ViewPoint from = gradient->from;
    ViewPoint to = gradient->to;
    cairo_pattern_t *pattern =
        gradient->to_radius > 0 ? cairo_pattern_create_radial(from.x, from.y, gradient->from_radius,
                                                              to.x, to.y, gradient->to_radius)
                                : cairo_pattern_create_linear(from.x, from.y, to.x, to.y);
    for (int i = 0; i < gradient->stop_count; i++) {
        ViewColor color = gradient->stops[i].color;
        cairo_pattern_add_color_stop_rgba(pattern, gradient->stops[i].at, color.red, color.green,
                                          color.blue, color.alpha);
    }
    cairo_set_source(cr_of(canvas), pattern);
    cairo_pattern_destroy(pattern);
}

static void fill(ViewCanvas *canvas, ViewFillRule rule)
{
    cairo_t *cr = cr_of(canvas);
    cairo_set_fill_rule(cr,
                        rule == VIEW_EVEN_ODD ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
    cairo_fill_preserve(cr);
}

static void stroke(ViewCanvas *canvas, ViewPen pen)
{
    cairo_t *cr = cr_of(canvas);
    cairo_set_line_width(cr, pen.width);
    cairo_set_line_join(cr, pen.round_joins ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
    cairo_set_line_cap(cr, pen.round_ends ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
    cairo_set_dash(cr, (double[]){pen.dash, pen.gap}, pen.gap > 0 ? 2 : 0, 0);
    cairo_stroke_preserve(cr);
}

static void clip(ViewCanvas *canvas)
{
    cairo_set_fill_rule(cr_of(canvas), CAIRO_FILL_RULE_WINDING);
    cairo_clip_preserve(cr_of(canvas));
}

static void begin_layer(ViewCanvas *canvas)
{
    cairo_save(cr_of(canvas));
    cairo_push_group(cr_of(canvas));
}

static void end_layer(ViewCanvas *canvas, double alpha)
{
    cairo_t *cr = cr_of(canvas);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, alpha);
    cairo_restore(cr);
}

static ViewTextSize measure_text(ViewCanvas *canvas, const char *text, ViewType type)
{
    PangoRectangle ink;
    PangoRectangle lines;
    pango_layout_get_pixel_extents(app_typeset(&((Cairo *)canvas)->typesetter, text, type), &ink,
                                   &lines);
    return (ViewTextSize){{ink.x, ink.y, ink.width, ink.height},
                          {lines.x, lines.y, lines.width, lines.height}};
}

static void draw_text(ViewCanvas *canvas, const char *text, ViewType type, double x, double y)
{
    cairo_t *cr = cr_of(canvas);
    PangoLayout *layout = app_typeset(&((Cairo *)canvas)->typesetter, text, type);
    cairo_move_to(cr, x, y);
    if (type.face == VIEW_TYPE_ENGRAVED) {
        pango_cairo_layout_path(cr, layout);
        fill(canvas, VIEW_NONZERO);
    } else {
        pango_cairo_show_layout(cr, layout);
    }
    cairo_new_path(cr);
}

static const ViewCanvasCalls calls = {
    save,     restore, transform,   new_path,  move_to,      line_to,
    curve_to, arc,     close_path,  use_color, use_gradient, fill,
    stroke,   clip,    begin_layer, end_layer, measure_text, draw_text,
};

static void take_style(ViewCanvas *canvas, GtkWidget *widget)
{
    GtkStyleContext *style = gtk_widget_get_style_context(widget);
    GdkRGBA ink;
    GdkRGBA accent;
    gtk_style_context_get_color(style, &ink);
    if (!gtk_style_context_lookup_color(style, "accent_color", &accent))
        accent = ink;
    canvas->dark = adw_style_manager_get_dark(adw_style_manager_get_default());
    canvas->ink = (ViewColor){ink.red, ink.green, ink.blue, ink.alpha};
    canvas->accent = (ViewColor){accent.red, accent.green, accent.blue, accent.alpha};
}

ViewCanvas *app_canvas_new_for_cairo(GtkWidget *widget, cairo_t *cr)
{
    Cairo *self = g_new(Cairo, 1);
    *self = (Cairo){{&calls, .ink.alpha = 1, .accent.alpha = 1}, cr, {widget}};
    self->canvas.type_size = app_typesetter_size(&self->typesetter);
    if (widget)
        take_style(&self->canvas, widget);
    return &self->canvas;
}

ViewCanvas *app_canvas_new(GtkWidget *widget, GtkSnapshot *snapshot, ViewBox area)
{
    graphene_rect_t bounds = GRAPHENE_RECT_INIT(area.x, area.y, area.width, area.height);
    return app_canvas_new_for_cairo(widget, gtk_snapshot_append_cairo(snapshot, &bounds));
}

ViewCanvas *app_canvas_new_whole(GtkWidget *widget, GtkSnapshot *snapshot)
{
    ViewBox area = {0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)};
    return app_canvas_new(widget, snapshot, area);
}

ViewCanvas *app_canvas_new_picture(GtkWidget *widget, int width, int height)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    return app_canvas_new_for_cairo(widget, cr);
}

GdkTexture *app_canvas_take_picture(ViewCanvas *canvas)
{
    cairo_surface_t *surface = cairo_surface_reference(cairo_get_target(cr_of(canvas)));
    app_canvas_free(canvas);
    cairo_surface_flush(surface);
    int height = cairo_image_surface_get_height(surface);
    gsize stride = (gsize)cairo_image_surface_get_stride(surface);
    g_autoptr(GBytes) pixels =
        g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), stride * (gsize)height,
                                   (GDestroyNotify)cairo_surface_destroy, surface);
    return gdk_memory_texture_new(cairo_image_surface_get_width(surface), height,
                                  GDK_MEMORY_DEFAULT, pixels, stride);
}

void app_canvas_free(ViewCanvas *canvas)
{
    Cairo *self = (Cairo *)canvas;
    app_typesetter_clear(&self->typesetter);
    cairo_destroy(self->cr);
    g_free(self);
}
