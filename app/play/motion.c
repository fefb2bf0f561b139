#include "play/motion.h"

#include <glib.h>
#include <math.h>

#include "view/board/camera.h"

#define LIGHT_SECONDS 0.16
#define NUDGE_CELLS 0.09

typedef struct {
    TsrSlide slide;
    TsrCell nudge;
} Leg;

struct AppMotion {
    const TsrGame *game;
    size_t count;
    AppPose *poses;
    GQueue legs;
    double progress; /* through the first leg, from 0 to 1 */
};

/* Moves each light towards what it should be by `change`, and returns whether any has yet to. */
static bool adjust_lights(AppMotion *motion, double change)
{
    bool changing = false;
    for (size_t i = 0; i < motion->count; i++) {
        AppPose *pose = &motion->poses[i];
        TsrCell cell = {(int)lround(pose->x), (int)lround(pose->y)};
        const TsrPlate *plate = tsr_board_plate_at(tsr_game_board(motion->game), cell);
        bool lit = plate && hypot(pose->x - cell.x, pose->y - cell.y) <= NUDGE_CELLS &&
                   tsr_block_powers(tsr_game_block(motion->game, i), *plate);
        const Leg *leg = g_queue_peek_head(&motion->legs);
        if (leg && leg->slide.block == i && !leg->nudge.x && !leg->nudge.y)
            lit = false;
        if (lit)
            pose->source = *plate;
        pose->power = CLAMP(pose->power + (lit ? change : -change), 0, 1);
        changing = changing || pose->power != lit;
    }
    return changing;
}

AppMotion *app_motion_new(const TsrGame *game)
{
    AppMotion *motion = g_new0(AppMotion, 1);
    motion->game = game;
    motion->count = tsr_board_block_count(tsr_game_board(game));
    motion->poses = g_new0(AppPose, motion->count);
    app_motion_finish(motion);
    return motion;
}

void app_motion_free(AppMotion *motion)
{
    g_queue_clear_full(&motion->legs, g_free);
    g_free(motion->poses);
    g_free(motion);
}

void app_motion_finish(AppMotion *motion)
{
    g_queue_clear_full(&motion->legs, g_free);
    motion->progress = 0;
    for (size_t i = 0; i < motion->count; i++) {
        TsrCell cell = tsr_game_block(motion->game, i).cell;
        motion->poses[i] = (AppPose){cell.x, cell.y};
    }
    adjust_lights(motion, 1);
}

void app_motion_add_slide(AppMotion *motion, TsrSlide slide)
{
    g_queue_push_tail(&motion->legs, g_memdup2(&(Leg){slide}, sizeof(Leg)));
}

void app_motion_add_nudge(AppMotion *motion, size_t block, TsrDirection direction)
{
    if (app_motion_is_sliding(motion))
        return;
    TsrCell cell = tsr_game_block(motion->game, block).cell;
    Leg leg = {{block, cell, cell}, view_direction_step(direction)};
    g_queue_push_tail(&motion->legs, g_memdup2(&leg, sizeof leg));
}

static double leg_seconds(const Leg *leg)
{
    double cells = hypot(leg->slide.to.x - leg->slide.from.x, leg->slide.to.y - leg->slide.from.y);
    return MIN(0.1 + 0.06 * sqrt(cells), 0.45);
}

static void pose_on_leg(AppPose *pose, const Leg *leg, double progress)
{
    double eased = progress * progress * (3 - 2 * progress);
    double strain = NUDGE_CELLS * 4 * progress * (1 - progress);
    TsrSlide slide = leg->slide;
    pose->x = slide.from.x + (slide.to.x - slide.from.x) * eased + leg->nudge.x * strain;
    pose->y = slide.from.y + (slide.to.y - slide.from.y) * eased + leg->nudge.y * strain;
}

bool app_motion_advance(AppMotion *motion, double seconds)
{
    for (double left = seconds; left > 0 && app_motion_is_sliding(motion);) {
        const Leg *leg = g_queue_peek_head(&motion->legs);
        double duration = leg_seconds(leg) / motion->legs.length;
        motion->progress += left / duration;
        left = (motion->progress - 1) * duration;
        pose_on_leg(&motion->poses[leg->slide.block], leg, MIN(motion->progress, 1));
        if (motion->progress >= 1) {
            g_free(g_queue_pop_head(&motion->legs));
            motion->progress = 0;
        }
    }
    return adjust_lights(motion, seconds / LIGHT_SECONDS) || app_motion_is_sliding(motion);
}

bool app_motion_is_sliding(const AppMotion *motion)
{
    return motion->legs.length > 0;
}

AppPose app_motion_pose(const AppMotion *motion, size_t block)
{
    return motion->poses[block];
}
