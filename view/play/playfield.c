#include "view/play/playfield.h"

#include <math.h>

#include "view/board/wording.h"
#include "view/host.h"
#include "view/play/confetti.h"
#include "view/wording/sentence.h"

#define SMALLEST_ARROW_PIXELS 20
#define FINGER_REACH_PIXELS 26

struct ViewPlayfield {
    const TsrGame *game;
    size_t block_count;
    char **block_names;
    ViewSliding *sliding;
    bool blocks_changing;
    ViewHighlights highlights;
    GArray *arrows; /* of ViewArrow */
    ViewLens lens;
    size_t followed;      /* the block that the lens keeps in sight */
    double confetti_left; /* in seconds */
    ViewFinished celebrated;
};

static void name_block(ViewPlayfield *field, size_t block)
{
    g_autofree char *placed = view_spell_placed_block(field->game, block);
    g_free(field->block_names[block]);
    field->block_names[block] = view_sentence(placed);
}

ViewPlayfield *view_playfield_new(const TsrGame *game)
{
    ViewPlayfield *field = g_new0(ViewPlayfield, 1);
    field->block_count = tsr_board_block_count(tsr_game_board(game));
    field->block_names = g_new0(char *, field->block_count + 1);
    field->arrows = g_array_new(FALSE, FALSE, sizeof(ViewArrow));
    field->lens = (ViewLens){view_cells_around(tsr_board_bounds(tsr_game_board(game)), 0.6),
                             .whole_cell = 1, .cell = 1};
    view_playfield_set_game(field, game);
    return field;
}

void view_playfield_free(ViewPlayfield *field)
{
    g_strfreev(field->block_names);
    g_array_unref(field->arrows);
    view_sliding_free(field->sliding);
    g_free(field);
}

void view_playfield_set_game(ViewPlayfield *field, const TsrGame *game)
{
    field->game = game;
    field->confetti_left = 0;
    field->blocks_changing = false;
    g_clear_pointer(&field->sliding, view_sliding_free);
    field->sliding = view_sliding_new(game);
    for (size_t i = 0; i < field->block_count; i++)
        name_block(field, i);
    view_playfield_highlight(field, NULL);
}

const TsrGame *view_playfield_game(const ViewPlayfield *field)
{
    return field->game;
}

static bool is_same(ViewArrow a, ViewArrow b)
{
    return a.block == b.block && a.direction == b.direction;
}

static ViewPoint followed_cell(const ViewPlayfield *field)
{
    ViewPose pose =
        field->block_count ? view_playfield_pose(field, field->followed) : (ViewPose){0};
    return (ViewPoint){pose.x, pose.y};
}

static void follow(ViewPlayfield *field, size_t block)
{
    field->followed = block;
    if (view_lens_is_zoomed(&field->lens))
        view_lens_reveal(&field->lens, followed_cell(field));
}

void view_playfield_highlight(ViewPlayfield *field, const ViewHighlights *highlights)
{
    ViewHighlights none = {
        VIEW_NO_BLOCK, {VIEW_NO_BLOCK, VIEW_NO_BLOCK}, false, VIEW_NO_ARROW, VIEW_NO_ARROW};
    ViewHighlights now = highlights ? *highlights : none;
    if (now.chosen != VIEW_NO_BLOCK &&
        (now.chosen != field->highlights.chosen || !is_same(now.hint, field->highlights.hint)))
        follow(field, now.chosen);
    field->highlights = now;
    g_array_set_size(field->arrows, 0);
    for (size_t block = 0; block < field->block_count; block++) {
        bool armed = now.all_armed || block == now.armed[0] || block == now.armed[1];
        for (TsrDirection direction = TSR_UP; direction <= TSR_RIGHT; direction++) {
            ViewArrow arrow = {block, direction};
            if ((armed || is_same(arrow, now.hint)) &&
                tsr_game_preview(field->game, block, direction, NULL))
                g_array_append_val(field->arrows, arrow);
        }
    }
}

ViewHighlights view_playfield_highlights(const ViewPlayfield *field)
{
    return field->highlights;
}

void view_playfield_resize(ViewPlayfield *field, double width, double height)
{
    view_lens_resize(&field->lens, width, height);
}

ViewCamera view_playfield_camera(const ViewPlayfield *field)
{
    return view_lens_camera(&field->lens);
}

ViewLens *view_playfield_lens(ViewPlayfield *field)
{
    return &field->lens;
}

void view_playfield_toggle_zoom(ViewPlayfield *field)
{
    view_lens_toggle(&field->lens, followed_cell(field));
}

void view_playfield_slide(ViewPlayfield *field, TsrSlide slide)
{
    field->confetti_left = 0;
    name_block(field, slide.block);
    view_sliding_add_slide(field->sliding, slide);
    field->followed = slide.block;
    if (view_motion_is_reduced())
        view_playfield_finish_slides(field);
}

void view_playfield_nudge(ViewPlayfield *field, ViewArrow arrow)
{
    if (!view_motion_is_reduced())
        view_sliding_add_nudge(field->sliding, arrow.block, arrow.direction);
}

void view_playfield_celebrate(ViewPlayfield *field, ViewFinished finished)
{
    field->celebrated = finished;
    if (!view_motion_is_reduced())
        field->confetti_left = view_celebration_seconds(finished);
}

void view_playfield_advance(ViewPlayfield *field, double seconds)
{
    field->confetti_left = MAX(field->confetti_left - seconds, 0);
    bool was_sliding = view_playfield_is_sliding(field);
    field->blocks_changing = view_sliding_advance(field->sliding, seconds);
    if (was_sliding)
        follow(field, field->followed);
}

void view_playfield_finish_slides(ViewPlayfield *field)
{
    view_sliding_finish(field->sliding);
    follow(field, field->followed);
    field->blocks_changing = false;
}

bool view_playfield_is_sliding(const ViewPlayfield *field)
{
    return view_sliding_is_under_way(field->sliding);
}

bool view_playfield_is_changing(const ViewPlayfield *field)
{
    return view_playfield_is_sliding(field) || field->blocks_changing || field->confetti_left > 0;
}

ViewPose view_playfield_pose(const ViewPlayfield *field, size_t block)
{
    return view_sliding_pose(field->sliding, block);
}

bool view_playfield_has_confetti(const ViewPlayfield *field, double *seconds)
{
    if (seconds)
        *seconds = view_celebration_seconds(field->celebrated) - field->confetti_left;
    return field->confetti_left > 0;
}

void view_playfield_draw_confetti(const ViewPlayfield *field, ViewCanvas *canvas)
{
    double seconds = 0;
    if (view_playfield_has_confetti(field, &seconds))
        view_draw_celebration(canvas, tsr_game_board(field->game), &field->lens, field->celebrated,
                              seconds);
}

static ViewSprite block_sprite(const ViewPlayfield *field, size_t block)
{
    ViewPose pose = view_playfield_pose(field, block);
    ViewLook look = view_look_of_block(tsr_game_block(field->game, block));
    look.power = pose.power;
    look.brackets = block == field->highlights.chosen;
    return (ViewSprite){look, pose.x, pose.y, 1, field->block_names[block], block};
}

static ViewSprite arrow_sprite(const ViewPlayfield *field, ViewArrow arrow)
{
    static const char *const names[] = {
        [TSR_UP] = "Arrow up",
        [TSR_DOWN] = "Arrow down",
        [TSR_LEFT] = "Arrow left",
        [TSR_RIGHT] = "Arrow right",
    };
    bool bright =
        is_same(arrow, field->highlights.pointed) || is_same(arrow, field->highlights.hint);
    ViewLook look = {VIEW_LOOK_ARROW, .direction = arrow.direction, .power = bright};
    double size = MAX(0.36, SMALLEST_ARROW_PIXELS / field->lens.cell);
    double reach = 0.5 + 0.7 * size;
    TsrCell cell = tsr_game_block(field->game, arrow.block).cell;
    TsrCell step = view_direction_step(arrow.direction);
    return (ViewSprite){look, cell.x + step.x * reach, cell.y + step.y * reach,
                        size, names[arrow.direction],  arrow.block};
}

size_t view_playfield_sprite_count(const ViewPlayfield *field)
{
    return field->block_count + (view_playfield_is_sliding(field) ? 0 : field->arrows->len);
}

ViewSprite view_playfield_sprite(const ViewPlayfield *field, size_t index)
{
    if (index < field->block_count)
        return block_sprite(field, index);
    return arrow_sprite(field, g_array_index(field->arrows, ViewArrow, index - field->block_count));
}

size_t view_playfield_block_at(const ViewPlayfield *field, double x, double y)
{
    size_t block = 0;
    TsrCell cell = view_camera_cell_at(view_playfield_camera(field), x, y);
    return tsr_game_block_at(field->game, cell, &block) ? block : VIEW_NO_BLOCK;
}

ViewArrow view_playfield_arrow_at(const ViewPlayfield *field, double x, double y)
{
    ViewCamera camera = view_playfield_camera(field);
    ViewArrow nearest = VIEW_NO_ARROW;
    double least = 1.2; /* in arrow widths from its centre */
    for (guint i = 0; i < field->arrows->len; i++) {
        ViewArrow arrow = g_array_index(field->arrows, ViewArrow, i);
        ViewSprite sprite = arrow_sprite(field, arrow);
        double distance = hypot((x - camera.x) / camera.cell - 0.5 - sprite.x,
                                (y - camera.y) / camera.cell - 0.5 - sprite.y);
        if (distance / sprite.size < least) {
            least = distance / sprite.size;
            nearest = arrow;
        }
    }
    return nearest;
}

size_t view_playfield_block_near(const ViewPlayfield *field, double x, double y)
{
    ViewCamera camera = view_playfield_camera(field);
    size_t nearest = VIEW_NO_BLOCK;
    double least = MAX(0.75 * camera.cell, FINGER_REACH_PIXELS);
    for (size_t i = 0; i < field->block_count; i++) {
        TsrCell cell = tsr_game_block(field->game, i).cell;
        double distance = hypot(camera.x + (cell.x + 0.5) * camera.cell - x,
                                camera.y + (cell.y + 0.5) * camera.cell - y);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}
