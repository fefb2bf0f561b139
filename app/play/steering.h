/* Turns the pointer and the keys on a stage into a choice of block, and into requests to slide. */
#ifndef APP_STEERING_H
#define APP_STEERING_H

#include <tessera/level.h>

#include "play/stage.h"

typedef struct AppSteering AppSteering;

typedef void (*AppSlideFunc)(void *owner, AppArrow arrow);

/* The stage owns the result. The level's flags say whether every arrow shows at first. */
AppSteering *app_steering_attach(AppStage *stage, const TsrLevel *level, AppSlideFunc slide,
                                 void *owner);

/* The game to steer, borrowed until the next call. With NULL, input is ignored. */
void app_steering_set_game(AppSteering *steering, const TsrGame *game);

/* Chooses the block that has just moved, and drops any hint. */
void app_steering_follow(AppSteering *steering, size_t block);
/* Chooses the arrow's block, and lights the arrow until the next move. */
void app_steering_hint(AppSteering *steering, AppArrow arrow);

#endif
