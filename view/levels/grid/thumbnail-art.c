#include "view/levels/grid/thumbnail-art.h"

#include "view/board/board-art.h"

/* Drawn larger and shrunk, so that the boards of one page all keep the same detail. */
#define DETAIL 2.0

void view_draw_thumbnail(ViewCanvas *canvas, const TsrBoard *board, int width, int height,
                         double scale)
{
    double zoom = scale / DETAIL;
    view_save(canvas);
    view_scale(canvas, zoom, zoom);
    view_draw_board(canvas, board, (ViewBox){0, 0, width / zoom, height / zoom});
    view_restore(canvas);
}
