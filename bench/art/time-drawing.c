/* Usage: time-drawing wheel|board|close-up
 * Prints the processor time of the fastest of several drawings in Cairo, in seconds. */
#include <math.h>
#include <stdio.h>
#include <time.h>

#include "internal/autoptr.h"
#include "platform/canvas.h"
#include "view/board/board-art.h"
#include "view/spinner/art/wheel.h"

enum {
    PIXELS = 2000,
    NAMES = 500,
    SIDE = 128,
    ROUNDS = 15,
};

static ViewWheelFace *make_face(void)
{
    g_autoptr(TsrWheel) wheel = tsr_wheel_new();
    for (int i = 0; i < NAMES; i++) {
        g_autofree char *name = g_strdup_printf("Guest number %d", i);
        if (!tsr_wheel_add(wheel, name, NULL, NULL, NULL))
            g_error("cannot add %s", name);
    }
    return view_wheel_face_new(wheel);
}

/* A tenth of the cells are walls, and 256 blocks each have a plate. */
static TsrBoard *make_board(void)
{
    TsrBoard *board = tsr_board_new();
    for (int i = 0; i < SIDE * SIDE; i++) {
        TsrCell cell = {i % SIDE, i / SIDE};
        int color = i / 64 % TSR_PALETTE_SIZE;
        if (i % 64 > 1 && i * 7919 % 101 < 10)
            continue;
        if (!tsr_board_add_tile(board, cell, NULL) ||
            (i % 64 == 0 && !tsr_board_add_block(board, (TsrBlock){cell, .color = color}, NULL)) ||
            (i % 64 == 1 && !tsr_board_add_plate(board, (TsrPlate){cell, color}, NULL)))
            g_error("cannot fill cell %d", i);
    }
    return board;
}

int main(int argc, char **argv)
{
    ViewWheelFace *face = make_face();
    g_autoptr(TsrBoard) board = make_board();
    double fastest = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        int side = g_str_equal(argv[1], "board") ? PIXELS / 2 : PIXELS;
        ViewCanvas *canvas = app_canvas_new_picture(NULL, side, side);
        clock_t start = clock();
        if (g_str_equal(argv[1], "wheel")) {
            view_translate(canvas, side / 2.0, side / 2.0);
            view_draw_wheel(canvas, face, side / 2.0, 0, VIEW_NO_ENTRY);
        } else {
            view_draw_board(canvas, board, (ViewBox){0, 0, side, side});
        }
        fastest = fmin(fastest, (double)(clock() - start) / CLOCKS_PER_SEC);
        app_canvas_free(canvas);
    }
    view_wheel_face_free(face);
    printf("%f\n", fastest);
    return 0;
}
