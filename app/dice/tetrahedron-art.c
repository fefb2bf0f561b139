#include "dice/tetrahedron-art.h"

#include <glib.h>
#include <inttypes.h>
#include <math.h>

#include "dice/paint.h"
#include "platform/color.h"

/* How far paint runs down the edges. The top is nearest the eye and the lamp, so it is the larger
 * and the brighter, and nobody counts a tip that lies on the table. */
static const double top_paint = 0.40;
static const double corner_paint = 0.19;

static const uint32_t pyrite = 0xF2CE72;

typedef struct {
    DicePoint top;
    DicePoint base[3];
    double size;
    uint32_t stone;
} Solid;

static double light_on_face(const Solid *solid, int face)
{
    DicePoint foot = dice_between(solid->base[face], solid->base[(face + 1) % 3], 0.5);
    return dice_light_on((DicePoint){foot.x - solid->top.x, foot.y - solid->top.y});
}

static void trace_face(cairo_t *cr, const Solid *solid, int face)
{
    DicePoint corners[] = {solid->top, solid->base[face], solid->base[(face + 1) % 3]};
    dice_trace_polygon(cr, corners, 3, 0);
}

static void draw_stone(cairo_t *cr, const Solid *solid, int face)
{
    DicePoint foot = dice_between(solid->base[face], solid->base[(face + 1) % 3], 0.5);
    double light = 0.36 * light_on_face(solid, face) - 0.06;
    cairo_pattern_t *slope =
        cairo_pattern_create_linear(solid->top.x, solid->top.y, foot.x, foot.y);
    dice_add_stop(slope, 0, solid->stone, light + 0.08);
    dice_add_stop(slope, 1, solid->stone, light - 0.08);
    cairo_set_source(cr, slope);
    cairo_paint(cr);
    cairo_pattern_destroy(slope);
}

/* Lapis lazuli is flecked with gold. Stepping by irrational shares scatters the flecks, and the
 * turn of the die starts each one's scatter somewhere else. */
static void draw_flecks(cairo_t *cr, const Solid *solid, int face)
{
    DicePoint left = solid->base[face];
    DicePoint right = solid->base[(face + 1) % 3];
    double start = 100 * fabs(atan2(left.y - solid->top.y, left.x - solid->top.x));
    for (int i = 0; i < 26; i++) {
        DicePoint foot = dice_between(left, right, fmod(start + i * i * 0.7549, 1));
        double down = sqrt(0.1 + 0.9 * fmod(start + i * 0.5698, 1));
        double grain = fmod(i * 0.618, 1);
        dice_trace_circle(cr, dice_between(solid->top, foot, down),
                          solid->size * (0.0018 + 0.0035 * grain * grain));
        app_set_source_color(cr, pyrite, 0.55 + 0.2 * light_on_face(solid, face));
        cairo_fill(cr);
    }
}

static void paint_tip(cairo_t *cr, DicePoint tip, DicePoint a, DicePoint b, double reach)
{
    DicePoint corners[] = {tip, dice_between(tip, a, reach), dice_between(tip, b, reach)};
    dice_trace_polygon(cr, corners, 3, 0);
    cairo_fill(cr);
}

static void paint_marks(cairo_t *cr, const Solid *solid, const TsrTip tips[4], int face)
{
    DicePoint left = solid->base[face];
    DicePoint right = solid->base[(face + 1) % 3];
    double light = light_on_face(solid, face);
    app_set_source_color(cr, dice_lit(DICE_SHELL, 0.07 * light - 0.05), 1);
    if (tips[0].value)
        paint_tip(cr, solid->top, left, right, top_paint);
    app_set_source_color(cr, dice_lit(DICE_SHELL, 0.09 * light - 0.11), 1);
    if (tips[1 + face].value)
        paint_tip(cr, left, solid->top, right, corner_paint);
    if (tips[1 + (face + 1) % 3].value)
        paint_tip(cr, right, solid->top, left, corner_paint);
}

static void draw_ridges(cairo_t *cr, const Solid *solid)
{
    for (int i = 0; i < 3; i++) {
        cairo_move_to(cr, solid->top.x, solid->top.y);
        cairo_line_to(cr, solid->base[i].x, solid->base[i].y);
    }
    cairo_set_source_rgba(cr, 1, 1, 1, 0.28);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(cr, solid->size * 0.008);
    cairo_stroke(cr);
}

static void number_tips(cairo_t *cr, const Solid *solid, const TsrTip tips[4])
{
    double size = solid->size;
    dice_trace_circle(cr, solid->top, size * 0.2);
    app_set_source_color(cr, DICE_SHELL, 1);
    cairo_fill(cr);
    for (int i = 0; i < (size < 90 ? 1 : 4); i++) {
        g_autofree char *text = g_strdup_printf("%" PRId64, tips[i].value);
        DicePoint at = dice_between(solid->top, (DicePoint){tips[i].x, tips[i].y}, 0.68);
        double height = size * (i == 0 ? 0.22 : 0.065);
        if (i == 0)
            app_set_source_color(cr, dice_lit(solid->stone, -0.45), 1);
        else
            app_set_source_color(cr, DICE_SHELL, 0.6);
        dice_engrave(cr, text, at, 1.4 * height, height);
    }
}

void dice_draw_tetrahedron(cairo_t *cr, const TsrTip tips[4], bool painted, uint32_t stone)
{
    Solid solid = {.top = {tips[0].x, tips[0].y}, .stone = stone};
    for (int i = 0; i < 3; i++)
        solid.base[i] = (DicePoint){tips[i + 1].x, tips[i + 1].y};
    solid.size = hypot(tips[1].x - tips[2].x, tips[1].y - tips[2].y);
    double rounding = solid.size * 0.04;

    cairo_save(cr);
    dice_trace_polygon(cr, solid.base, 3, rounding);
    dice_cast_shadow(cr, solid.size);
    app_set_source_color(cr, dice_lit(stone, -0.2), 1);
    cairo_fill_preserve(cr);
    cairo_clip(cr);
    for (int face = 0; face < 3; face++) {
        cairo_save(cr);
        trace_face(cr, &solid, face);
        cairo_clip(cr);
        draw_stone(cr, &solid, face);
        if (solid.size > 80)
            draw_flecks(cr, &solid, face);
        if (painted)
            paint_marks(cr, &solid, tips, face);
        cairo_restore(cr);
    }
    draw_ridges(cr, &solid);
    cairo_restore(cr);

    dice_trace_polygon(cr, solid.base, 3, rounding);
    app_set_source_color(cr, dice_lit(stone, -0.6), 0.9);
    cairo_set_line_width(cr, solid.size * 0.007);
    cairo_stroke(cr);
    if (!painted)
        number_tips(cr, &solid, tips);
}
