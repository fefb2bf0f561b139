#include "view/editor/grid-art.h"

#include <glib.h>
#include <math.h>

#include "view/board/board-art.h"

#define SMALLEST_GRID_PIXELS 8
#define WHITE 0xffffff
#define RED 0xe01b24
#define AMBER 0xf5c211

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

static void draw_board(ViewCanvas *canvas, const TsrBoard *board, ViewCamera camera, ViewBox area)
{
    view_draw_ground(canvas, board, camera, area);
    view_draw_blocks(canvas, board, camera, area);
}

/* Above the point, where a finger doesn't hide it, or as near to that as is in sight. */
static void draw_size(ViewCanvas *canvas, TsrBounds cells, ViewPoint point, ViewBox area,
                      ViewColor color)
{
    g_autofree char *text = g_strdup_printf("%d × %d", cells.width, cells.height);
    ViewType type = {.weight = 700};
    ViewBox lines = view_measure_text(canvas, text, type).lines;
    ViewBox label = {.width = lines.width + 14, .height = lines.height + 4};
    label.x = CLAMP(point.x - label.width / 2, area.x + 4, area.x + area.width - label.width - 4);
    label.y = MAX(point.y - label.height - 5, area.y + 4);
    view_rounded_box(canvas, label, 6);
    view_use_color(canvas, color);
    view_fill(canvas);
    view_use_rgb(canvas, canvas->dark ? 0 : WHITE, 1);
    view_draw_text(canvas, text, type, label.x + 7, label.y + 2);
}

static void draw_frame(ViewCanvas *canvas, const ViewEditScene *scene, ViewCamera camera,
                       ViewBox area)
{
    TsrBounds cells = scene->frame;
    ViewFrameKind kind = scene->frame_kind;
    ViewBox box = {round(camera.x + cells.x * camera.cell), round(camera.y + cells.y * camera.cell),
                   round(cells.width * camera.cell), round(cells.height * camera.cell)};
    ViewColor color = kind == VIEW_FRAME_REFUSED
                          ? view_shaded(RED, canvas->dark ? 0.4 : 0, 1)
                          : view_color(canvas->dark ? 0x78aeed : 0x1c71d8, 1);
    view_rounded_box(canvas, box, MIN(4, camera.cell / 4));
    view_use_color(canvas, view_faded(color, kind == VIEW_FRAME_GROWING ? 0.1 : 0.18));
    view_fill_and_keep(canvas);
    /* A casing keeps the line clear against both walls and floor. */
    view_use_rgb(canvas, canvas->dark ? 0 : WHITE, 0.9);
    view_stroke_and_keep(canvas, (ViewPen){5});
    view_use_color(canvas, color);
    view_stroke(canvas, kind == VIEW_FRAME_HELD ? (ViewPen){3} : (ViewPen){3, .dash = 8, .gap = 5});
    ViewPoint cursor = {camera.x + (scene->cursor.x + 0.5) * camera.cell,
                        camera.y + scene->cursor.y * camera.cell};
    if (kind == VIEW_FRAME_GROWING || kind == VIEW_FRAME_REFUSED)
        draw_size(canvas, cells, cursor, area, color);
}

/* A badge with a minus: the block could be taken away. */
static void draw_spare_mark(ViewCanvas *canvas, ViewCamera camera, TsrCell cell)
{
    view_enter_cell(canvas, camera, cell.x, cell.y);
    view_rounded_box(canvas, (ViewBox){-0.47, -0.47, 0.94, 0.94}, 0.2);
    view_use_rgb(canvas, canvas->dark ? AMBER : 0xb5760a, 1);
    view_stroke(canvas, (ViewPen){0.06, .dash = 0.14, .gap = 0.09});
    view_circle(canvas, 0.34, -0.34, 0.19);
    view_use_rgb(canvas, AMBER, 1);
    view_fill_and_keep(canvas);
    view_use_rgb(canvas, 0x3d2e00, 1);
    view_stroke(canvas, (ViewPen){0.03});
    view_move_to(canvas, 0.25, -0.34);
    view_line_to(canvas, 0.43, -0.34);
    view_stroke(canvas, (ViewPen){0.06, .round_ends = true});
    view_restore(canvas);
}

void view_draw_edit_scene(ViewCanvas *canvas, const ViewEditScene *scene, ViewCamera camera,
                          ViewBox area)
{
    if (camera.cell >= SMALLEST_GRID_PIXELS)
        draw_grid(canvas, camera, area);
    draw_board(canvas, scene->board, camera, area);
    if (scene->ghost) {
        view_begin_layer(canvas);
        draw_board(canvas, scene->ghost, camera, area);
        view_end_layer(canvas, 0.5);
    }
    if (scene->spare)
        draw_spare_mark(canvas, camera, *scene->spare);
    if (scene->frame_kind != VIEW_FRAME_NONE)
        draw_frame(canvas, scene, camera, area);
}

ViewLook view_look_of_cursor(TsrTool tool, int color)
{
    return (ViewLook){.tool = tool, .color = color, .fade = 0.68, .brackets = true};
}

static void trace_shape(ViewCanvas *canvas, const ViewPoint *corners, size_t count)
{
    view_new_shape(canvas);
    for (size_t i = 0; i < count; i++)
        view_line_to(canvas, corners[i].x, corners[i].y);
    view_close_path(canvas);
}

static void draw_pencil(ViewCanvas *canvas, ViewPen pen)
{
    static const ViewPoint outline[] = {
        {-0.33, 0.33}, {-0.28, 0.1}, {0.16, -0.34}, {0.34, -0.16}, {-0.1, 0.28}};
    trace_shape(canvas, outline, G_N_ELEMENTS(outline));
    view_move_to(canvas, 0.05, -0.23);
    view_line_to(canvas, 0.23, -0.05);
    view_stroke(canvas, pen);
}

static void draw_bucket(ViewCanvas *canvas, ViewPen pen)
{
    static const ViewPoint pail[] = {{-0.08, -0.26}, {0.21, 0.03}, {-0.08, 0.32}, {-0.37, 0.03}};
    static const ViewPoint paint[] = {{0.21, 0.03}, {-0.08, 0.32}, {-0.37, 0.03}};
    static const ViewPoint drip[] = {{0.33, 0.09}, {0.41, 0.24}, {0.25, 0.24}};
    trace_shape(canvas, pail, G_N_ELEMENTS(pail));
    view_move_to(canvas, -0.08, -0.26);
    view_line_to(canvas, -0.18, -0.36);
    view_stroke(canvas, pen);
    trace_shape(canvas, paint, G_N_ELEMENTS(paint));
    trace_shape(canvas, drip, G_N_ELEMENTS(drip));
    view_fill(canvas);
    view_circle(canvas, 0.33, 0.28, 0.09);
    view_fill(canvas);
}

void view_draw_mode(ViewCanvas *canvas, ViewEditMode mode)
{
    ViewPen pen = {0.075, .round_joins = true, .round_ends = true};
    view_use_color(canvas, canvas->ink);
    switch (mode) {
    case VIEW_EDIT_MODE_DRAW:
        draw_pencil(canvas, pen);
        break;
    case VIEW_EDIT_MODE_RECTANGLE:
        view_rounded_box(canvas, (ViewBox){-0.34, -0.26, 0.68, 0.52}, 0.05);
        view_stroke_and_keep(canvas, pen);
        view_use_color(canvas, view_faded(canvas->ink, 0.3));
        view_fill(canvas);
        break;
    case VIEW_EDIT_MODE_FILL:
        draw_bucket(canvas, pen);
        break;
    case VIEW_EDIT_MODE_SELECT:
        view_move_to(canvas, -0.3, -0.225);
        view_line_to(canvas, -0.3, -0.3);
        view_line_to(canvas, 0.3, -0.3);
        view_line_to(canvas, 0.3, 0.3);
        view_line_to(canvas, -0.3, 0.3);
        view_line_to(canvas, -0.3, -0.225);
        view_stroke(canvas, (ViewPen){0.075, .round_joins = true, .dash = 0.17, .gap = 0.13});
        break;
    }
}
