#include "view/play/confetti.h"

#include <glib.h>
#include <math.h>

#include "view/board/piece-art.h"

#define BURST_SECONDS 1.3
#define FALL_SECONDS 2.4

enum {
    FLAKES = 56,
    SPARKS = 28,
    GOLD = 0xF5C211,
};

static const struct {
    double seconds;
    int fireworks, stars;
} celebrations[] = {
    [VIEW_FINISHED_LEVEL] = {BURST_SECONDS},
    [VIEW_FINISHED_PAGE] = {3, 7},
    [VIEW_FINISHED_GAME] = {5, 16, 110},
};

double view_celebration_seconds(ViewFinished finished)
{
    return celebrations[finished].seconds;
}

/* Multiples of an irrational number spread evenly from 0 to 1, and look unplanned. */
static double scatter(int flake, double irrational)
{
    return fmod(flake * irrational, 1);
}

/* Here and below, `age` runs from 0 to 1. */
static void draw_plate_burst(ViewCanvas *canvas, const TsrBoard *board, ViewCamera camera,
                             double age)
{
    double flight = 1 - pow(1 - age, 4);
    for (int i = 0; i < FLAKES; i++) {
        TsrCell cell = tsr_board_plate(board, i % tsr_board_plate_count(board)).cell;
        double angle = 2 * G_PI * scatter(i, (1 + sqrt(5)) / 2);
        double reach = (0.7 + 1.8 * scatter(i, G_SQRT2)) * flight;
        int color = i / 3 % TSR_PALETTE_SIZE;
        view_enter_cell(canvas, camera, cell.x, cell.y);
        view_translate(canvas, reach * cos(angle), reach * sin(angle) + 0.9 * age * age);
        view_rotate(canvas, angle + 6 * age * (scatter(i, G_E) - 0.5));
        view_trace_symbol(canvas, color, 0.05 + 0.05 * scatter(i, G_PI));
        view_use_color(canvas, view_shaded(tsr_color_rgb(color), 0.1, MIN(3 * (1 - age), 1)));
        view_fill(canvas);
        view_restore(canvas);
    }
}

/* Two rings of one colour's symbol, sized by the playfield: the board may be tiny under a card. */
static void draw_firework(ViewCanvas *canvas, const ViewLens *lens, int index, double age)
{
    double radius = 0.2 * sqrt(lens->width * lens->height);
    double x = lens->width * (0.1 + 0.8 * scatter(index + 2, (1 + sqrt(5)) / 2));
    double y = lens->height * (0.25 + 0.35 * scatter(index + 1, G_SQRT2));
    int color = index % TSR_PALETTE_SIZE;
    for (int i = 0; i < SPARKS; i++) {
        double angle = 2 * G_PI * i / SPARKS + index;
        double reach = radius * (i % 2 ? 0.62 : 1) * (1 - pow(1 - age, 4));
        view_save(canvas);
        view_translate(canvas, x + reach * cos(angle),
                       y + reach * sin(angle) + 0.3 * radius * age * age);
        view_rotate(canvas, angle + 2 * age);
        view_trace_symbol(canvas, color, radius * (i % 2 ? 0.05 : 0.07) * (1 - age / 2));
        view_use_color(canvas, view_shaded(tsr_color_rgb(color), 0.1, MIN(3 * (1 - age), 1)));
        view_fill(canvas);
        view_restore(canvas);
    }
}

static void draw_falling_star(ViewCanvas *canvas, const ViewLens *lens, int index, double age)
{
    double size = sqrt(lens->width * lens->height) * (0.012 + 0.016 * scatter(index, G_PI));
    double x = lens->width * scatter(index, (1 + sqrt(5)) / 2) + 2 * size * sin(7 * age + index);
    view_save(canvas);
    view_translate(canvas, x, (lens->height + size) * age - size);
    view_rotate(canvas, index + 8 * age * (scatter(index, G_E) - 0.5));
    view_trace_symbol(canvas, TSR_COLOR_ANY, size);
    view_use_rgb(canvas, GOLD, MIN(5 * (1 - age), 1));
    view_fill(canvas);
    view_restore(canvas);
}

/* Starts `count` things that each last `life`, evenly, so that the last ends at `length`. */
static void draw_in_turn(ViewCanvas *canvas, const ViewLens *lens,
                         void (*draw)(ViewCanvas *, const ViewLens *, int, double), int count,
                         double life, double length, double seconds)
{
    for (int i = 0; i < count; i++) {
        double age = (seconds - (length - life) * (i + 1) / count) / life;
        if (age > 0 && age < 1)
            draw(canvas, lens, i, age);
    }
}

void view_draw_celebration(ViewCanvas *canvas, const TsrBoard *board, const ViewLens *lens,
                           ViewFinished finished, double seconds)
{
    double length = celebrations[finished].seconds;
    if (seconds < BURST_SECONDS)
        draw_plate_burst(canvas, board, view_lens_camera(lens), seconds / BURST_SECONDS);
    draw_in_turn(canvas, lens, draw_firework, celebrations[finished].fireworks, BURST_SECONDS,
                 length, seconds);
    draw_in_turn(canvas, lens, draw_falling_star, celebrations[finished].stars, FALL_SECONDS,
                 length, seconds);
}
