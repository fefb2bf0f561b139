#include "view/board/camera.h"

#include <glib.h>
#include <math.h>

ViewCamera view_camera_fit(ViewBox cells, ViewBox area)
{
    double cell = MAX(MIN(area.width / cells.width, area.height / cells.height), 0.01);
    return (ViewCamera){area.x + area.width / 2 - (cells.x + cells.width / 2) * cell,
                        area.y + area.height / 2 - (cells.y + cells.height / 2) * cell, cell};
}

ViewBox view_cells_around(TsrBounds bounds, double margin)
{
    return (ViewBox){bounds.x - margin, bounds.y - margin, bounds.width + 2 * margin,
                     bounds.height + 2 * margin};
}

TsrCell view_camera_cell_at(ViewCamera camera, double x, double y)
{
    return (TsrCell){(int)floor((x - camera.x) / camera.cell),
                     (int)floor((y - camera.y) / camera.cell)};
}

TsrCell view_direction_step(TsrDirection direction)
{
    return (TsrCell){(direction == TSR_RIGHT) - (direction == TSR_LEFT),
                     (direction == TSR_DOWN) - (direction == TSR_UP)};
}

void view_enter_cell(ViewCanvas *canvas, ViewCamera camera, double x, double y)
{
    view_save(canvas);
    view_translate(canvas, camera.x + (x + 0.5) * camera.cell, camera.y + (y + 0.5) * camera.cell);
    view_scale(canvas, camera.cell, camera.cell);
}
