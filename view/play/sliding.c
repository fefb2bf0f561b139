#include "view/play/sliding.h"

#include <glib.h>
#include <math.h>

#include "view/board/camera.h"

#define LIGHT_SECONDS 0.16
#define NUDGE_CELLS 0.09

typedef struct {
    TsrSlide slide;
    TsrCell nudge;
} Leg;

struct ViewSliding {
    const TsrGame *game;
    size_t count;
    ViewPose *poses;
    GQueue legs;
    double progress; /* through the first leg, from 0 to 1 */
};

/* Moves each light towards what it should be by `change`, and returns whether any has yet to. */
static bool adjust_lights(ViewSliding *sliding, double change)
{
    bool changing = false;
    for (size_t i = 0; i < sliding->count; i++) {
        ViewPose *pose = &sliding->poses[i];
        TsrCell cell = {(int)lround(pose->x), (int)lround(pose->y)};
        const TsrPlate *plate = tsr_board_plate_at(tsr_game_board(sliding->game), cell);
        bool lit = plate && hypot(pose->x - cell.x, pose->y - cell.y) <= NUDGE_CELLS &&
                   tsr_block_powers(tsr_game_block(sliding->game, i), *plate);
        const Leg *leg = g_queue_peek_head(&sliding->legs);
        if (leg && leg->slide.block == i && !leg->nudge.x && !leg->nudge.y)
            lit = false;
        if (lit)
            pose->plate = *plate;
        pose->power = CLAMP(pose->power + (lit ? change : -change), 0, 1);
        changing = changing || pose->power != lit;
    }
    return changing;
}

ViewSliding *view_sliding_new(const TsrGame *game)
{
    ViewSliding *sliding = g_new0(ViewSliding, 1);
    sliding->game = game;
    sliding->count = tsr_board_block_count(tsr_game_board(game));
    sliding->poses = g_new0(ViewPose, sliding->count);
    view_sliding_finish(sliding);
    return sliding;
}

void view_sliding_free(ViewSliding *sliding)
{
    g_queue_clear_full(&sliding->legs, g_free);
    g_free(sliding->poses);
    g_free(sliding);
}

void view_sliding_finish(ViewSliding *sliding)
{
    g_queue_clear_full(&sliding->legs, g_free);
    sliding->progress = 0;
    for (size_t i = 0; i < sliding->count; i++) {
        TsrCell cell = tsr_game_block(sliding->game, i).cell;
        sliding->poses[i] = (ViewPose){cell.x, cell.y};
    }
    adjust_lights(sliding, 1);
}

void view_sliding_add_slide(ViewSliding *sliding, TsrSlide slide)
{
    g_queue_push_tail(&sliding->legs, g_memdup2(&(Leg){slide}, sizeof(Leg)));
}

void view_sliding_add_nudge(ViewSliding *sliding, size_t block, TsrDirection direction)
{
    if (view_sliding_is_under_way(sliding))
        return;
    TsrCell cell = tsr_game_block(sliding->game, block).cell;
    Leg leg = {{block, cell, cell}, view_direction_step(direction)};
    g_queue_push_tail(&sliding->legs, g_memdup2(&leg, sizeof leg));
}

static double leg_seconds(const Leg *leg)
{
    double cells = hypot(leg->slide.to.x - leg->slide.from.x, leg->slide.to.y - leg->slide.from.y);
    return MIN(0.1 + 0.06 * sqrt(cells), 0.45);
}

static void pose_on_leg(ViewPose *pose, const Leg *leg, double progress)
{
    double eased = progress * progress * (3 - 2 * progress);
    double strain = NUDGE_CELLS * 4 * progress * (1 - progress);
    TsrSlide slide = leg->slide;
    pose->x = slide.from.x + (slide.to.x - slide.from.x) * eased + leg->nudge.x * strain;
    pose->y = slide.from.y + (slide.to.y - slide.from.y) * eased + leg->nudge.y * strain;
}

bool view_sliding_advance(ViewSliding *sliding, double seconds)
{
    for (double left = seconds; left > 0 && view_sliding_is_under_way(sliding);) {
        const Leg *leg = g_queue_peek_head(&sliding->legs);
        double duration = leg_seconds(leg) / sliding->legs.length;
        sliding->progress += left / duration;
        left = (sliding->progress - 1) * duration;
        pose_on_leg(&sliding->poses[leg->slide.block], leg, MIN(sliding->progress, 1));
        if (sliding->progress >= 1) {
            g_free(g_queue_pop_head(&sliding->legs));
            sliding->progress = 0;
        }
    }
    return adjust_lights(sliding, seconds / LIGHT_SECONDS) || view_sliding_is_under_way(sliding);
}

bool view_sliding_is_under_way(const ViewSliding *sliding)
{
    return sliding->legs.length > 0;
}

ViewPose view_sliding_pose(const ViewSliding *sliding, size_t block)
{
    return sliding->poses[block];
}
