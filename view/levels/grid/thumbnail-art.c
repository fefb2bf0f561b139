#include "view/levels/grid/thumbnail-art.h"

#include <math.h>

#include "view/board/board-art.h"

/* Drawn larger and shrunk, so that the boards of one page all keep the same detail. */
#define DETAIL 2.0

/* In points. */
#define WIDEST_PAD 72.0
#define LOWEST_WITH_NAME 40.0

void view_draw_thumbnail(ViewCanvas *canvas, const TsrBoard *board, int width, int height,
                         double scale)
{
    double zoom = scale / DETAIL;
    view_save(canvas);
    view_scale(canvas, zoom, zoom);
    view_draw_board(canvas, board, (ViewBox){0, 0, width / zoom, height / zoom});
    view_restore(canvas);
}

/* It is 10 wide and 6 high, round the origin. */
static void draw_pad(ViewCanvas *canvas)
{
    view_use_color(canvas, view_faded(canvas->ink, 0.14));
    view_rounded_box(canvas, (ViewBox){-5, -3, 10, 6}, 2.6);
    view_fill(canvas);
    view_use_color(canvas, view_faded(canvas->ink, 0.5));
    view_rounded_box(canvas, (ViewBox){-3.7, -0.45, 2.8, 0.9}, 0.2);
    view_rounded_box(canvas, (ViewBox){-2.75, -1.4, 0.9, 2.8}, 0.2);
    view_circle(canvas, 1.6, 0.7, 0.7);
    view_circle(canvas, 3, -0.7, 0.7);
    view_fill(canvas);
}

void view_draw_game_thumbnail(ViewCanvas *canvas, const char *game, int width, int height,
                              double scale)
{
    ViewBox box = {0, 0, width / scale, height / scale};
    ViewType type = {.face = VIEW_TYPE_SMOOTH,
                     .size = 13,
                     .weight = 700,
                     .width = box.width,
                     .cut_short = true,
                     .centred = true};
    double below = box.height >= LOWEST_WITH_NAME ? 1.6 * type.size : 0;
    double unit = fmin(fmin(WIDEST_PAD, 0.7 * box.width) / 10, 0.85 * (box.height - below) / 6);
    double middle = (box.height - below) / 2;
    view_save(canvas);
    view_scale(canvas, scale, scale);
    if (below > 0) {
        view_use_color(canvas, view_faded(canvas->ink, 0.7));
        view_draw_text(canvas, game, type, 0, middle + 3 * unit + 0.3 * type.size);
    }
    view_translate(canvas, box.width / 2, middle);
    view_scale(canvas, unit, unit);
    draw_pad(canvas);
    view_restore(canvas);
}
