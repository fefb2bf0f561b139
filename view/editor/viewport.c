#include "view/editor/viewport.h"

#include <glib.h>
#include <math.h>

#include "view/host.h"

/* In cells. */
#define MARGIN 1.3
#define LEAST_MARGIN 0.6
#define CURSOR_MARGIN 0.2
#define FIRST_SIDE 7
#define FEWEST_IN_SIGHT 3.0
#define MOST_IN_SIGHT (1.5 * TSR_BOARD_MAX_SIDE)

#define GLIDE_SECONDS 0.18

struct ViewViewport {
    ViewBox area;   /* in pixels */
    ViewBox wanted; /* the cells that must be in sight */
    bool steered;   /* by the user, since the last fit */
    ViewBox glide_from;
    double glide_start; /* NAN until the first tick */
    double glided;      /* from 0 to 1 */
};

static ViewBox join(ViewBox a, ViewBox b)
{
    double x = MIN(a.x, b.x);
    double y = MIN(a.y, b.y);
    return (ViewBox){x, y, MAX(a.x + a.width, b.x + b.width) - x,
                     MAX(a.y + a.height, b.y + b.height) - y};
}

/* Takes in the cells without moving the centre. */
static ViewBox widen(ViewBox box, ViewBox cells)
{
    ViewBox mirrored = cells;
    mirrored.x = 2 * box.x + box.width - cells.x - cells.width;
    mirrored.y = 2 * box.y + box.height - cells.y - cells.height;
    return join(box, join(cells, mirrored));
}

/* How far a span must move to cover another. */
static double shortfall(double start, double length, double wanted, double wanted_length)
{
    return MIN(wanted - start, 0) + MAX(wanted + wanted_length - start - length, 0);
}

static double between(double from, double to, double part)
{
    return from * (1 - part) + to * part;
}

static ViewBox with_room(TsrBounds cells)
{
    double x = cells.x + (cells.width - FIRST_SIDE) / 2.0;
    double y = cells.y + (cells.height - FIRST_SIDE) / 2.0;
    return join(view_cells_around(cells, MARGIN), (ViewBox){x, y, FIRST_SIDE, FIRST_SIDE});
}

static ViewBox cells_now(const ViewViewport *viewport)
{
    ViewBox from = viewport->glide_from;
    ViewBox to = viewport->wanted;
    double part = viewport->glided;
    return (ViewBox){between(from.x, to.x, part), between(from.y, to.y, part),
                     between(from.width, to.width, part), between(from.height, to.height, part)};
}

/* All the cells that show once any glide is over: more than are wanted, one way or the other. */
static ViewBox sight(const ViewViewport *viewport)
{
    ViewCamera camera = view_camera_fit(viewport->wanted, viewport->area);
    return (ViewBox){-camera.x / camera.cell, -camera.y / camera.cell,
                     viewport->area.width / camera.cell, viewport->area.height / camera.cell};
}

static bool is_in_sight(const ViewViewport *viewport, ViewBox cells)
{
    ViewBox seen = sight(viewport);
    ViewBox both = join(seen, cells);
    return both.width + both.height < seen.width + seen.height + 0.01;
}

static void glide_to(ViewViewport *viewport, ViewBox cells)
{
    viewport->glide_from = cells_now(viewport);
    viewport->wanted = cells;
    viewport->glide_start = NAN;
    viewport->glided = view_motion_is_reduced() ? 1 : 0;
}

static void steer_to(ViewViewport *viewport, ViewBox cells)
{
    viewport->wanted = cells;
    viewport->steered = true;
    viewport->glided = 1;
}

ViewViewport *view_viewport_new(TsrBounds cells)
{
    ViewViewport *viewport = g_new(ViewViewport, 1);
    *viewport = (ViewViewport){.area = {0, 0, 1, 1}, .wanted = with_room(cells), .glided = 1};
    return viewport;
}

void view_viewport_free(ViewViewport *viewport)
{
    g_free(viewport);
}

void view_viewport_resize(ViewViewport *viewport, double width, double height)
{
    viewport->area = (ViewBox){0, 0, MAX(width, 1), MAX(height, 1)};
}

ViewPoint view_viewport_centre(const ViewViewport *viewport)
{
    return (ViewPoint){viewport->area.width / 2, viewport->area.height / 2};
}

ViewCamera view_viewport_camera(const ViewViewport *viewport)
{
    return view_camera_fit(cells_now(viewport), viewport->area);
}

TsrCell view_viewport_cell_at(const ViewViewport *viewport, ViewPoint point)
{
    return view_camera_cell_at(view_viewport_camera(viewport),
                               CLAMP(point.x, 0, viewport->area.width - 1),
                               CLAMP(point.y, 0, viewport->area.height - 1));
}

TsrCell view_viewport_cell_in_sight(const ViewViewport *viewport, TsrCell cell)
{
    ViewBox box = view_cells_around((TsrBounds){cell.x, cell.y, 1, 1}, CURSOR_MARGIN);
    return is_in_sight(viewport, box)
               ? cell
               : view_viewport_cell_at(viewport, view_viewport_centre(viewport));
}

void view_viewport_zoom(ViewViewport *viewport, double factor, ViewPoint point)
{
    double cell = view_camera_fit(viewport->wanted, viewport->area).cell;
    ViewBox cells = sight(viewport);
    double side = MIN(cells.width, cells.height);
    double scale = CLAMP(side / factor, FEWEST_IN_SIGHT, MOST_IN_SIGHT) / side;
    cells.x += point.x / cell * (1 - scale);
    cells.y += point.y / cell * (1 - scale);
    cells.width *= scale;
    cells.height *= scale;
    steer_to(viewport, cells);
}

void view_viewport_pan(ViewViewport *viewport, double across, double down)
{
    double cell = view_viewport_camera(viewport).cell;
    ViewBox cells = cells_now(viewport);
    cells.x += across / cell;
    cells.y += down / cell;
    steer_to(viewport, cells);
}

void view_viewport_fit(ViewViewport *viewport, TsrBounds cells)
{
    viewport->steered = false;
    glide_to(viewport, with_room(cells));
}

void view_viewport_follow(ViewViewport *viewport, TsrBounds board)
{
    if (viewport->steered || board.width == 0)
        return;
    ViewBox cells = view_cells_around(board, LEAST_MARGIN);
    if (is_in_sight(viewport, cells))
        viewport->wanted = widen(viewport->wanted, cells);
    else
        view_viewport_fit(viewport, board);
}

bool view_viewport_reveal(ViewViewport *viewport, TsrCell cell)
{
    ViewBox box = view_cells_around((TsrBounds){cell.x, cell.y, 1, 1}, CURSOR_MARGIN);
    if (is_in_sight(viewport, box))
        return false;
    ViewBox seen = sight(viewport);
    ViewBox cells = viewport->wanted;
    cells.x += shortfall(seen.x, seen.width, box.x, box.width);
    cells.y += shortfall(seen.y, seen.height, box.y, box.height);
    glide_to(viewport, cells);
    return true;
}

bool view_viewport_is_gliding(const ViewViewport *viewport)
{
    return viewport->glided < 1;
}

bool view_viewport_tick(ViewViewport *viewport, double now)
{
    if (!view_viewport_is_gliding(viewport))
        return false;
    if (isnan(viewport->glide_start))
        viewport->glide_start = now;
    double left = CLAMP(1 - (now - viewport->glide_start) / GLIDE_SECONDS, 0, 1);
    viewport->glided = 1 - left * left * left;
    return view_viewport_is_gliding(viewport);
}
