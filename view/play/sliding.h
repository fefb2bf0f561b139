/* Where the blocks of a game appear to be. The game itself moves at once, so that no input waits
 * for the picture, which follows one slide at a time and hurries when it falls behind. */
#ifndef VIEW_PLAY_SLIDING_H
#define VIEW_PLAY_SLIDING_H

#include <tessera/puzzle.h>

typedef struct ViewSliding ViewSliding;

typedef struct {
    double x, y;
    double power;   /* of the plate under it, from 0 to 1 */
    TsrPlate plate; /* that plate, while the power is above 0 */
} ViewPose;

/* Starts at rest. The game must outlive the result. */
ViewSliding *view_sliding_new(const TsrGame *game);
void view_sliding_free(ViewSliding *sliding);

/* Shows the game as it is. */
void view_sliding_finish(ViewSliding *sliding);

void view_sliding_add_slide(ViewSliding *sliding, TsrSlide slide);
/* A block strains against what stops it. */
void view_sliding_add_nudge(ViewSliding *sliding, size_t block, TsrDirection direction);

/* Returns whether anything is still changing. */
bool view_sliding_advance(ViewSliding *sliding, double seconds);

bool view_sliding_is_under_way(const ViewSliding *sliding);
ViewPose view_sliding_pose(const ViewSliding *sliding, size_t block);

#endif
