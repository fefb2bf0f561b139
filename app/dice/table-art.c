/* The empty table: an inlaid rim, and the eight-petalled rosette of the Ur board. */
#include "dice/table-art.h"

#include <glib.h>
#include <math.h>

#include "dice/paint.h"
#include "platform/color.h"

typedef struct {
    uint32_t cloth;
    uint32_t rosette;
    uint32_t rim;
    uint32_t inlays[2];
} Palette;

static const Palette day = {0xEBDDBE, 0xE2D1AB, 0xDCC89C, {0xB5553F, 0x3F5C9E}};
static const Palette night = {0x3A2F27, 0x43362C, 0x2A211B, {0xA8553F, 0xB99A5B}};

double dice_table_rim(double width, double height)
{
    return round(CLAMP(fmin(width, height) * 0.045, 10, 64));
}

static void draw_rosette(cairo_t *cr, double radius)
{
    for (int petal = 0; petal < 8; petal++) {
        cairo_move_to(cr, 0, -0.16 * radius);
        cairo_curve_to(cr, 0.2 * radius, -0.45 * radius, 0.3 * radius, -0.68 * radius, 0,
                       -0.92 * radius);
        cairo_curve_to(cr, -0.3 * radius, -0.68 * radius, -0.2 * radius, -0.45 * radius, 0,
                       -0.16 * radius);
        cairo_rotate(cr, G_PI / 8);
        dice_trace_circle(cr, (DicePoint){0, -0.85 * radius}, 0.035 * radius);
        cairo_rotate(cr, G_PI / 8);
    }
    dice_trace_circle(cr, (DicePoint){0, 0}, 0.11 * radius);
    cairo_fill(cr);
    dice_trace_circle(cr, (DicePoint){0, 0}, radius);
    cairo_set_line_width(cr, 0.02 * radius);
    cairo_stroke(cr);
}

/* Lozenges from one corner up to the next, an even number so that the colours keep alternating. */
static void draw_inlay(cairo_t *cr, const Palette *palette, DicePoint from, DicePoint to,
                       double rim)
{
    int count = 2 * (int)ceil(hypot(to.x - from.x, to.y - from.y) / (rim * 1.7));
    for (int i = 0; i < count; i++) {
        DicePoint at = dice_between(from, to, (double)i / count);
        double half = rim * (i % 2 ? 0.13 : 0.22);
        DicePoint corners[] = {
            {at.x, at.y - half}, {at.x + half, at.y}, {at.x, at.y + half}, {at.x - half, at.y}};
        dice_trace_polygon(cr, corners, 4, 0);
        app_set_source_color(cr, palette->inlays[i % 2], 0.85);
        cairo_fill(cr);
    }
}

void dice_draw_table(cairo_t *cr, double width, double height, bool dark)
{
    const Palette *palette = dark ? &night : &day;
    double rim = dice_table_rim(width, height);
    dice_trace_box(cr, 0, 0, width, height, 14);
    app_set_source_color(cr, palette->rim, 1);
    cairo_fill(cr);
    dice_trace_box(cr, rim, rim, width - 2 * rim, height - 2 * rim, 4);
    app_set_source_color(cr, palette->cloth, 1);
    cairo_fill(cr);

    double near = rim / 2;
    DicePoint corners[] = {
        {near, near}, {width - near, near}, {width - near, height - near}, {near, height - near}};
    for (int i = 0; i < 4; i++)
        draw_inlay(cr, palette, corners[i], corners[(i + 1) % 4], rim);

    cairo_translate(cr, width / 2, height / 2);
    app_set_source_color(cr, palette->rosette, 1);
    draw_rosette(cr, 0.36 * fmin(width, height));
}
