#include "view/spinner/art/lettering.h"

#include <glib.h>
#include <math.h>

enum {
    EM = 64, /* text is laid out at this size, and then scaled to its wedge */
    SMALLEST_PIXELS = 7,
    FEWEST_EMS = 2, /* in the width of a label that is cut short */
    HALVINGS = 12,
};

/* Sizes of type, as parts of the radius: the largest, and the one below which a wedge that has the
 * breadth for it cuts its label short. */
static const double LARGEST = 0.3;
static const double MODEST = 0.05;

/* Widths to wrap at, as parts of the width on one line. Each must gain this much to be chosen. */
static const double WRAPS[] = {0.75, 0.55, 0.4, 0.28};
static const double WRAP_GAIN = 1.15;
static const double NARROWEST_WRAPPED = G_PI / 12;

/* Round the ink of a text, in its own axes and at the size EM. */
typedef struct {
    double x, y; /* the centre */
    double width, height;
} Box;

/* How far from the tip, along the middle line, the centre of a box may lie. */
typedef struct {
    double nearest, farthest;
} Span;

typedef struct {
    ViewCanvas *canvas;
    const char *text;
    ViewType type;
} Label;

/* A line counts as an em high at least, or "ava" would be set larger than "Ava". */
static Box measure(const Label *label)
{
    ViewBox ink = view_measure_text(label->canvas, label->text, label->type).ink;
    return (Box){ink.x + ink.width / 2, ink.y + ink.height / 2, ink.width, fmax(ink.height, EM)};
}

/* Each corner of the box must be within both sides, outside the hub and inside the rim. */
static Span find_span(const ViewWedgeRoom *room, Box box, double scale)
{
    double half = fmin(room->spread, G_PI) / 2;
    double margin = fmin(0.06, 0.1 * half) * room->outer;
    double turn = room->slant - room->angle;
    bool has_sides = room->spread < 2 * G_PI;
    Span span = {0, INFINITY};
    for (int corner = 0; corner < 4; corner++) {
        double x = scale * box.width * (corner & 1 ? 0.5 : -0.5);
        double y = scale * box.height * (corner & 2 ? 0.5 : -0.5);
        double out = x * cos(turn) - y * sin(turn);
        double aside = fabs(x * sin(turn) + y * cos(turn));
        double rim = room->straight_rim ? room->outer * cos(half)
                                        : sqrt(fmax(room->outer * room->outer - aside * aside, 0));
        if (has_sides)
            span.nearest = fmax(span.nearest, (aside * cos(half) + margin) / sin(half) - out);
        if (room->inner > 0)
            span.nearest = fmax(span.nearest, room->inner - out);
        span.farthest = fmin(span.farthest, rim - out);
    }
    return span;
}

static bool fits(const ViewWedgeRoom *room, Box box, double scale)
{
    Span span = find_span(room, box, scale);
    return span.nearest <= span.farthest;
}

static double largest_scale(const ViewWedgeRoom *room, Box box)
{
    double scale = 0;
    double step = LARGEST * room->outer / EM;
    for (int i = 0; i < HALVINGS; i++) {
        step /= 2;
        scale += fits(room, box, scale + step) ? step : 0;
    }
    return scale;
}

static double largest_width(const ViewWedgeRoom *room, double height, double scale)
{
    double width = 0;
    double step = 2 * room->outer / scale;
    for (int i = 0; i < HALVINGS; i++) {
        step /= 2;
        width += fits(room, (Box){.width = width + step, .height = height}, scale) ? step : 0;
    }
    return width;
}

/* Leaves the label with the best of its line breaks, and returns the scale for them. */
static double wrap(Label *label, const ViewWedgeRoom *room)
{
    Box line = measure(label);
    double best = largest_scale(room, line);
    double best_width = 0;
    for (size_t i = 0; room->spread >= NARROWEST_WRAPPED && i < G_N_ELEMENTS(WRAPS); i++) {
        label->type.width = line.width * WRAPS[i];
        double scale = largest_scale(room, measure(label));
        if (scale > best * WRAP_GAIN) {
            best = scale;
            best_width = label->type.width;
        }
    }
    label->type.width = best_width;
    return best;
}

/* To one line that fits at this scale. */
static void cut_short(Label *label, const ViewWedgeRoom *room, double scale)
{
    label->type.width = 0;
    double width = largest_width(room, measure(label).height, scale);
    label->type.width = fmax(width, FEWEST_EMS * EM);
    label->type.cut_short = true;
}

void view_letter_wedge(ViewCanvas *canvas, const char *text, const ViewWedgeRoom *room)
{
    const Box stub = {.width = FEWEST_EMS * EM, .height = EM};
    const double legible = (double)SMALLEST_PIXELS / EM;
    if (!fits(room, stub, legible))
        return;
    Label label = {
        canvas, text, {VIEW_TYPE_SMOOTH, EM, 700, .centred = true, .line_spacing = 0.85}};
    double least = fmax(legible, fmin(MODEST * room->outer / EM, largest_scale(room, stub) / 2));
    if (wrap(&label, room) < least)
        cut_short(&label, room, least);
    Box box = measure(&label);
    double scale = largest_scale(room, box);
    if (scale <= 0)
        return;

    /* Labels along the radius line up at the rim. A level one keeps to the middle of its room. */
    Span span = find_span(room, box, scale);
    double distance = span.farthest;
    if (room->slant == 0 && room->inner == 0)
        distance = span.nearest > 0 ? (span.nearest + span.farthest) / 2 : 0;
    view_save(canvas);
    view_translate(canvas, distance * cos(room->angle), distance * sin(room->angle));
    view_rotate(canvas, room->slant);
    view_scale(canvas, scale, scale);
    view_draw_text(canvas, text, label.type, -box.x, -box.y);
    view_restore(canvas);
}
