/* Walks along each wall with the floor on the right, so that outer edges run clockwise. */
#include "view/board/outline.h"

#include <glib.h>

#define RADIUS 0.16

/* In clockwise order, starting along a tile's top side. */
static const TsrCell headings[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
static const TsrCell side_ends[] = {{1, 0}, {1, 1}, {0, 1}, {0, 0}};

typedef struct {
    TsrCell point;
    int heading_in, heading_out;
} Corner;

typedef struct {
    guint first, end; /* among the corners */
    bool is_hole;
} Loop;

struct ViewOutline {
    GArray *corners;
    GArray *loops;
};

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

ViewOutline *view_outline_new(const TsrBoard *board)
{
    ViewOutline *outline = g_new(ViewOutline, 1);
    outline->corners = g_array_new(FALSE, FALSE, sizeof(Corner));
    outline->loops = g_array_new(FALSE, FALSE, sizeof(Loop));
    TsrBounds bounds = tsr_board_bounds(board);
    g_autofree bool *passed = g_new0(bool, (bounds.width * bounds.height));
    for (size_t i = 0; i < tsr_board_tile_count(board); i++) {
        TsrCell cell = tsr_board_tile(board, i);
        if (passed[(cell.y - bounds.y) * bounds.width + (cell.x - bounds.x)] ||
            tsr_board_has_tile(board, step(cell, 3)))
            continue;
        Loop loop = {outline->corners->len};
        loop.is_hole = !walk(board, cell, passed, outline->corners);
        loop.end = outline->corners->len;
        g_array_append_val(outline->loops, loop);
    }
    return outline;
}

void view_outline_free(ViewOutline *outline)
{
    g_array_unref(outline->corners);
    g_array_unref(outline->loops);
    g_free(outline);
}

static bool reaches(const ViewOutline *outline, Loop loop, ViewBox cells)
{
    TsrCell least = g_array_index(outline->corners, Corner, loop.first).point;
    TsrCell most = least;
    for (guint corner = loop.first; corner < loop.end; corner++) {
        TsrCell point = g_array_index(outline->corners, Corner, corner).point;
        least = (TsrCell){MIN(least.x, point.x), MIN(least.y, point.y)};
        most = (TsrCell){MAX(most.x, point.x), MAX(most.y, point.y)};
    }
    return most.x >= cells.x && least.x <= cells.x + cells.width && most.y >= cells.y &&
           least.y <= cells.y + cells.height;
}

void view_outline_keep_near(ViewOutline *outline, ViewBox cells)
{
    guint kept = 0;
    for (guint i = 0; i < outline->loops->len; i++) {
        Loop loop = g_array_index(outline->loops, Loop, i);
        if (reaches(outline, loop, cells))
            g_array_index(outline->loops, Loop, kept++) = loop;
    }
    g_array_set_size(outline->loops, kept);
}

static void trace_corner(ViewCanvas *canvas, Corner corner)
{
    const double handle = RADIUS * 0.45;
    TsrCell at = corner.point;
    TsrCell in = headings[corner.heading_in];
    TsrCell out = headings[corner.heading_out];
    view_line_to(canvas, at.x - in.x * RADIUS, at.y - in.y * RADIUS);
    view_curve_to(canvas, (ViewPoint){at.x - in.x * handle, at.y - in.y * handle},
                  (ViewPoint){at.x + out.x * handle, at.y + out.y * handle},
                  (ViewPoint){at.x + out.x * RADIUS, at.y + out.y * RADIUS});
}

void view_trace_outline(ViewCanvas *canvas, const ViewOutline *outline, bool holes)
{
    for (guint i = 0; i < outline->loops->len; i++) {
        Loop loop = g_array_index(outline->loops, Loop, i);
        if (loop.is_hole && !holes)
            continue;
        view_new_shape(canvas);
        for (guint corner = loop.first; corner < loop.end; corner++)
            trace_corner(canvas, g_array_index(outline->corners, Corner, corner));
        view_close_path(canvas);
    }
}
