#include "view/play/confetti.h"

#include <glib.h>
#include <math.h>

#include "view/board/piece-art.h"

enum {
    FLAKES = 56,
};

/* Multiples of an irrational number spread evenly from 0 to 1, and look unplanned. */
static double scatter(int flake, double irrational)
{
    return fmod(flake * irrational, 1);
}

void view_draw_plate_confetti(ViewCanvas *canvas, const TsrBoard *board, ViewCamera camera,
                              double seconds)
{
    double age = seconds / VIEW_CONFETTI_SECONDS;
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
