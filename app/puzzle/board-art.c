#include "puzzle/board-art.h"

#include <glib.h>
#include <math.h>

#include "puzzle/outline.h"
#include "puzzle/piece-art.h"

/* In cells. */
#define WALL_WIDTH 0.2
#define WALL_HEIGHT 0.09

/* In pixels. Smaller cells are drawn plainly, which reads better and keeps a huge board quick. */
#define DETAILED_CELL 14

typedef struct {
    uint32_t wall, grout, tiles[2];
} Theme;

static const Theme themes[] = {
    {0x59617f, 0xdcdae4, {0xfcfbfd, 0xf2f0f6}},
    {0x5b6384, 0x171822, {0x2a2c3c, 0x242634}},
};

AppCamera app_camera_fit(cairo_rectangle_t cells, cairo_rectangle_t area)
{
    double cell = MAX(MIN(area.width / cells.width, area.height / cells.height), 0.01);
    return (AppCamera){area.x + area.width / 2 - (cells.x + cells.width / 2) * cell,
                       area.y + area.height / 2 - (cells.y + cells.height / 2) * cell, cell};
}

cairo_rectangle_t app_cells_around(TsrBounds bounds, double margin)
{
    return (cairo_rectangle_t){bounds.x - margin, bounds.y - margin, bounds.width + 2 * margin,
                               bounds.height + 2 * margin};
}

TsrCell app_camera_cell_at(AppCamera camera, double x, double y)
{
    return (TsrCell){(int)floor((x - camera.x) / camera.cell),
                     (int)floor((y - camera.y) / camera.cell)};
}

/* Unless the cell is out of sight, saves the state and makes the cell the one to draw in. */
static bool enter_cell(cairo_t *cr, AppCamera camera, TsrCell cell)
{
    double x = camera.x + (cell.x + 0.5) * camera.cell;
    double y = camera.y + (cell.y + 0.5) * camera.cell;
    double left, top, right, bottom;
    cairo_clip_extents(cr, &left, &top, &right, &bottom);
    if (x < left - camera.cell || x > right + camera.cell || y < top - camera.cell ||
        y > bottom + camera.cell)
        return false;
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, camera.cell, camera.cell);
    return true;
}

static void add_lowered(cairo_t *cr, const cairo_path_t *path, double drop)
{
    cairo_translate(cr, 0, drop);
    cairo_append_path(cr, path);
    cairo_translate(cr, 0, -drop);
}

static void draw_walls(cairo_t *cr, const TsrBoard *board, const Theme *theme, bool detailed)
{
    app_trace_outline(cr, board, false);
    cairo_path_t *edge = cairo_copy_path(cr);
    cairo_new_path(cr);
    for (int blur = 1; detailed && blur <= 6; blur++) {
        add_lowered(cr, edge, 2 * WALL_HEIGHT);
        cairo_set_line_width(cr, 2 * WALL_WIDTH - 0.1 + 0.05 * blur);
        app_set_color(cr, 0, 0, 0.028);
        cairo_stroke(cr);
    }
    cairo_set_line_width(cr, 2 * WALL_WIDTH);
    add_lowered(cr, edge, WALL_HEIGHT);
    app_set_color(cr, theme->wall, -0.35, 1);
    cairo_stroke(cr);
    cairo_append_path(cr, edge);
    app_set_color(cr, theme->wall, 0, 1);
    cairo_stroke_preserve(cr);
    cairo_fill(cr);
    cairo_path_destroy(edge);
}

/* The floor is one shape and the tiles lie on it, so that only its edge needs rounding. */
static void draw_tiles(cairo_t *cr, const TsrBoard *board, const Theme *theme)
{
    TsrBounds bounds = tsr_board_bounds(board);
    AppCamera local = {-bounds.x, -bounds.y, 1};
    for (size_t i = 0; i < tsr_board_tile_count(board); i++) {
        TsrCell cell = tsr_board_tile(board, i);
        if (!enter_cell(cr, local, cell))
            continue;
        app_trace_square(cr, 0.965, 0.14);
        app_set_color(cr, theme->tiles[(cell.x ^ cell.y) & 1], 0, 1);
        cairo_fill(cr);
        cairo_restore(cr);
    }
}

static void draw_floor(cairo_t *cr, const TsrBoard *board, const Theme *theme, bool detailed)
{
    app_trace_outline(cr, board, true);
    cairo_path_t *edge = cairo_copy_path(cr);
    app_set_color(cr, detailed ? theme->grout : theme->tiles[0], 0, 1);
    cairo_fill(cr);
    if (detailed) {
        draw_tiles(cr, board, theme);
        /* The walls' shadow is the floor, less the floor moved down. */
        cairo_append_path(cr, edge);
        cairo_clip_preserve(cr);
        add_lowered(cr, edge, WALL_HEIGHT);
        cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
        app_set_color(cr, theme->wall, -0.7, 0.2);
        cairo_fill(cr);
    }
    cairo_path_destroy(edge);
}

void app_draw_ground(cairo_t *cr, const TsrBoard *board, AppCamera camera, bool dark)
{
    TsrBounds bounds = tsr_board_bounds(board);
    bool detailed = camera.cell >= DETAILED_CELL;
    cairo_save(cr);
    cairo_translate(cr, camera.x + bounds.x * camera.cell, camera.y + bounds.y * camera.cell);
    cairo_scale(cr, camera.cell, camera.cell);
    draw_walls(cr, board, &themes[dark], detailed);
    draw_floor(cr, board, &themes[dark], detailed);
    cairo_restore(cr);

    for (size_t i = 0; i < tsr_board_plate_count(board); i++) {
        TsrPlate plate = tsr_board_plate(board, i);
        if (!enter_cell(cr, camera, plate.cell))
            continue;
        if (detailed) {
            app_draw_plate(cr, plate.color, dark);
        } else {
            cairo_rectangle(cr, -0.44, -0.44, 0.88, 0.88);
            app_set_color(cr, tsr_color_rgb(plate.color), 0, 0.4);
            cairo_fill(cr);
        }
        cairo_restore(cr);
    }
}

void app_draw_blocks(cairo_t *cr, const TsrBoard *board, AppCamera camera)
{
    for (size_t i = 0; i < tsr_board_block_count(board); i++) {
        TsrBlock block = tsr_board_block(board, i);
        if (!enter_cell(cr, camera, block.cell))
            continue;
        const TsrPlate *plate = tsr_board_plate_at(board, block.cell);
        bool powered = plate && tsr_block_powers(block, *plate);
        if (powered)
            app_draw_glow(cr, plate->color, 1);
        app_draw_block(cr, block.kind, block.color, powered);
        cairo_restore(cr);
    }
}

void app_draw_board(cairo_t *cr, const TsrBoard *board, cairo_rectangle_t area, bool dark)
{
    if (tsr_board_tile_count(board) == 0)
        return;
    AppCamera camera = app_camera_fit(app_cells_around(tsr_board_bounds(board), 0.5), area);
    app_draw_ground(cr, board, camera, dark);
    app_draw_blocks(cr, board, camera);
}
