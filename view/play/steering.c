#include "view/play/steering.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>

struct ViewSteering {
    ViewPlayfield *field;
    const ViewSteeringCalls *calls;
    void *owner;
    bool enabled;
    size_t chosen, hovered, dragged;
    bool engaged;                  /* the player has chosen a block, so it shows its arrows */
    bool until_hover, until_click; /* every block shows them until then */
    ViewArrow pointed, hint;
    ViewArrow touched; /* under a finger that has not swiped */
    ViewPoint pointer;
};

static size_t block_count(const ViewSteering *steering)
{
    return tsr_board_block_count(tsr_game_board(view_playfield_game(steering->field)));
}

bool view_steering_is_active(const ViewSteering *steering)
{
    return steering->enabled && block_count(steering) > 0 &&
           !tsr_game_is_won(view_playfield_game(steering->field));
}

bool view_steering_is_pointing(const ViewSteering *steering)
{
    return view_steering_is_active(steering) && steering->hovered != VIEW_NO_BLOCK;
}

size_t view_steering_chosen(const ViewSteering *steering)
{
    return steering->chosen;
}

static void highlight(const ViewSteering *steering)
{
    ViewHighlights highlights = {
        .chosen = steering->chosen,
        .armed = {steering->engaged ? steering->chosen : VIEW_NO_BLOCK, steering->hovered},
        .all_armed = steering->until_hover || steering->until_click,
        .pointed = steering->pointed,
        .hint = steering->hint,
    };
    view_playfield_highlight(steering->field,
                             view_steering_is_active(steering) ? &highlights : NULL);
}

static void engage(ViewSteering *steering, size_t block)
{
    steering->chosen = block;
    steering->engaged = true;
    steering->until_hover = steering->until_click = false;
    steering->hovered = steering->pointed.block = VIEW_NO_BLOCK;
    highlight(steering);
}

void view_steering_choose(ViewSteering *steering, size_t block)
{
    if (!view_steering_is_active(steering) || block >= block_count(steering))
        return;
    engage(steering, block);
    steering->calls->chose(steering->owner, block);
}

void view_steering_choose_next(ViewSteering *steering, bool backwards)
{
    size_t count = MAX(block_count(steering), 1);
    view_steering_choose(steering, (steering->chosen + (backwards ? count - 1 : 1)) % count);
}

/* Being off to the side counts double. */
void view_steering_choose_towards(ViewSteering *steering, TsrDirection direction)
{
    if (!view_steering_is_active(steering))
        return;
    const TsrGame *game = view_playfield_game(steering->field);
    TsrCell from = tsr_game_block(game, steering->chosen).cell;
    TsrCell step = view_direction_step(direction);
    size_t nearest = steering->chosen;
    int least = INT_MAX;
    for (size_t i = 0; i < block_count(steering); i++) {
        TsrCell cell = tsr_game_block(game, i).cell;
        int ahead = (cell.x - from.x) * step.x + (cell.y - from.y) * step.y;
        int aside = abs((cell.x - from.x) * step.y + (cell.y - from.y) * step.x);
        if (ahead > 0 && ahead + 2 * aside < least) {
            least = ahead + 2 * aside;
            nearest = i;
        }
    }
    view_steering_choose(steering, nearest);
}

void view_steering_push(ViewSteering *steering, TsrDirection direction)
{
    if (view_steering_is_active(steering))
        steering->calls->slide(steering->owner, (ViewArrow){steering->chosen, direction});
}

void view_steering_activate(ViewSteering *steering, size_t index)
{
    if (!view_steering_is_active(steering) || index >= view_playfield_sprite_count(steering->field))
        return;
    ViewSprite sprite = view_playfield_sprite(steering->field, index);
    if (sprite.look.kind == VIEW_LOOK_ARROW)
        steering->calls->slide(steering->owner, (ViewArrow){sprite.block, sprite.look.direction});
    else
        view_steering_choose(steering, sprite.block);
}

static void point_at(ViewSteering *steering, double x, double y)
{
    size_t block = view_playfield_block_at(steering->field, x, y);
    bool on_block = block != VIEW_NO_BLOCK;
    steering->pointed = on_block ? VIEW_NO_ARROW : view_playfield_arrow_at(steering->field, x, y);
    steering->hovered = on_block ? block : steering->pointed.block;
    if (on_block)
        steering->until_hover = false;
}

void view_steering_hover(ViewSteering *steering, double x, double y)
{
    /* Toolkits repeat the last position whenever something moves under the pointer. */
    if (!view_steering_is_active(steering) ||
        (x == steering->pointer.x && y == steering->pointer.y))
        return;
    steering->pointer = (ViewPoint){x, y};
    ViewSteering before = *steering;
    point_at(steering, x, y);
    if (steering->hovered == before.hovered && steering->until_hover == before.until_hover &&
        steering->pointed.block == before.pointed.block &&
        steering->pointed.direction == before.pointed.direction)
        return;
    highlight(steering);
    steering->calls->hovered(steering->owner);
}

void view_steering_leave(ViewSteering *steering)
{
    steering->hovered = steering->pointed.block = VIEW_NO_BLOCK;
    highlight(steering);
    steering->calls->hovered(steering->owner);
}

void view_steering_press(ViewSteering *steering, double x, double y)
{
    steering->dragged = VIEW_NO_BLOCK;
    if (!view_steering_is_active(steering))
        return;
    point_at(steering, x, y);
    if (steering->pointed.block != VIEW_NO_BLOCK) {
        steering->calls->slide(steering->owner, steering->pointed);
    } else if (steering->hovered != VIEW_NO_BLOCK) {
        steering->dragged = steering->hovered;
        view_steering_choose(steering, steering->dragged);
    }
}

void view_steering_touch(ViewSteering *steering, double x, double y)
{
    steering->dragged = steering->touched.block = VIEW_NO_BLOCK;
    if (!view_steering_is_active(steering))
        return;
    size_t near = view_playfield_block_near(steering->field, x, y);
    steering->dragged = near == VIEW_NO_BLOCK ? steering->chosen : near;
    if (view_playfield_block_at(steering->field, x, y) == VIEW_NO_BLOCK)
        steering->touched = view_playfield_arrow_at(steering->field, x, y);
    else
        view_steering_choose(steering, steering->dragged);
}

void view_steering_lift(ViewSteering *steering)
{
    size_t block = steering->dragged;
    steering->dragged = VIEW_NO_BLOCK;
    if (block == VIEW_NO_BLOCK || !view_steering_is_active(steering))
        return;
    if (steering->touched.block != VIEW_NO_BLOCK)
        steering->calls->slide(steering->owner, steering->touched);
    else if (block != steering->chosen || !steering->engaged)
        view_steering_choose(steering, block);
}

void view_steering_drag(ViewSteering *steering, double across, double down)
{
    double enough = CLAMP(0.35 * view_playfield_camera(steering->field).cell, 10, 48);
    if (steering->dragged == VIEW_NO_BLOCK || !view_steering_is_active(steering) ||
        hypot(across, down) < enough)
        return;
    ViewArrow arrow = {steering->dragged, down > 0 ? TSR_DOWN : TSR_UP};
    if (fabs(across) > fabs(down))
        arrow.direction = across > 0 ? TSR_RIGHT : TSR_LEFT;
    steering->dragged = VIEW_NO_BLOCK;
    steering->calls->slide(steering->owner, arrow);
}

ViewSteering *view_steering_new(ViewPlayfield *field, const TsrLevel *level,
                                const ViewSteeringCalls *calls, void *owner)
{
    ViewSteering *steering = g_new(ViewSteering, 1);
    *steering = (ViewSteering){
        .field = field,
        .calls = calls,
        .owner = owner,
        .until_hover = tsr_level_has_flag(level, "showMoveButtonsUntilHover"),
        .until_click = tsr_level_has_flag(level, "showMoveButtonsUntilClick"),
    };
    view_steering_reset(steering, true);
    return steering;
}

void view_steering_free(ViewSteering *steering)
{
    g_free(steering);
}

void view_steering_reset(ViewSteering *steering, bool enabled)
{
    steering->enabled = enabled;
    steering->chosen = 0;
    steering->hovered = steering->dragged = VIEW_NO_BLOCK;
    steering->pointed = steering->hint = steering->touched = VIEW_NO_ARROW;
    highlight(steering);
}

void view_steering_follow(ViewSteering *steering, size_t block)
{
    steering->hint = VIEW_NO_ARROW;
    engage(steering, block);
}

void view_steering_hint(ViewSteering *steering, ViewArrow arrow)
{
    steering->hint = arrow;
    if (arrow.block == VIEW_NO_BLOCK)
        highlight(steering);
    else
        engage(steering, arrow.block);
}
