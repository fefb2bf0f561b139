#include "web/play/playfield.h"

#include "view/board/board-art.h"
#include "view/play/layout.h"
#include "view/play/playfield-art.h"
#include "view/play/repaint.h"
#include "web/bridge/canvas.h"
#include "web/bridge/json.h"
#include "web/play/game.h"

/* What the upper layer has on it, and the part of that which is being drawn again. */
static GArray *drawn;
static ViewBox stale;

static ViewPlayfield *field(void)
{
    return view_game_playfield(web_game());
}

static ViewSteering *steering(void)
{
    return view_game_steering(web_game());
}

static ViewLens *lens(void)
{
    return view_playfield_lens(field());
}

void web_playfield_resize(double width, double height)
{
    view_playfield_resize(field(), width, height);
    g_clear_pointer(&drawn, g_array_unref);
}

bool web_playfield_tick(double now)
{
    return view_game_tick(web_game(), now);
}

json_t *web_playfield_scene(void)
{
    ViewCamera camera = view_playfield_camera(field());
    return json_pack("{so sb sb sb sb}", "camera",
                     json_sprintf("%f %f %f", camera.x, camera.y, camera.cell), "isSliding",
                     view_playfield_is_sliding(field()), "isPointing",
                     view_steering_is_pointing(steering()), "isZoomed", view_lens_is_zoomed(lens()),
                     "needsZoom", view_lens_is_needed(lens()));
}

json_t *web_playfield_sprites(void)
{
    ViewCamera camera = view_playfield_camera(field());
    json_t *sprites = json_array();
    for (size_t i = 0; i < view_playfield_sprite_count(field()); i++) {
        ViewSprite sprite = view_playfield_sprite(field(), i);
        json_array_append_new(sprites, json_pack("{so so sb}", "name", web_text(sprite.name), "box",
                                                 web_box(view_sprite_box(sprite, camera)),
                                                 "isChosen", sprite.look.brackets));
    }
    return sprites;
}

json_t *web_playfield_layout(void)
{
    const TsrBoard *board = tsr_game_board(view_game_shown(web_game()));
    g_auto(GStrv) rows = view_describe_walls(board);
    json_t *walls = json_array();
    for (char **row = rows; *row; row++)
        json_array_append_new(walls, web_text(*row));
    return json_pack("{so so}", "plates", web_taken_text(view_describe_plates(board)), "walls",
                     walls);
}

void web_playfield_draw_ground(void)
{
    view_draw_ground(web_canvas(), tsr_game_board(view_game_shown(web_game())),
                     view_playfield_camera(field()),
                     (ViewBox){0, 0, lens()->width, lens()->height});
}

json_t *web_playfield_take_stale(void)
{
    stale = view_take_stale_box(&drawn, field(), (ViewBox){0, 0, lens()->width, lens()->height});
    return web_box(stale);
}

void web_playfield_draw_pieces(void)
{
    view_draw_over_ground(web_canvas(), field(), stale);
}

void web_playfield_choose_next(bool backwards)
{
    view_steering_choose_next(steering(), backwards);
}

void web_playfield_choose_towards(int direction)
{
    view_steering_choose_towards(steering(), (TsrDirection)direction);
}

void web_playfield_push(int direction)
{
    view_steering_push(steering(), (TsrDirection)direction);
}

void web_playfield_hover(double x, double y)
{
    view_steering_hover(steering(), x, y);
}

void web_playfield_leave(void)
{
    view_steering_leave(steering());
}

void web_playfield_press(double x, double y)
{
    view_steering_press(steering(), x, y);
}

void web_playfield_touch(double x, double y)
{
    view_steering_touch(steering(), x, y);
}

void web_playfield_drag(double across, double down)
{
    view_steering_drag(steering(), across, down);
}

void web_playfield_lift(void)
{
    view_steering_lift(steering());
}

void web_playfield_activate(size_t sprite)
{
    view_steering_activate(steering(), sprite);
}

void web_playfield_zoom(double factor, double x, double y)
{
    view_lens_zoom(lens(), factor, (ViewPoint){x, y});
}

void web_playfield_pan(double across, double down)
{
    view_lens_pan(lens(), across, down);
}

void web_playfield_toggle_zoom(void)
{
    view_playfield_toggle_zoom(field());
}
