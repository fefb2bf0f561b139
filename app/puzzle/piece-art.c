#include "puzzle/piece-art.h"

#include <glib.h>
#include <math.h>

#include "common/color.h"

enum {
    WHITE = 0xffffff,
    INK = 0x2b2f42,
    STEEL = 0x8a90a6,
    GOLD = 0xffc933,
};

static double shaded(double level, double shade)
{
    return shade > 0 ? level + (1 - level) * shade : level * (1 + shade);
}

void app_set_color(cairo_t *cr, uint32_t rgb, double shade, double alpha)
{
    GdkRGBA color = app_rgba(rgb);
    cairo_set_source_rgba(cr, shaded(color.red, shade), shaded(color.green, shade),
                          shaded(color.blue, shade), alpha);
}

static void add_stop(cairo_pattern_t *pattern, double at, uint32_t rgb, double shade, double alpha)
{
    GdkRGBA color = app_rgba(rgb);
    cairo_pattern_add_color_stop_rgba(pattern, at, shaded(color.red, shade),
                                      shaded(color.green, shade), shaded(color.blue, shade), alpha);
}

void app_trace_square(cairo_t *cr, double side, double radius)
{
    double inner = side / 2 - radius;
    cairo_new_sub_path(cr);
    for (int i = 0; i < 4; i++)
        cairo_arc(cr, i == 0 || i == 3 ? inner : -inner, i < 2 ? inner : -inner, radius, i * G_PI_2,
                  (i + 1) * G_PI_2);
    cairo_close_path(cr);
}

/* A regular polygon with a corner on top, or a star if `dent` is below 1. */
static void trace_star(cairo_t *cr, int points, double radius, double dent)
{
    for (int i = 0; i < 2 * points; i++) {
        double reach = i % 2 ? radius * dent * cos(G_PI / points) : radius;
        cairo_line_to(cr, reach * sin(i * G_PI / points), -reach * cos(i * G_PI / points));
    }
}

static void trace_cross(cairo_t *cr)
{
    for (int arm = 0; arm < 4; arm++) {
        cairo_line_to(cr, -0.34, -1.05);
        cairo_line_to(cr, 0.34, -1.05);
        cairo_line_to(cr, 0.34, -0.34);
        cairo_rotate(cr, G_PI_2);
    }
}

/* The library's symbols as shapes, so that they look the same whatever fonts are installed. */
void app_trace_symbol(cairo_t *cr, int color, double radius)
{
    gunichar symbol = g_utf8_get_char(tsr_color_symbol(color));
    cairo_save(cr);
    cairo_scale(cr, radius, radius);
    cairo_rotate(cr, symbol == U'▼' ? G_PI : symbol == U'✖' ? G_PI_4 : 0);
    cairo_new_sub_path(cr);
    switch (symbol) {
    case U'▲':
    case U'▼':
        cairo_translate(cr, 0, 0.2);
        trace_star(cr, 3, 1.2, 1);
        break;
    case U'■':
        app_trace_square(cr, 1.65, 0.15);
        break;
    case U'◆':
        trace_star(cr, 4, 1.15, 1);
        break;
    case U'✚':
    case U'✖':
        trace_cross(cr);
        break;
    case U'◗':
        cairo_arc(cr, -0.45, 0, 1.08, -G_PI_2, G_PI_2);
        break;
    case U'★':
        trace_star(cr, 5, 1.25, 0.58);
        break;
    default:
        cairo_arc(cr, 0, 0, 0.92, 0, 2 * G_PI);
    }
    cairo_close_path(cr);
    cairo_restore(cr);
}

void app_draw_plate(cairo_t *cr, int color, bool dark)
{
    uint32_t rgb = tsr_color_rgb(color);
    app_trace_square(cr, 0.86, 0.17);
    app_set_color(cr, rgb, 0, dark ? 0.2 : 0.16);
    cairo_fill_preserve(cr);
    app_set_color(cr, rgb, dark ? 0.15 : 0, 1);
    cairo_set_line_width(cr, 0.04);
    cairo_stroke(cr);
    app_trace_symbol(cr, color, 0.16);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cr);
}

void app_draw_glow(cairo_t *cr, int color, double power)
{
    uint32_t rgb = color == TSR_COLOR_ANY ? GOLD : tsr_color_rgb(color);
    cairo_pattern_t *light = cairo_pattern_create_radial(0, 0, 0.3, 0, 0, 1);
    add_stop(light, 0, rgb, 0.15, 0.95 * power);
    add_stop(light, 0.35, rgb, 0.15, 0.5 * power);
    add_stop(light, 0.7, rgb, 0.15, 0.12 * power);
    add_stop(light, 1, rgb, 0.15, 0);
    cairo_set_source(cr, light);
    cairo_arc(cr, 0, 0, 1, 0, 2 * G_PI);
    cairo_fill(cr);
    cairo_pattern_destroy(light);
    app_trace_square(cr, 0.9, 0.19);
    app_set_color(cr, rgb, 0.85, power);
    cairo_fill_preserve(cr);
    app_set_color(cr, rgb, 0.1, power);
    cairo_set_line_width(cr, 0.03);
    cairo_stroke(cr);
}

static void trace_body(cairo_t *cr, TsrBlockKind kind, double drop)
{
    cairo_translate(cr, 0, drop);
    app_trace_square(cr, 0.72, 0.15);
    if (kind == TSR_BLOCK_HOLLOW)
        app_trace_square(cr, 0.46, 0.06);
    cairo_translate(cr, 0, -drop);
}

void app_draw_block(cairo_t *cr, TsrBlockKind kind, int color, double power)
{
    uint32_t rgb = kind == TSR_BLOCK_HOLLOW ? STEEL : tsr_color_rgb(color);
    cairo_save(cr);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    trace_body(cr, kind, 0.07);
    app_set_color(cr, 0, 0, 0.16 * (1 - power));
    cairo_fill(cr);
    trace_body(cr, kind, 0.035);
    app_set_color(cr, rgb, -0.32, 1);
    cairo_fill(cr);

    cairo_pattern_t *face = cairo_pattern_create_linear(0, -0.4, 0, 0.33);
    add_stop(face, 0, rgb, 0.24 + 0.14 * power, 1);
    add_stop(face, 1, rgb, 0.06 * power, 1);
    cairo_set_source(cr, face);
    trace_body(cr, kind, -0.035);
    cairo_fill(cr);
    cairo_pattern_destroy(face);

    if (kind == TSR_BLOCK_STANDARD) {
        cairo_translate(cr, 0, -0.015);
        app_trace_symbol(cr, color, 0.17);
        app_set_color(cr, rgb, -0.3, 0.6);
        cairo_fill(cr);
        cairo_translate(cr, 0, -0.02);
        app_trace_symbol(cr, color, 0.17);
        app_set_color(cr, WHITE, 0, 1);
        cairo_fill(cr);
    }
    cairo_restore(cr);
}

void app_draw_brackets(cairo_t *cr, bool dark)
{
    cairo_save(cr);
    for (int corner = 0; corner < 4; corner++) {
        cairo_move_to(cr, 0.45, 0.2);
        cairo_arc(cr, 0.27, 0.27, 0.18, 0, G_PI_2);
        cairo_line_to(cr, 0.2, 0.45);
        cairo_rotate(cr, G_PI_2);
    }
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(cr, 0.05);
    app_set_color(cr, dark ? WHITE : INK, 0, 1);
    cairo_stroke(cr);
    cairo_restore(cr);
}

void app_draw_arrow(cairo_t *cr, TsrDirection direction, bool bright, bool dark)
{
    static const double turns[] = {[TSR_UP] = 0, [TSR_RIGHT] = 1, [TSR_DOWN] = 2, [TSR_LEFT] = 3};
    cairo_save(cr);
    cairo_rotate(cr, turns[direction] * G_PI_2);
    cairo_arc(cr, 0, 0, bright ? 0.56 : 0.46, 0, 2 * G_PI);
    app_set_color(cr, bright ? GOLD : dark ? WHITE : INK, 0, bright ? 1 : 0.88);
    cairo_fill(cr);
    cairo_move_to(cr, -0.19, 0.08);
    cairo_line_to(cr, 0, -0.12);
    cairo_line_to(cr, 0.19, 0.08);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, 0.11);
    app_set_color(cr, bright || dark ? INK : WHITE, 0, 1);
    cairo_stroke(cr);
    cairo_restore(cr);
}

void app_draw_trail(cairo_t *cr, TsrCell step)
{
    app_set_color(cr, GOLD, 0, 0.85);
    for (int dot = -1; dot <= 1; dot++) {
        cairo_arc(cr, dot * step.x / 3.0, dot * step.y / 3.0, 0.04, 0, 2 * G_PI);
        cairo_fill(cr);
    }
}

void app_draw_lone_tile(cairo_t *cr, bool dark)
{
    app_trace_square(cr, 0.76, 0.15);
    app_set_color(cr, dark ? INK : WHITE, 0, 1);
    cairo_fill_preserve(cr);
    app_set_color(cr, STEEL, 0, 1);
    cairo_set_line_width(cr, 0.05);
    cairo_stroke(cr);
}

void app_draw_eraser(cairo_t *cr)
{
    cairo_save(cr);
    cairo_rotate(cr, G_PI_4);
    for (int half = 0; half < 2; half++) {
        cairo_translate(cr, 0, half ? 0.34 : -0.17);
        app_trace_square(cr, 0.42, 0.08);
        cairo_rectangle(cr, -0.21, half ? -0.21 : 0, 0.42, 0.21);
        app_set_color(cr, half ? 0xf66151 : STEEL, 0.15, 1);
        cairo_fill(cr);
    }
    cairo_restore(cr);
}

void app_draw_swatch(cairo_t *cr, int color)
{
    cairo_arc(cr, 0, 0, 0.5, 0, 2 * G_PI);
    app_set_color(cr, tsr_color_rgb(color), 0, 1);
    cairo_fill(cr);
    app_trace_symbol(cr, color, 0.23);
    app_set_color(cr, WHITE, 0, 1);
    cairo_fill(cr);
}
