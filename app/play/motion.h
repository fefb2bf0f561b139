/* Where the blocks of a game appear to be. The game itself moves at once, so that no input waits
 * for the picture, which follows one slide at a time and hurries when it falls behind. */
#ifndef APP_MOTION_H
#define APP_MOTION_H

#include <tessera/puzzle.h>

typedef struct AppMotion AppMotion;

typedef struct {
    double x, y;
    double power;    /* of the plate under it, from 0 to 1 */
    TsrPlate source; /* that plate, while the power is above 0 */
} AppPose;

/* Starts at rest. The game must outlive the result. */
AppMotion *app_motion_new(const TsrGame *game);
void app_motion_free(AppMotion *motion);

/* Shows the game as it is. */
void app_motion_finish(AppMotion *motion);

void app_motion_add_slide(AppMotion *motion, TsrSlide slide);
/* A block strains against what stops it. */
void app_motion_add_nudge(AppMotion *motion, size_t block, TsrDirection direction);

/* Returns whether anything is still changing. */
bool app_motion_advance(AppMotion *motion, double seconds);

bool app_motion_is_sliding(const AppMotion *motion);
AppPose app_motion_pose(const AppMotion *motion, size_t block);

#endif
