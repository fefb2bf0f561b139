/* Walks along each wall with the floor on the right, so that outer edges run clockwise. */
#include "puzzle/outline.h"

#include <glib.h>

#define RADIUS 0.16

/* In clockwise order, starting along a tile's top side. */
static const TsrCell headings[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
static const TsrCell side_ends[] = {{1, 0}, {1, 1}, {0, 1}, {0, 0}};

typedef struct {
    TsrCell point;
    int heading_in, heading_out;
} Corner;

static TsrCell step(TsrCell cell, int heading)
{
    return (TsrCell){cell.x + headings[heading % 4].x, cell.y + headings[heading % 4].y};
}

/* Follows one loop from a tile's top side, and marks the top sides that it passes. Returns whether
 * the loop is an outer edge. */
static bool walk(const TsrBoard *board, TsrCell cell, bool *passed, GArray *corners)
{
    TsrBounds bounds = tsr_board_bounds(board);
    TsrCell start = cell;
    int heading = 0;
    int right_turns = 0;
    do {
        TsrCell local = {cell.x - bounds.x, cell.y - bounds.y};
        if (heading == 0)
            passed[local.y * bounds.width + local.x] = true;
        Corner corner = {{local.x + side_ends[heading].x, local.y + side_ends[heading].y}, heading};
        TsrCell ahead = step(cell, heading);
        if (!tsr_board_has_tile(board, ahead)) {
            heading = (heading + 1) % 4;
            right_turns++;
        } else if (tsr_board_has_tile(board, step(ahead, heading + 3))) {
            heading = (heading + 3) % 4;
            cell = step(ahead, heading);
            right_turns--;
        } else {
            cell = ahead;
            continue;
        }
        corner.heading_out = heading;
        g_array_append_val(corners, corner);
    } while (heading != 0 || cell.x != start.x || cell.y != start.y);
    return right_turns > 0;
}

static void add_loop(cairo_t *cr, const GArray *corners)
{
    const double handle = RADIUS * 0.45;
    cairo_new_sub_path(cr);
    for (guint i = 0; i < corners->len; i++) {
        Corner corner = g_array_index(corners, Corner, i);
        TsrCell at = corner.point;
        TsrCell in = headings[corner.heading_in];
        TsrCell out = headings[corner.heading_out];
        cairo_line_to(cr, at.x - in.x * RADIUS, at.y - in.y * RADIUS);
        cairo_curve_to(cr, at.x - in.x * handle, at.y - in.y * handle, at.x + out.x * handle,
                       at.y + out.y * handle, at.x + out.x * RADIUS, at.y + out.y * RADIUS);
    }
    cairo_close_path(cr);
}

void app_trace_outline(cairo_t *cr, const TsrBoard *board, bool holes)
{
    TsrBounds bounds = tsr_board_bounds(board);
    g_autofree bool *passed = g_new0(bool, (bounds.width * bounds.height));
    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(Corner));
    for (size_t i = 0; i < tsr_board_tile_count(board); i++) {
        TsrCell cell = tsr_board_tile(board, i);
        if (passed[(cell.y - bounds.y) * bounds.width + (cell.x - bounds.x)] ||
            tsr_board_has_tile(board, step(cell, 3)))
            continue;
        g_array_set_size(corners, 0);
        if (walk(board, cell, passed, corners) || holes)
            add_loop(cr, corners);
    }
}
