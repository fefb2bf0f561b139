#include "view/spinner/art/wheel.h"

#include <math.h>

#include "view/spinner/art/lettering.h"

#define TURN (2 * G_PI)

enum {
    HEXAGON_SIDES = 6,
    PLATE = 0x55565E,
    SOCKET = 0x6D6E77,
    RIM = 0x2B2D3A,
    RIM_EDGE = 0x696C80, /* sets the rim off from a dark window */
    PEG = 0xF4F1E8,
    POINTER_EDGE = 0x25262E,
    MOST_PEGS = 60,
};

/* In turns. Thinner wedges are drawn as one with their neighbours, and a lit one this wide. */
static const double THINNEST_WEDGE = 1.0 / 500;
static const double THINNEST_LEVEL_WEDGE = 0.124;

/* As parts of the dial's radius. The pointer has room beyond the wheel. */
static const double WHEEL_RADIUS = 0.93;
static const double POINTER_RADIUS = 0.052;

typedef struct {
    const char *label;
    uint32_t color;
    double start;
    double size;
} Wedge;

struct ViewWheelFace {
    Wedge *wedges; /* one for each entry; of size 0 for those that are out */
    size_t count;
    size_t shown;
    bool has_six_alike;
    double thinnest;
    GStringChunk *labels;
};

/* What wedges are being drawn on. */
typedef struct {
    const ViewWheelFace *face;
    ViewCanvas *canvas;
    double radius;
    double angle; /* of place 0 */
    bool hexagon;
    bool turning; /* labels are fixed to the wheel, and may be upside down */
} Plate;

ViewWheelFace *view_wheel_face_new(const TsrWheel *wheel)
{
    ViewWheelFace *face = g_new0(ViewWheelFace, 1);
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

void view_wheel_face_free(ViewWheelFace *face)
{
    if (!face)
        return;
    g_string_chunk_free(face->labels);
    g_free(face->wedges);
    g_free(face);
}

const char *view_wheel_face_label(const ViewWheelFace *face, size_t entry)
{
    return face->wedges[entry].label;
}

uint32_t view_wheel_face_color(const ViewWheelFace *face, size_t entry)
{
    return face->wedges[entry].color;
}

static void trace_sector(const Plate *plate, double start, double size)
{
    double from = plate->angle + start * TURN;
    double to = from + size * TURN;
    view_new_path(plate->canvas);
    if (size < 1)
        view_move_to(plate->canvas, 0, 0);
    if (plate->hexagon) {
        view_line_to(plate->canvas, plate->radius * cos(from), plate->radius * sin(from));
        view_line_to(plate->canvas, plate->radius * cos(to), plate->radius * sin(to));
    } else {
        view_arc(plate->canvas, 0, 0, plate->radius, from, to);
    }
    view_close_path(plate->canvas);
}

static void trace_lit_wedge(const Plate *plate, const Wedge *wedge)
{
    double size = fmax(wedge->size, THINNEST_WEDGE);
    trace_sector(plate, wedge->start + (wedge->size - size) / 2, size);
}

/* On a plate that stands still, wide wedges have level labels. Others lie along the radius. */
static void draw_label(const Plate *plate, const Wedge *wedge)
{
    if (wedge->size * TURN * plate->radius < 1) /* spares a long list a search for each label */
        return;
    ViewWedgeRoom room = {
        .angle = plate->angle + (wedge->start + wedge->size / 2) * TURN,
        .spread = wedge->size * TURN,
        .inner = plate->radius * (plate->turning ? 0.18 : 0),
        .outer = plate->radius * (plate->turning ? 0.9 : 0.95), /* short of the pointer's tip */
        .straight_rim = plate->hexagon,
    };
    if (plate->turning)
        room.slant = room.angle;
    else if (plate->face->thinnest < THINNEST_LEVEL_WEDGE)
        room.slant = cos(room.angle) < 0 ? room.angle + G_PI : room.angle;
    view_use_rgb(plate->canvas, view_ink_for(wedge->color), 1);
    view_letter_wedge(plate->canvas, wedge->label, &room);
}

static void fill_wedges(const Plate *plate)
{
    double drawn = 0;
    for (size_t i = 0; i < plate->face->count; i++) {
        const Wedge *wedge = &plate->face->wedges[i];
        double end = wedge->start + wedge->size;
        if (wedge->size == 0 || (end - drawn < THINNEST_WEDGE && end < 1 - 1e-9))
            continue;
        trace_sector(plate, drawn, end - drawn);
        view_use_rgb(plate->canvas, wedge->color, 1);
        view_fill(plate->canvas);
        drawn = end;
    }
    for (size_t i = 0; i < plate->face->count; i++)
        draw_label(plate, &plate->face->wedges[i]);
}

/* Lines between the wedges, in the current colour, thinner where they would crowd. */
static void draw_spokes(const Plate *plate, double width)
{
    const ViewWheelFace *face = plate->face;
    width = fmin(width, plate->radius * 0.3 / (double)MAX(face->shown, 1));
    if (face->shown < 2 || width < 0.5)
        return;
    view_new_path(plate->canvas);
    for (size_t i = 0; i < face->count; i++) {
        double angle = plate->angle + face->wedges[i].start * TURN;
        if (face->wedges[i].size > 0) {
            view_move_to(plate->canvas, 0, 0);
            view_line_to(plate->canvas, plate->radius * cos(angle), plate->radius * sin(angle));
        }
    }
    view_stroke(plate->canvas, (ViewPen){width});
}

static void fill_plate(const Plate *plate, double radius, uint32_t color)
{
    view_new_path(plate->canvas);
    for (int i = 0; plate->hexagon && i < HEXAGON_SIDES; i++) {
        double angle = plate->angle + i * TURN / HEXAGON_SIDES;
        view_line_to(plate->canvas, radius * cos(angle), radius * sin(angle));
    }
    if (!plate->hexagon)
        view_arc(plate->canvas, 0, 0, radius, 0, TURN);
    view_close_path(plate->canvas);
    view_use_rgb(plate->canvas, color, 1);
    view_fill_and_keep(plate->canvas);
}

static void draw_lights(ViewCanvas *canvas, const ViewWheelFace *face, double radius, size_t lit)
{
    Plate plate = {face, canvas, radius * 0.92, -TURN / 4, face->has_six_alike};
    if (plate.hexagon)
        plate.angle -= TURN / HEXAGON_SIDES / 2;
    fill_plate(&plate, plate.radius, PLATE);
    double border = 2 * (radius - plate.radius) * (plate.hexagon ? 0.9 : 0.7);
    view_stroke(canvas, (ViewPen){border, .round_joins = true});
    fill_plate(&plate, plate.radius, SOCKET);
    if (lit == VIEW_NO_ENTRY) {
        fill_wedges(&plate);
    } else {
        trace_lit_wedge(&plate, &face->wedges[lit]);
        view_use_rgb(canvas, face->wedges[lit].color, 1);
        view_fill(canvas);
        draw_label(&plate, &face->wedges[lit]);
    }
    view_use_rgb(canvas, PLATE, 1);
    draw_spokes(&plate, radius * 0.014);
}

static void draw_pegs(const Plate *plate, double distance, double size)
{
    view_use_rgb(plate->canvas, PEG, 1);
    for (size_t i = 0; plate->face->shown <= MOST_PEGS && i < plate->face->count; i++) {
        double angle = plate->angle + plate->face->wedges[i].start * TURN;
        view_new_path(plate->canvas);
        view_arc(plate->canvas, distance * cos(angle), distance * sin(angle), size, 0, TURN);
        view_fill(plate->canvas);
    }
}

/* A wide wedge gets an outline. A thin one has no room for that, so the others are dimmed. */
static void single_out(const Plate *plate, const Wedge *wedge)
{
    bool is_wide = wedge->size > 0.02;
    if (!is_wide) {
        trace_sector(plate, 0, 1);
        view_use_color(plate->canvas, (ViewColor){0.08, 0.08, 0.12, 0.55});
        view_fill(plate->canvas);
    }
    trace_lit_wedge(plate, wedge);
    view_use_rgb(plate->canvas, wedge->color, 1);
    view_fill_and_keep(plate->canvas);
    if (is_wide) {
        view_use_rgb(plate->canvas, 0xFFFFFF, 1);
        view_stroke(plate->canvas, (ViewPen){plate->radius * 0.016, .round_joins = true});
    }
    draw_label(plate, wedge);
}

void view_draw_wheel(ViewCanvas *canvas, const ViewWheelFace *face, double radius, double place,
                     size_t winner)
{
    Plate plate = {face, canvas, radius * 0.935, -place * TURN, .turning = true};
    fill_plate(&plate, radius, RIM_EDGE);
    fill_plate(&plate, radius * 0.992, RIM);
    fill_plate(&plate, plate.radius, SOCKET);
    fill_wedges(&plate);
    view_use_rgb(canvas, RIM, 1);
    draw_spokes(&plate, radius * 0.006);
    if (winner != VIEW_NO_ENTRY)
        single_out(&plate, &face->wedges[winner]);
    draw_pegs(&plate, radius * 0.964, radius * 0.013);
    fill_plate(&plate, radius * 0.13, RIM);
    fill_plate(&plate, radius * 0.1, PEG);
    fill_plate(&plate, radius * 0.035, RIM);
    view_new_path(canvas);
}

double view_wheel_radius(double dial_radius)
{
    return dial_radius * WHEEL_RADIUS;
}

ViewBox view_pointer_box(double dial_radius)
{
    double size = dial_radius * POINTER_RADIUS;
    return (ViewBox){0.75 * dial_radius, -2 * size, 0.25 * dial_radius, 4 * size};
}

void view_draw_pointer(ViewCanvas *canvas, double dial_radius)
{
    double size = dial_radius * POINTER_RADIUS;
    double centre = dial_radius - size * 1.25;
    view_move_to(canvas, centre - size * 2.3, 0);
    view_arc(canvas, centre, 0, size, -G_PI * 0.64, G_PI * 0.64);
    view_close_path(canvas);
    view_use_rgb(canvas, 0xFFFFFF, 1);
    view_fill_and_keep(canvas);
    view_use_rgb(canvas, POINTER_EDGE, 1);
    view_stroke(canvas, (ViewPen){size * 0.26, .round_joins = true});
}

void view_draw_dial(ViewCanvas *canvas, const ViewDial *dial, double radius)
{
    if (dial->look == TSR_SPIN_LIGHT) {
        draw_lights(canvas, dial->face, radius, dial->entry);
        return;
    }
    view_draw_wheel(canvas, dial->face, view_wheel_radius(radius), dial->place,
                    dial->is_turning ? VIEW_NO_ENTRY : dial->entry);
    view_draw_pointer(canvas, radius);
}
