#include "dice/die-art.h"

#include <glib.h>
#include <inttypes.h>
#include <math.h>

#include "dice/paint.h"
#include "dice/tetrahedron-art.h"
#include "platform/color.h"

/* Each pool is cut from its own stone: lapis, carnelian, malachite, amethyst, amber, slate. */
static const uint32_t stones[] = {0x2450B8, 0xB5362A, 0x18774F, 0x6E3FA8, 0x9A5A10, 0x47525F};

/* In pixels. Under the first a die is a speck, and under the second it lies straight and plain. */
static const double least_drawn = 7;
static const double least_shaped = 30;

/* In radians. Numbers stay near upright, so that a room reads them and 6 is never 9. */
static const double most_tilt = 0.3;

typedef struct {
    TsrDieKind kind;
    size_t sides;
    int64_t value;
    uint32_t stone;
    double size;
} Die;

static const DicePoint origin = {0, 0};

static DicePoint on_circle(double radius, double share)
{
    return (DicePoint){radius * sin(2 * G_PI * share), -radius * cos(2 * G_PI * share)};
}

static void draw_number(cairo_t *cr, const Die *die, DicePoint at, double width, double height)
{
    g_autofree char *text = g_strdup_printf("%" PRId64, die->value);
    app_set_source_color(cr, DICE_SHELL, 1);
    dice_engrave(cr, text, at, width * die->size, height * die->size);
}

/* Fills the current path as a polished stone that is lit from the top left. */
static void draw_slab(cairo_t *cr, const Die *die)
{
    double half = die->size / 2;
    dice_cast_shadow(cr, die->size);
    cairo_pattern_t *sheen = cairo_pattern_create_linear(-half, -half, half, half);
    dice_add_stop(sheen, 0, die->stone, 0.2);
    dice_add_stop(sheen, 1, die->stone, -0.45);
    cairo_set_source(cr, sheen);
    cairo_fill(cr);
    cairo_pattern_destroy(sheen);
}

/* Fills the current path as one face, with its edges catching the light. */
static void draw_face(cairo_t *cr, const Die *die, double light)
{
    app_set_source_color(cr, dice_lit(die->stone, light), 1);
    cairo_fill_preserve(cr);
    cairo_set_source_rgba(cr, 1, 1, 1, 0.22);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, die->size * 0.008);
    cairo_stroke(cr);
}

static void draw_pips(cairo_t *cr, int64_t value, double side)
{
    /* One bit for each place of a three by three grid. */
    static const unsigned grids[] = {0020, 0401, 0421, 0505, 0525, 0555};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            if (grids[value - 1] >> (3 * row + column) & 1)
                dice_trace_circle(cr, (DicePoint){(column - 1) * side / 4, (row - 1) * side / 4},
                                  side * (value == 1 ? 0.13 : 0.09));
    cairo_fill(cr);
}

static void draw_fudge_sign(cairo_t *cr, int64_t value, double side)
{
    if (value != 0)
        dice_trace_box(cr, -0.27 * side, -0.06 * side, 0.54 * side, 0.12 * side, 0.03 * side);
    if (value > 0)
        dice_trace_box(cr, -0.06 * side, -0.27 * side, 0.12 * side, 0.54 * side, 0.03 * side);
    cairo_fill(cr);
}

static void draw_cube(cairo_t *cr, const Die *die)
{
    bool plain = die->size < least_shaped;
    double side = plain ? die->size : 0.8 * die->size;
    dice_trace_box(cr, -side / 2, -side / 2, side, side, side * 0.17);
    if (plain) {
        app_set_source_color(cr, die->stone, 1);
        cairo_fill(cr);
    } else {
        draw_slab(cr, die);
        dice_trace_box(cr, -side * 0.45, -side * 0.45, side * 0.9, side * 0.9, side * 0.15);
        draw_face(cr, die, 0.04);
    }
    app_set_source_color(cr, DICE_SHELL, 1);
    if (die->kind == TSR_DIE_FUDGE)
        draw_fudge_sign(cr, die->value, side);
    else if (die->kind == TSR_DIE_NUMBERED && die->sides == 6)
        draw_pips(cr, die->value, side);
    else
        draw_number(cr, die, origin, plain ? 0.85 : 0.6, plain ? 0.55 : 0.38);
}

static void draw_facet(cairo_t *cr, const Die *die, const DicePoint *corners, int count)
{
    DicePoint slope = origin;
    for (int i = 0; i < count; i++)
        slope = (DicePoint){slope.x + corners[i].x, slope.y + corners[i].y};
    dice_trace_polygon(cr, corners, count, 0);
    draw_face(cr, die, 0.3 * dice_light_on(slope) - 0.18);
}

/* Draws the shadow of an outline, and clips to it until cairo_restore(). */
static void begin_solid(cairo_t *cr, const Die *die, const DicePoint *outline, int count)
{
    cairo_save(cr);
    dice_trace_polygon(cr, outline, count, die->size * 0.03);
    dice_cast_shadow(cr, die->size);
    cairo_clip(cr);
    app_set_source_color(cr, dice_lit(die->stone, -0.2), 1);
    cairo_paint(cr);
}

/* Seen square on, a d8, d12 or d20 is one face inside an outline with twice its corners. */
static void draw_platonic(cairo_t *cr, const Die *die)
{
    int count = die->sides == 12 ? 5 : 3;
    double radius = die->size / 2;
    DicePoint face[5];
    DicePoint rim[10];
    for (int i = 0; i < 2 * count; i++) {
        rim[i] = on_circle(radius, i / (2.0 * count));
        if (i % 2 == 0)
            face[i / 2] = dice_between(origin, rim[i], die->sides == 8 ? 1 : 0.68);
    }
    begin_solid(cr, die, rim, 2 * count);
    for (int i = 0; i < count; i++) {
        DicePoint fan[] = {face[i], rim[2 * i], rim[2 * i + 1], rim[(2 * i + 2) % (2 * count)],
                           face[(i + 1) % count]};
        if (die->sides == 20) {
            draw_facet(cr, die, fan, 3);
            draw_facet(cr, die, fan + 2, 3);
            draw_facet(cr, die, (DicePoint[]){fan[0], fan[2], fan[4]}, 3);
        } else {
            draw_facet(cr, die, fan, 5);
        }
    }
    dice_trace_polygon(cr, face, count, 0);
    draw_face(cr, die, 0.08);
    cairo_restore(cr);
    if (die->sides == 20)
        draw_number(cr, die, (DicePoint){0, 0.02 * die->size}, 0.3, 0.2);
    else
        draw_number(cr, die, (DicePoint){0, 0.01 * die->size}, 0.42, 0.3);
}

static void draw_d10(cairo_t *cr, const Die *die)
{
    double s = die->size / 2;
    DicePoint rim[] = {{0, -s}, {0.94 * s, -0.14 * s}, {0.94 * s, 0.3 * s},
                       {0, s},  {-0.94 * s, 0.3 * s},  {-0.94 * s, -0.14 * s}};
    DicePoint kite[] = {rim[0], {0.6 * s, 0.26 * s}, {0, 0.6 * s}, {-0.6 * s, 0.26 * s}};
    begin_solid(cr, die, rim, 6);
    draw_facet(cr, die, (DicePoint[]){rim[0], rim[1], rim[2], kite[1]}, 4);
    draw_facet(cr, die, (DicePoint[]){kite[1], rim[2], rim[3], kite[2]}, 4);
    draw_facet(cr, die, (DicePoint[]){kite[2], rim[3], rim[4], kite[3]}, 4);
    draw_facet(cr, die, (DicePoint[]){kite[3], rim[4], rim[5], rim[0]}, 4);
    dice_trace_polygon(cr, kite, 4, 0);
    draw_face(cr, die, 0.08);
    cairo_restore(cr);
    draw_number(cr, die, (DicePoint){0, 0.02 * die->size}, 0.36, 0.27);
}

/* A die with no usual shape is a token. */
static void draw_token(cairo_t *cr, const Die *die)
{
    dice_trace_circle(cr, origin, die->size * 0.47);
    draw_slab(cr, die);
    dice_trace_circle(cr, origin, die->size * 0.41);
    draw_face(cr, die, 0.04);
    draw_number(cr, die, origin, 0.64, 0.34);
}

static void draw_shape(cairo_t *cr, const Die *die)
{
    if (die->size < least_shaped || die->sides == 6 || die->kind == TSR_DIE_FUDGE)
        draw_cube(cr, die);
    else if (die->sides == 8 || die->sides == 12 || die->sides == 20)
        draw_platonic(cr, die);
    else if (die->sides == 10)
        draw_d10(cr, die);
    else
        draw_token(cr, die);
}

/* Too small to read, a die is the lighter the more it shows. */
static void draw_speck(cairo_t *cr, const Die *die, TsrSquare square, bool kept)
{
    double share = (double)die->value / (die->kind == TSR_DIE_NUMBERED ? (double)die->sides : 1);
    app_set_source_color(cr, dice_lit(die->stone, CLAMP(share, 0, 1) - 0.4), kept ? 1 : 0.25);
    cairo_rectangle(cr, square.x, square.y, square.size, square.size);
    cairo_fill(cr);
}

/* Ends the group that holds a dropped die: it is faded, and struck out too. */
static void strike_out(cairo_t *cr, TsrSquare square)
{
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, 0.35);
    cairo_move_to(cr, square.x + 0.12 * square.size, square.y + 0.88 * square.size);
    cairo_rel_line_to(cr, 0.76 * square.size, -0.76 * square.size);
    app_set_source_color(cr, 0xD8452F, 0.9);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(cr, fmax(square.size * 0.03, 1));
    cairo_stroke(cr);
}

void dice_draw_die(cairo_t *cr, const DiceScene *scene, size_t index, TsrSquare square)
{
    Die die = {
        .kind = tsr_dice_kind(scene->dice, index),
        .sides = tsr_dice_sides(scene->dice, index),
        .value = tsr_throw_value(scene->thrown, index),
        .stone = stones[tsr_dice_pool(scene->dice, index) % G_N_ELEMENTS(stones)],
        .size = square.size,
    };
    bool kept = tsr_throw_is_kept(scene->thrown, index);
    if (die.size < least_drawn) {
        draw_speck(cr, &die, square, kept);
        return;
    }
    cairo_save(cr);
    if (!kept) {
        double reach = ceil(DICE_SHADOW_REACH * die.size) + 1;
        cairo_rectangle(cr, floor(square.x) - reach, floor(square.y) - reach,
                        ceil(die.size) + 2 * reach, ceil(die.size) + 2 * reach);
        cairo_clip(cr);
        cairo_push_group(cr);
    }
    TsrTip tips[4];
    bool shaped = die.size >= least_shaped;
    if ((shaped || die.kind == TSR_DIE_UR) &&
        tsr_dice_table_tips(scene->table, index, square, tips)) {
        dice_draw_tetrahedron(cr, tips, die.kind == TSR_DIE_UR, die.stone);
    } else {
        cairo_translate(cr, square.x + die.size / 2, square.y + die.size / 2);
        cairo_rotate(cr, shaped ? (tsr_dice_table_turn(scene->table, index) / G_PI - 1) * most_tilt
                                : 0);
        draw_shape(cr, &die);
    }
    if (!kept)
        strike_out(cr, square);
    cairo_restore(cr);
}
