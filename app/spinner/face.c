#include "spinner/face.h"

#include <math.h>

#include "platform/color.h"
#include "spinner/lettering.h"

#define TURN (2 * G_PI)

enum {
    HEXAGON_SIDES = 6,
    PLATE = 0x55565E,
    SOCKET = 0x6D6E77,
    RIM = 0x2B2D3A,
    RIM_EDGE = 0x696C80, /* sets the rim off from a dark window */
    PEG = 0xF4F1E8,
    MOST_PEGS = 60,
};

/* In turns. Thinner wedges are drawn as one with their neighbours, and a lit one this wide. */
static const double THINNEST_WEDGE = 1.0 / 500;
static const double THINNEST_LEVEL_WEDGE = 0.124;

typedef struct {
    const char *label;
    uint32_t color;
    double start;
    double size;
} Wedge;

struct AppFace {
    Wedge *wedges; /* one for each entry; of size 0 for those that are out */
    size_t count;
    size_t shown;
    bool has_six_alike;
    double thinnest;
    GStringChunk *labels;
};

/* How wedges are being drawn. */
typedef struct {
    const AppFace *face;
    cairo_t *cr;
    PangoContext *pango;
    double radius;
    double angle; /* of place 0 */
    bool hexagon;
    bool turning; /* labels are fixed to the wheel, and may be upside down */
} Pen;

AppFace *app_face_new(const TsrWheel *wheel)
{
    AppFace *face = g_new0(AppFace, 1);
    face->count = tsr_wheel_count(wheel);
    face->shown = tsr_wheel_remaining(wheel);
    face->wedges = g_new(Wedge, face->count);
    face->labels = g_string_chunk_new(4096);
    face->thinnest = 1;
    for (size_t i = 0; i < face->count; i++) {
        Wedge *wedge = &face->wedges[i];
        *wedge = (Wedge){g_string_chunk_insert(face->labels, tsr_wheel_label(wheel, i)),
                         tsr_wheel_color(wheel, i), tsr_wheel_place(wheel, i),
                         tsr_wheel_chance(wheel, i)};
        if (wedge->size > 0)
            face->thinnest = fmin(face->thinnest, wedge->size);
    }
    face->has_six_alike = face->shown == HEXAGON_SIDES && face->thinnest * HEXAGON_SIDES > 1 - 1e-9;
    return face;
}

void app_face_free(AppFace *face)
{
    if (!face)
        return;
    g_string_chunk_free(face->labels);
    g_free(face->wedges);
    g_free(face);
}

const char *app_face_label(const AppFace *face, size_t entry)
{
    return face->wedges[entry].label;
}

uint32_t app_face_color(const AppFace *face, size_t entry)
{
    return face->wedges[entry].color;
}

static void trace_sector(const Pen *pen, double start, double size)
{
    double from = pen->angle + start * TURN;
    double to = from + size * TURN;
    cairo_new_path(pen->cr);
    if (size < 1)
        cairo_move_to(pen->cr, 0, 0);
    if (pen->hexagon) {
        cairo_line_to(pen->cr, pen->radius * cos(from), pen->radius * sin(from));
        cairo_line_to(pen->cr, pen->radius * cos(to), pen->radius * sin(to));
    } else {
        cairo_arc(pen->cr, 0, 0, pen->radius, from, to);
    }
    cairo_close_path(pen->cr);
}

static void trace_lit_wedge(const Pen *pen, const Wedge *wedge)
{
    double size = fmax(wedge->size, THINNEST_WEDGE);
    trace_sector(pen, wedge->start + (wedge->size - size) / 2, size);
}

/* On a plate that stands still, wide wedges have level labels. Others lie along the radius. */
static void draw_label(const Pen *pen, const Wedge *wedge)
{
    AppWedgeRoom room = {
        .angle = pen->angle + (wedge->start + wedge->size / 2) * TURN,
        .spread = wedge->size * TURN,
        .inner = pen->radius * (pen->turning ? 0.18 : 0),
        .outer = pen->radius * (pen->turning ? 0.9 : 0.95), /* short of the pointer's tip */
        .straight_rim = pen->hexagon,
    };
    if (pen->turning)
        room.slant = room.angle;
    else if (pen->face->thinnest < THINNEST_LEVEL_WEDGE)
        room.slant = cos(room.angle) < 0 ? room.angle + G_PI : room.angle;
    app_set_source_color(pen->cr, app_ink_for(wedge->color), 1);
    app_letter_wedge(pen->cr, pen->pango, wedge->label, &room);
}

static void fill_wedges(const Pen *pen)
{
    double drawn = 0;
    for (size_t i = 0; i < pen->face->count; i++) {
        const Wedge *wedge = &pen->face->wedges[i];
        double end = wedge->start + wedge->size;
        if (wedge->size == 0 || (end - drawn < THINNEST_WEDGE && end < 1 - 1e-9))
            continue;
        trace_sector(pen, drawn, end - drawn);
        app_set_source_color(pen->cr, wedge->color, 1);
        cairo_fill(pen->cr);
        drawn = end;
    }
    for (size_t i = 0; i < pen->face->count; i++)
        draw_label(pen, &pen->face->wedges[i]);
}

/* Lines between the wedges, in the current colour, thinner where they would crowd. */
static void draw_spokes(const Pen *pen, double width)
{
    const AppFace *face = pen->face;
    width = fmin(width, pen->radius * 0.3 / (double)MAX(face->shown, 1));
    if (face->shown < 2 || width < 0.5)
        return;
    cairo_new_path(pen->cr);
    for (size_t i = 0; i < face->count; i++) {
        double angle = pen->angle + face->wedges[i].start * TURN;
        if (face->wedges[i].size > 0) {
            cairo_move_to(pen->cr, 0, 0);
            cairo_line_to(pen->cr, pen->radius * cos(angle), pen->radius * sin(angle));
        }
    }
    cairo_set_line_width(pen->cr, width);
    cairo_stroke(pen->cr);
}

static void fill_plate(const Pen *pen, double radius, uint32_t color)
{
    cairo_new_path(pen->cr);
    for (int i = 0; pen->hexagon && i < HEXAGON_SIDES; i++) {
        double angle = pen->angle + i * TURN / HEXAGON_SIDES;
        cairo_line_to(pen->cr, radius * cos(angle), radius * sin(angle));
    }
    if (!pen->hexagon)
        cairo_arc(pen->cr, 0, 0, radius, 0, TURN);
    cairo_close_path(pen->cr);
    app_set_source_color(pen->cr, color, 1);
    cairo_fill_preserve(pen->cr);
}

void app_face_draw_lights(const AppFace *face, cairo_t *cr, PangoContext *pango, double radius,
                          size_t lit)
{
    Pen pen = {face, cr, pango, radius * 0.92, -TURN / 4, face->has_six_alike};
    if (pen.hexagon)
        pen.angle -= TURN / HEXAGON_SIDES / 2;
    fill_plate(&pen, pen.radius, PLATE);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, 2 * (radius - pen.radius) * (pen.hexagon ? 0.9 : 0.7));
    cairo_stroke(cr);
    fill_plate(&pen, pen.radius, SOCKET);
    if (lit == APP_NO_ENTRY) {
        fill_wedges(&pen);
    } else {
        trace_lit_wedge(&pen, &face->wedges[lit]);
        app_set_source_color(cr, face->wedges[lit].color, 1);
        cairo_fill(cr);
        draw_label(&pen, &face->wedges[lit]);
    }
    app_set_source_color(cr, PLATE, 1);
    draw_spokes(&pen, radius * 0.014);
}

static void draw_pegs(const Pen *pen, double distance, double size)
{
    app_set_source_color(pen->cr, PEG, 1);
    for (size_t i = 0; pen->face->shown <= MOST_PEGS && i < pen->face->count; i++) {
        double angle = pen->angle + pen->face->wedges[i].start * TURN;
        cairo_new_path(pen->cr);
        cairo_arc(pen->cr, distance * cos(angle), distance * sin(angle), size, 0, TURN);
        cairo_fill(pen->cr);
    }
}

/* A wide wedge gets an outline. A thin one has no room for that, so the others are dimmed. */
static void single_out(const Pen *pen, const Wedge *wedge)
{
    bool is_wide = wedge->size > 0.02;
    if (!is_wide) {
        trace_sector(pen, 0, 1);
        cairo_set_source_rgba(pen->cr, 0.08, 0.08, 0.12, 0.55);
        cairo_fill(pen->cr);
    }
    trace_lit_wedge(pen, wedge);
    app_set_source_color(pen->cr, wedge->color, 1);
    cairo_fill_preserve(pen->cr);
    if (is_wide) {
        app_set_source_color(pen->cr, 0xFFFFFF, 1);
        cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_ROUND);
        cairo_set_line_width(pen->cr, pen->radius * 0.016);
        cairo_stroke(pen->cr);
    }
    draw_label(pen, wedge);
}

void app_face_draw_wheel(const AppFace *face, cairo_t *cr, PangoContext *pango, double radius,
                         double place, size_t winner)
{
    Pen pen = {face, cr, pango, radius * 0.935, -place * TURN, .turning = true};
    fill_plate(&pen, radius, RIM_EDGE);
    fill_plate(&pen, radius * 0.992, RIM);
    fill_plate(&pen, pen.radius, SOCKET);
    fill_wedges(&pen);
    app_set_source_color(cr, RIM, 1);
    draw_spokes(&pen, radius * 0.006);
    if (winner != APP_NO_ENTRY)
        single_out(&pen, &face->wedges[winner]);
    draw_pegs(&pen, radius * 0.964, radius * 0.013);
    fill_plate(&pen, radius * 0.13, RIM);
    fill_plate(&pen, radius * 0.1, PEG);
    fill_plate(&pen, radius * 0.035, RIM);
    cairo_new_path(cr);
}
