#include "view/board/board-art.h"

#include "view/board/outline.h"
#include "view/board/piece-art.h"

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

/* One drawing of a board. */
typedef struct {
    ViewCanvas *canvas;
    const TsrBoard *board;
    ViewCamera camera;
    ViewBox area;
    const Theme *theme;
    bool detailed;
} Scene;

static bool is_in_sight(ViewCamera camera, ViewBox area, TsrCell cell)
{
    double x = camera.x + (cell.x + 0.5) * camera.cell - area.x;
    double y = camera.y + (cell.y + 0.5) * camera.cell - area.y;
    return x >= -camera.cell && x <= area.width + camera.cell && y >= -camera.cell &&
           y <= area.height + camera.cell;
}

static void trace_lowered(ViewCanvas *canvas, const ViewOutline *outline, bool holes, double drop)
{
    view_translate(canvas, 0, drop);
    view_trace_outline(canvas, outline, holes);
    view_translate(canvas, 0, -drop);
}

static void draw_walls(const Scene *scene, const ViewOutline *outline)
{
    ViewCanvas *canvas = scene->canvas;
    if (scene->detailed) {
        trace_lowered(canvas, outline, false, 2 * WALL_HEIGHT);
        view_use_rgb(canvas, 0, 0.028);
        for (int blur = 1; blur <= 6; blur++)
            view_stroke_and_keep(canvas, (ViewPen){2 * WALL_WIDTH - 0.1 + 0.05 * blur});
        view_new_path(canvas);
    }
    trace_lowered(canvas, outline, false, WALL_HEIGHT);
    view_use_color(canvas, view_shaded(scene->theme->wall, -0.35, 1));
    view_stroke(canvas, (ViewPen){2 * WALL_WIDTH});
    view_trace_outline(canvas, outline, false);
    view_use_rgb(canvas, scene->theme->wall, 1);
    view_stroke_and_keep(canvas, (ViewPen){2 * WALL_WIDTH});
    view_fill(canvas);
}

/* The floor is one shape and the tiles lie on it, so that only its edge needs rounding. */
static void draw_tiles(const Scene *scene)
{
    const double side = 0.965;
    TsrBounds bounds = tsr_board_bounds(scene->board);
    for (size_t i = 0; i < tsr_board_tile_count(scene->board); i++) {
        TsrCell cell = tsr_board_tile(scene->board, i);
        if (!is_in_sight(scene->camera, scene->area, cell))
            continue;
        ViewBox tile = {cell.x - bounds.x + (1 - side) / 2, cell.y - bounds.y + (1 - side) / 2,
                        side, side};
        view_rounded_box(scene->canvas, tile, 0.14);
        view_use_rgb(scene->canvas, scene->theme->tiles[(cell.x ^ cell.y) & 1], 1);
        view_fill(scene->canvas);
    }
}

static void draw_floor(const Scene *scene, const ViewOutline *outline)
{
    ViewCanvas *canvas = scene->canvas;
    view_trace_outline(canvas, outline, true);
    view_use_rgb(canvas, scene->detailed ? scene->theme->grout : scene->theme->tiles[0], 1);
    view_fill(canvas);
    if (!scene->detailed)
        return;
    draw_tiles(scene);
    /* The walls' shadow is the floor, less the floor moved down. */
    view_trace_outline(canvas, outline, true);
    view_clip_and_keep(canvas);
    trace_lowered(canvas, outline, true, WALL_HEIGHT);
    view_use_color(canvas, view_shaded(scene->theme->wall, -0.7, 0.2));
    view_fill_even_odd(canvas);
}

static void draw_plates(const Scene *scene)
{
    ViewCanvas *canvas = scene->canvas;
    for (size_t i = 0; i < tsr_board_plate_count(scene->board); i++) {
        TsrPlate plate = tsr_board_plate(scene->board, i);
        if (!is_in_sight(scene->camera, scene->area, plate.cell))
            continue;
        view_enter_cell(canvas, scene->camera, plate.cell.x, plate.cell.y);
        if (scene->detailed) {
            view_draw_plate(canvas, plate.color);
        } else {
            view_rectangle(canvas, -0.44, -0.44, 0.88, 0.88);
            view_use_rgb(canvas, tsr_color_rgb(plate.color), 0.4);
            view_fill(canvas);
        }
        view_restore(canvas);
    }
}

void view_draw_ground(ViewCanvas *canvas, const TsrBoard *board, ViewCamera camera, ViewBox area)
{
    Scene scene = {
        canvas, board, camera, area, &themes[canvas->dark], camera.cell >= DETAILED_CELL};
    TsrBounds bounds = tsr_board_bounds(board);
    ViewOutline *outline = view_outline_new(board);
    /* A wall and its shadow reach less than a cell beyond their edge. */
    view_outline_keep_near(outline,
                           (ViewBox){(area.x - camera.x) / camera.cell - bounds.x - 1,
                                     (area.y - camera.y) / camera.cell - bounds.y - 1,
                                     area.width / camera.cell + 2, area.height / camera.cell + 2});
    view_enter_cell(canvas, camera, bounds.x - 0.5, bounds.y - 0.5);
    draw_walls(&scene, outline);
    draw_floor(&scene, outline);
    view_restore(canvas);
    view_outline_free(outline);
    draw_plates(&scene);
}

void view_draw_blocks(ViewCanvas *canvas, const TsrBoard *board, ViewCamera camera, ViewBox area)
{
    for (size_t i = 0; i < tsr_board_block_count(board); i++) {
        TsrBlock block = tsr_board_block(board, i);
        if (!is_in_sight(camera, area, block.cell))
            continue;
        view_enter_cell(canvas, camera, block.cell.x, block.cell.y);
        const TsrPlate *plate = tsr_board_plate_at(board, block.cell);
        bool powered = plate && tsr_block_powers(block, *plate);
        if (powered)
            view_draw_glow(canvas, plate->color, 1);
        view_draw_block(canvas, block.kind, block.color, powered);
        view_restore(canvas);
    }
}

void view_draw_board(ViewCanvas *canvas, const TsrBoard *board, ViewBox area)
{
    if (tsr_board_tile_count(board) == 0)
        return;
    ViewCamera camera = view_camera_fit(view_cells_around(tsr_board_bounds(board), 0.5), area);
    view_draw_ground(canvas, board, camera, area);
    view_draw_blocks(canvas, board, camera, area);
}
