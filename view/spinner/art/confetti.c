#include "view/spinner/art/confetti.h"

#include <glib.h>
#include <math.h>

enum {
    PIECES_OF_A_COLOR = 36,
};

static const uint32_t colors[] = {0xF5C211, 0x2EC27E, 0xED333B, 0xFF7800, 0x3584E4, 0xC061CB};

static const double DRAG = 4.5;    /* per second */
static const double SINKING = 0.2; /* of the stage's height in a second, once the burst is spent */
static const double FADE_SECONDS = 0.6;

/* From 0 to 1. The library's generator is for results, and this is only for looks. */
static double next_chance(uint32_t *state)
{
    *state = *state * 1664525U + 1013904223U;
    return (double)(*state >> 8) / (1 << 24);
}

static void trace_piece(ViewCanvas *canvas, ViewPoint centre, double length, double breadth,
                        double slant)
{
    ViewPoint along = {cos(slant) * length, sin(slant) * length};
    ViewPoint across = {-sin(slant) * breadth, cos(slant) * breadth};
    view_move_to(canvas, centre.x - along.x - across.x, centre.y - along.y - across.y);
    view_line_to(canvas, centre.x + along.x - across.x, centre.y + along.y - across.y);
    view_line_to(canvas, centre.x + along.x + across.x, centre.y + along.y + across.y);
    view_line_to(canvas, centre.x - along.x + across.x, centre.y - along.y + across.y);
    view_close_path(canvas);
}

/* Each piece is thrown at a point of the stage, so that a stage of any shape is filled. */
static void throw_piece(ViewCanvas *canvas, uint32_t *state, ViewPoint from, ViewPoint stage,
                        double seconds)
{
    ViewPoint to;
    to.x = stage.x * next_chance(state);
    to.y = stage.y * (1.1 * next_chance(state) - 0.25);
    double weight = 0.6 + 0.8 * next_chance(state);
    double flutter = 2 * G_PI * next_chance(state) + seconds * (5 + 4 * weight);
    double slant = 2 * G_PI * next_chance(state) + seconds * 8 * (weight - 1);

    double size = weight * sqrt(stage.x * stage.y) / 110;
    double flown = 1 - exp(-DRAG * seconds);
    double sunk = SINKING * weight * stage.y * (seconds - flown / DRAG);
    ViewPoint centre = {from.x + (to.x - from.x) * flown + size * sin(flutter / 2),
                        from.y + (to.y - from.y) * flown + sunk};
    trace_piece(canvas, centre, size, size * (0.1 + 0.45 * fabs(cos(flutter))), slant);
}

void view_draw_confetti(ViewCanvas *canvas, ViewBox dial, double width, double height,
                        unsigned seed, double seconds)
{
    double remaining = VIEW_CONFETTI_MS / 1000.0 - seconds;
    if (seconds < 0 || remaining <= 0)
        return;
    ViewPoint from = {dial.x + dial.width / 2, dial.y + dial.height / 2};
    uint32_t state = seed * 2654435761U;
    for (size_t color = 0; color < G_N_ELEMENTS(colors); color++) {
        view_new_path(canvas);
        for (int i = 0; i < PIECES_OF_A_COLOR; i++)
            throw_piece(canvas, &state, from, (ViewPoint){width, height}, seconds);
        view_use_rgb(canvas, colors[color], fmin(1, remaining / FADE_SECONDS));
        view_fill(canvas);
    }
}
