#include "dice/paint.h"

#include <math.h>
#include <pango/pangocairo.h>

#include "platform/color.h"

/* The lamp hangs above the top left of the table. */
static const DicePoint lamp = {-0.6, -0.8};

DicePoint dice_between(DicePoint a, DicePoint b, double share)
{
    return (DicePoint){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

/* Light first deepens a colour's own channels, and only then washes it out. */
static uint32_t light_channel(double level, double light)
{
    level *= 1 + light;
    double wash = light > 0 ? light * light : 0;
    return (uint32_t)lround(255 * (fmin(level, 1) * (1 - wash) + wash));
}

uint32_t dice_lit(uint32_t rgb, double light)
{
    GdkRGBA color = app_rgba(rgb);
    return light_channel(color.red, light) << 16 | light_channel(color.green, light) << 8 |
           light_channel(color.blue, light);
}

void dice_add_stop(cairo_pattern_t *gradient, double offset, uint32_t rgb, double light)
{
    GdkRGBA color = app_rgba(dice_lit(rgb, light));
    cairo_pattern_add_color_stop_rgb(gradient, offset, color.red, color.green, color.blue);
}

double dice_light_on(DicePoint slope)
{
    return (slope.x * lamp.x + slope.y * lamp.y) / hypot(slope.x, slope.y);
}

static DicePoint step_towards(DicePoint from, DicePoint to, double length)
{
    return dice_between(from, to, length / fmax(hypot(to.x - from.x, to.y - from.y), 1e-9));
}

void dice_trace_polygon(cairo_t *cr, const DicePoint *corners, int count, double rounding)
{
    cairo_new_sub_path(cr);
    for (int i = 0; i < count; i++) {
        DicePoint in = step_towards(corners[i], corners[(i + count - 1) % count], rounding);
        DicePoint out = step_towards(corners[i], corners[(i + 1) % count], rounding);
        DicePoint first = dice_between(in, corners[i], 0.6);
        DicePoint second = dice_between(out, corners[i], 0.6);
        cairo_line_to(cr, in.x, in.y);
        cairo_curve_to(cr, first.x, first.y, second.x, second.y, out.x, out.y);
    }
    cairo_close_path(cr);
}

void dice_trace_box(cairo_t *cr, double x, double y, double width, double height, double radius)
{
    DicePoint corners[] = {{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}};
    dice_trace_polygon(cr, corners, 4, fmin(radius, fmin(width, height) / 2));
}

void dice_trace_circle(cairo_t *cr, DicePoint centre, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

/* Cairo has no blur, so the shadow is a stack of faint copies, each wider and further away. */
void dice_cast_shadow(cairo_t *cr, double size)
{
    cairo_path_t *path = cairo_copy_path(cr);
    int layers = (int)CLAMP(size / 12, 0, 14);
    for (int layer = 1; layer <= layers; layer++) {
        double reach = size * 0.05 * layer / layers;
        cairo_save(cr);
        cairo_new_path(cr);
        cairo_translate(cr, -lamp.x * reach * 0.8, -lamp.y * reach * 0.8);
        cairo_append_path(cr, path);
        cairo_set_source_rgba(cr, 0.08, 0.04, 0, 0.42 / layers);
        cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
        cairo_set_line_width(cr, reach * 1.7);
        cairo_stroke(cr);
        cairo_restore(cr);
    }
    cairo_new_path(cr);
    cairo_append_path(cr, path);
    cairo_path_destroy(path);
}

void dice_engrave(cairo_t *cr, const char *text, DicePoint centre, double width, double height)
{
    enum {
        EM = 100,
        DIGIT_HEIGHT = 71,
    };
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Cantarell,Sans");
    pango_font_description_set_weight(font, PANGO_WEIGHT_ULTRABOLD);
    pango_font_description_set_absolute_size(font, EM * PANGO_SCALE);
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    g_autoptr(PangoLayout) layout = pango_layout_new(context);
    g_object_unref(context);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_text(layout, text, -1);
    PangoRectangle ink;
    pango_layout_get_pixel_extents(layout, &ink, NULL);

    double scale = fmin(height / DIGIT_HEIGHT, width / MAX(ink.width, 1));
    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    cairo_scale(cr, scale, scale);
    cairo_move_to(cr, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
    pango_cairo_layout_path(cr, layout);
    cairo_restore(cr);
    cairo_fill(cr);
}
