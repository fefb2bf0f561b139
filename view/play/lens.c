#include "view/play/lens.h"

#include <glib.h>
#include <math.h>

/* A tiny board is not blown up past this many cells to the playfield. */
#define FEWEST_CELLS 5.0

/* In pixels. */
#define SMALL_CELL 22
#define FINGER_CELL 32
#define LARGEST_CELL 64

/* A centre that leaves no gap beside a board that is longer than the `seen` cells. */
static double confined(double centre, double start, double length, double seen)
{
    double play = MAX(length - seen, 0) / 2;
    return CLAMP(centre, start + length / 2 - play, start + length / 2 + play);
}

static void confine(ViewLens *lens)
{
    ViewBox cells = lens->cells;
    lens->centre.x = confined(lens->centre.x, cells.x, cells.width, lens->width / lens->cell);
    lens->centre.y = confined(lens->centre.y, cells.y, cells.height, lens->height / lens->cell);
}

void view_lens_resize(ViewLens *lens, double width, double height)
{
    double kept = view_lens_is_zoomed(lens) ? lens->cell : 0;
    double cell = view_camera_fit(lens->cells, (ViewBox){0, 0, width, height}).cell;
    cell = MIN(cell, MAX(MIN(width, height), 1) / FEWEST_CELLS);
    /* Whole pixels keep every tile equally sharp. */
    lens->whole_cell = cell >= 8 ? floor(cell) : cell;
    lens->cell = MAX(lens->whole_cell, kept);
    lens->width = width;
    lens->height = height;
    confine(lens);
}

ViewCamera view_lens_camera(const ViewLens *lens)
{
    return (ViewCamera){round(lens->width / 2 - lens->centre.x * lens->cell),
                        round(lens->height / 2 - lens->centre.y * lens->cell), lens->cell};
}

bool view_lens_is_needed(const ViewLens *lens)
{
    return lens->whole_cell < SMALL_CELL;
}

bool view_lens_is_zoomed(const ViewLens *lens)
{
    return lens->cell > lens->whole_cell;
}

void view_lens_zoom(ViewLens *lens, double factor, ViewPoint about)
{
    double cell = MAX(MIN(lens->cell * factor, LARGEST_CELL), lens->whole_cell);
    double shrinkage = 1 / lens->cell - 1 / cell;
    lens->centre.x += (about.x - lens->width / 2) * shrinkage;
    lens->centre.y += (about.y - lens->height / 2) * shrinkage;
    lens->cell = cell;
    confine(lens);
}

void view_lens_pan(ViewLens *lens, double across, double down)
{
    lens->centre.x -= across / lens->cell;
    lens->centre.y -= down / lens->cell;
    confine(lens);
}

void view_lens_toggle(ViewLens *lens, ViewPoint cell)
{
    lens->cell = MAX(view_lens_is_zoomed(lens) ? 0 : FINGER_CELL, lens->whole_cell);
    lens->centre = (ViewPoint){cell.x + 0.5, cell.y + 0.5};
    confine(lens);
}

static double near_enough(double centre, double cell, double seen)
{
    double reach = MAX(seen / 2 - 2, 0);
    return CLAMP(centre, cell + 0.5 - reach, cell + 0.5 + reach);
}

void view_lens_reveal(ViewLens *lens, ViewPoint cell)
{
    lens->centre.x = near_enough(lens->centre.x, cell.x, lens->width / lens->cell);
    lens->centre.y = near_enough(lens->centre.y, cell.y, lens->height / lens->cell);
    confine(lens);
}
