#include "view/editor/grid-art.h"

#include <math.h>

#include "view/board/board-art.h"

#define SMALLEST_GRID_PIXELS 8

static void draw_grid(ViewCanvas *canvas, ViewCamera camera, ViewBox area)
{
    TsrCell first = view_camera_cell_at(camera, area.x, area.y);
    TsrCell last = view_camera_cell_at(camera, area.x + area.width, area.y + area.height);
    for (int x = first.x; x <= last.x; x++)
        view_rectangle(canvas, round(camera.x + x * camera.cell), area.y, 1, area.height);
    for (int y = first.y; y <= last.y; y++)
        view_rectangle(canvas, area.x, round(camera.y + y * camera.cell), area.width, 1);
    view_use_rgb(canvas, 0x7c86c4, canvas->dark ? 0.14 : 0.2);
    view_fill(canvas);
}

void view_draw_board_on_grid(ViewCanvas *canvas, const TsrBoard *board, ViewCamera camera,
                             ViewBox area)
{
    if (camera.cell >= SMALLEST_GRID_PIXELS)
        draw_grid(canvas, camera, area);
    view_draw_ground(canvas, board, camera, area);
    view_draw_blocks(canvas, board, camera, area);
}

ViewLook view_look_of_cursor(TsrTool tool, int color)
{
    return (ViewLook){.tool = tool, .color = color, .fade = 0.68, .brackets = true};
}
