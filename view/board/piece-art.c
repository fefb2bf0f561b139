#include "view/board/piece-art.h"

#include <glib.h>
#include <math.h>

enum {
    WHITE = 0xffffff,
    INK = 0x2b2f42,
    STEEL = 0x8a90a6,
    GOLD = 0xffc933,
};

void view_trace_square(ViewCanvas *canvas, double side, double radius)
{
    view_rounded_box(canvas, (ViewBox){-side / 2, -side / 2, side, side}, radius);
}

/* A regular polygon with a corner on top, or a star if `dent` is below 1. */
static void trace_star(ViewCanvas *canvas, int points, double radius, double dent)
{
    for (int i = 0; i < 2 * points; i++) {
        double reach = i % 2 ? radius * dent * cos(G_PI / points) : radius;
        view_line_to(canvas, reach * sin(i * G_PI / points), -reach * cos(i * G_PI / points));
    }
}

static void trace_cross(ViewCanvas *canvas)
{
    for (int arm = 0; arm < 4; arm++) {
        view_line_to(canvas, -0.34, -1.05);
        view_line_to(canvas, 0.34, -1.05);
        view_line_to(canvas, 0.34, -0.34);
        view_rotate(canvas, G_PI_2);
    }
}

/* The library's symbols as shapes, so that they look the same whatever fonts are installed. */
void view_trace_symbol(ViewCanvas *canvas, int color, double radius)
{
    gunichar symbol = g_utf8_get_char(tsr_color_symbol(color));
    view_save(canvas);
    view_scale(canvas, radius, radius);
    view_rotate(canvas, symbol == U'▼' ? G_PI : symbol == U'✖' ? G_PI_4 : 0);
    view_new_shape(canvas);
    switch (symbol) {
    case U'▲':
    case U'▼':
        view_translate(canvas, 0, 0.2);
        trace_star(canvas, 3, 1.2, 1);
        break;
    case U'■':
        view_trace_square(canvas, 1.65, 0.15);
        break;
    case U'◆':
        trace_star(canvas, 4, 1.15, 1);
        break;
    case U'✚':
    case U'✖':
        trace_cross(canvas);
        break;
    case U'◗':
        view_arc(canvas, -0.45, 0, 1.08, -G_PI_2, G_PI_2);
        break;
    case U'★':
        trace_star(canvas, 5, 1.25, 0.58);
        break;
    default:
        view_circle(canvas, 0, 0, 0.92);
    }
    view_close_path(canvas);
    view_restore(canvas);
}

void view_draw_plate(ViewCanvas *canvas, int color)
{
    uint32_t rgb = tsr_color_rgb(color);
    view_trace_square(canvas, 0.86, 0.17);
    view_use_rgb(canvas, rgb, canvas->dark ? 0.2 : 0.16);
    view_fill_and_keep(canvas);
    view_use_color(canvas, view_shaded(rgb, canvas->dark ? 0.15 : 0, 1));
    view_stroke(canvas, (ViewPen){0.04});
    view_trace_symbol(canvas, color, 0.16);
    view_stroke(canvas, (ViewPen){0.04, .round_joins = true});
}

void view_draw_glow(ViewCanvas *canvas, int color, double power)
{
    uint32_t rgb = color == TSR_COLOR_ANY ? GOLD : tsr_color_rgb(color);
    ViewGradient light = {.from_radius = 0.3, .to_radius = 1};
    view_add_stop(&light, 0, view_shaded(rgb, 0.15, 0.95 * power));
    view_add_stop(&light, 0.35, view_shaded(rgb, 0.15, 0.5 * power));
    view_add_stop(&light, 0.7, view_shaded(rgb, 0.15, 0.12 * power));
    view_add_stop(&light, 1, view_shaded(rgb, 0.15, 0));
    view_use_gradient(canvas, &light);
    view_circle(canvas, 0, 0, 1);
    view_fill(canvas);
    view_trace_square(canvas, 0.9, 0.19);
    view_use_color(canvas, view_shaded(rgb, 0.85, power));
    view_fill_and_keep(canvas);
    view_use_color(canvas, view_shaded(rgb, 0.1, power));
    view_stroke(canvas, (ViewPen){0.03});
}

static void trace_body(ViewCanvas *canvas, TsrBlockKind kind, double drop)
{
    view_translate(canvas, 0, drop);
    view_trace_square(canvas, 0.72, 0.15);
    if (kind == TSR_BLOCK_HOLLOW)
        view_trace_square(canvas, 0.46, 0.06);
    view_translate(canvas, 0, -drop);
}

void view_draw_block(ViewCanvas *canvas, TsrBlockKind kind, int color, double power)
{
    uint32_t rgb = kind == TSR_BLOCK_HOLLOW ? STEEL : tsr_color_rgb(color);
    view_save(canvas);
    trace_body(canvas, kind, 0.07);
    view_use_rgb(canvas, 0, 0.16 * (1 - power));
    view_fill_even_odd(canvas);
    trace_body(canvas, kind, 0.035);
    view_use_color(canvas, view_shaded(rgb, -0.32, 1));
    view_fill_even_odd(canvas);

    ViewGradient face = {{0, -0.4}, {0, 0.33}};
    view_add_stop(&face, 0, view_shaded(rgb, 0.24 + 0.14 * power, 1));
    view_add_stop(&face, 1, view_shaded(rgb, 0.06 * power, 1));
    view_use_gradient(canvas, &face);
    trace_body(canvas, kind, -0.035);
    view_fill_even_odd(canvas);

    if (kind == TSR_BLOCK_STANDARD) {
        view_translate(canvas, 0, -0.015);
        view_trace_symbol(canvas, color, 0.17);
        view_use_color(canvas, view_shaded(rgb, -0.3, 0.6));
        view_fill(canvas);
        view_translate(canvas, 0, -0.02);
        view_trace_symbol(canvas, color, 0.17);
        view_use_rgb(canvas, WHITE, 1);
        view_fill(canvas);
    }
    view_restore(canvas);
}

void view_draw_brackets(ViewCanvas *canvas)
{
    view_save(canvas);
    for (int corner = 0; corner < 4; corner++) {
        view_move_to(canvas, 0.45, 0.2);
        view_arc(canvas, 0.27, 0.27, 0.18, 0, G_PI_2);
        view_line_to(canvas, 0.2, 0.45);
        view_rotate(canvas, G_PI_2);
    }
    view_use_rgb(canvas, canvas->dark ? WHITE : INK, 1);
    view_stroke(canvas, (ViewPen){0.05, .round_ends = true});
    view_restore(canvas);
}

void view_draw_arrow(ViewCanvas *canvas, TsrDirection direction, bool bright)
{
    static const double turns[] = {[TSR_UP] = 0, [TSR_RIGHT] = 1, [TSR_DOWN] = 2, [TSR_LEFT] = 3};
    view_save(canvas);
    view_rotate(canvas, turns[direction] * G_PI_2);
    view_circle(canvas, 0, 0, bright ? 0.56 : 0.46);
    view_use_rgb(canvas, bright ? GOLD : canvas->dark ? WHITE : INK, bright ? 1 : 0.88);
    view_fill(canvas);
    view_move_to(canvas, -0.19, 0.08);
    view_line_to(canvas, 0, -0.12);
    view_line_to(canvas, 0.19, 0.08);
    view_use_rgb(canvas, bright || canvas->dark ? INK : WHITE, 1);
    view_stroke(canvas, (ViewPen){0.11, .round_joins = true, .round_ends = true});
    view_restore(canvas);
}

void view_draw_trail(ViewCanvas *canvas, TsrCell step)
{
    view_use_rgb(canvas, GOLD, 0.85);
    for (int dot = -1; dot <= 1; dot++) {
        view_circle(canvas, dot * step.x / 3.0, dot * step.y / 3.0, 0.04);
        view_fill(canvas);
    }
}

void view_draw_lone_tile(ViewCanvas *canvas)
{
    view_trace_square(canvas, 0.76, 0.15);
    view_use_rgb(canvas, canvas->dark ? INK : WHITE, 1);
    view_fill_and_keep(canvas);
    view_use_rgb(canvas, STEEL, 1);
    view_stroke(canvas, (ViewPen){0.05});
}

void view_draw_eraser(ViewCanvas *canvas)
{
    view_save(canvas);
    view_rotate(canvas, G_PI_4);
    for (int half = 0; half < 2; half++) {
        view_translate(canvas, 0, half ? 0.34 : -0.17);
        view_trace_square(canvas, 0.42, 0.08);
        view_rectangle(canvas, -0.21, half ? -0.21 : 0, 0.42, 0.21);
        view_use_color(canvas, view_shaded(half ? 0xf66151 : STEEL, 0.15, 1));
        view_fill(canvas);
    }
    view_restore(canvas);
}

void view_draw_swatch(ViewCanvas *canvas, int color)
{
    view_circle(canvas, 0, 0, 0.5);
    view_use_rgb(canvas, tsr_color_rgb(color), 1);
    view_fill(canvas);
    view_trace_symbol(canvas, color, 0.23);
    view_use_rgb(canvas, WHITE, 1);
    view_fill(canvas);
}
