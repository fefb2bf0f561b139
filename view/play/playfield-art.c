#include "view/play/playfield-art.h"

#include <math.h>

#include "view/board/board-art.h"
#include "view/board/piece-art.h"

#define DESTINATION_FADE 0.7

static void add_decal(GArray *decals, ViewDecalKind kind, TsrCell cell, ViewLook look)
{
    ViewDecal decal = {kind, cell, look};
    g_array_append_val(decals, decal);
}

static void add_route(GArray *decals, const TsrGame *game, ViewArrow arrow)
{
    TsrSlide slide;
    if (arrow.block == VIEW_NO_BLOCK ||
        !tsr_game_preview(game, arrow.block, arrow.direction, &slide))
        return;
    ViewLook look = view_look_of_block(tsr_game_block(game, arrow.block));
    look.direction = arrow.direction;
    look.fade = DESTINATION_FADE;
    TsrCell step = view_direction_step(arrow.direction);
    for (TsrCell cell = {slide.from.x + step.x, slide.from.y + step.y};
         cell.x != slide.to.x || cell.y != slide.to.y; cell.x += step.x, cell.y += step.y)
        add_decal(decals, VIEW_DECAL_TRAIL, cell, look);
    add_decal(decals, VIEW_DECAL_DESTINATION, slide.to, look);
}

GArray *view_list_decals(const ViewPlayfield *field)
{
    GArray *decals = g_array_new(FALSE, FALSE, sizeof(ViewDecal));
    const TsrGame *game = view_playfield_game(field);
    for (size_t i = 0; i < tsr_board_block_count(tsr_game_board(game)); i++) {
        ViewPose pose = view_playfield_pose(field, i);
        if (pose.power > 0)
            add_decal(decals, VIEW_DECAL_GLOW, pose.plate.cell,
                      (ViewLook){.color = pose.plate.color, .power = pose.power});
    }
    if (view_playfield_is_sliding(field))
        return decals;
    ViewHighlights lit = view_playfield_highlights(field);
    add_route(decals, game, lit.hint);
    if (lit.pointed.block != lit.hint.block || lit.pointed.direction != lit.hint.direction)
        add_route(decals, game, lit.pointed);
    return decals;
}

ViewBox view_decal_box(ViewDecal decal, ViewCamera camera)
{
    double left = camera.x + (decal.cell.x - 0.5) * camera.cell;
    double top = camera.y + (decal.cell.y - 0.5) * camera.cell;
    return (ViewBox){floor(left), floor(top), ceil(left + 2 * camera.cell) - floor(left),
                     ceil(top + 2 * camera.cell) - floor(top)};
}

void view_draw_decal(ViewCanvas *canvas, ViewDecal decal, ViewCamera camera)
{
    view_enter_cell(canvas, camera, decal.cell.x, decal.cell.y);
    if (decal.kind == VIEW_DECAL_GLOW)
        view_draw_glow(canvas, decal.look.color, decal.look.power);
    else if (decal.kind == VIEW_DECAL_TRAIL)
        view_draw_trail(canvas, view_direction_step(decal.look.direction));
    else
        view_draw_look(canvas, decal.look);
    view_restore(canvas);
}

static void draw_sprite(ViewCanvas *canvas, ViewSprite sprite, ViewCamera camera)
{
    view_enter_cell(canvas, camera, sprite.x, sprite.y);
    view_scale(canvas, sprite.size, sprite.size);
    view_draw_look(canvas, sprite.look);
    view_restore(canvas);
}

ViewBox view_sprite_box(ViewSprite sprite, ViewCamera camera)
{
    double side = sprite.size * camera.cell;
    return (ViewBox){camera.x + (sprite.x + 0.5) * camera.cell - side / 2,
                     camera.y + (sprite.y + 0.5) * camera.cell - side / 2, side, side};
}

/* With as much again around it, for what spills over. */
static bool is_in_sight(ViewBox box, ViewBox area)
{
    return box.x + 2 * box.width > area.x && box.x - box.width < area.x + area.width &&
           box.y + 2 * box.height > area.y && box.y - box.height < area.y + area.height;
}

void view_draw_over_ground(ViewCanvas *canvas, const ViewPlayfield *field, ViewBox area)
{
    ViewCamera camera = view_playfield_camera(field);
    g_autoptr(GArray) decals = view_list_decals(field);
    for (guint i = 0; i < decals->len; i++) {
        ViewDecal decal = g_array_index(decals, ViewDecal, i);
        if (is_in_sight(view_decal_box(decal, camera), area))
            view_draw_decal(canvas, decal, camera);
    }
    for (size_t i = 0; i < view_playfield_sprite_count(field); i++) {
        ViewSprite sprite = view_playfield_sprite(field, i);
        if (is_in_sight(view_sprite_box(sprite, camera), area))
            draw_sprite(canvas, sprite, camera);
    }
    view_playfield_draw_confetti(field, canvas);
}

void view_draw_playfield(ViewCanvas *canvas, const ViewPlayfield *field, ViewBox area)
{
    view_draw_ground(canvas, tsr_game_board(view_playfield_game(field)),
                     view_playfield_camera(field), area);
    view_draw_over_ground(canvas, field, area);
}
