/* Turns the pointer and the keys on a playfield into a choice of block, and into requests to slide.
 * Input is ignored once the game is won. */
#ifndef VIEW_PLAY_STEERING_H
#define VIEW_PLAY_STEERING_H

#include <tessera/level.h>

#include "view/play/playfield.h"

typedef struct ViewSteering ViewSteering;

typedef struct {
    void (*slide)(void *owner, ViewArrow arrow);
    void (*hovered)(void *owner);
    void (*chose)(void *owner, size_t block); /* by the player's own hand */
} ViewSteeringCalls;

/* ---- For front ends ---- */

/* Each chooses a block: by its index, if there is one; the next or the one before; or the nearest
 * that way. */
void view_steering_choose(ViewSteering *steering, size_t block);
void view_steering_choose_next(ViewSteering *steering, bool backwards);
void view_steering_choose_towards(ViewSteering *steering, TsrDirection direction);

/* Slides the chosen block. */
void view_steering_push(ViewSteering *steering, TsrDirection direction);

/* Chooses the block, or follows the arrow, with this index among the playfield's sprites. */
void view_steering_activate(ViewSteering *steering, size_t index);

/* The pointer, in the playfield's pixels. A press chooses a block or follows an arrow. A drag or a
 * swipe is measured from the press, and slides its block once. */
void view_steering_hover(ViewSteering *steering, double x, double y);
void view_steering_leave(ViewSteering *steering);
void view_steering_press(ViewSteering *steering, double x, double y);
void view_steering_drag(ViewSteering *steering, double across, double down);

/* A finger, in place of a press. It is blunt, and its swipe may begin on an arrow by chance. So a
 * swipe slides the block that it begins near, or else the chosen one, and nothing but a block
 * right under it is acted on until it lifts without having swiped. */
void view_steering_touch(ViewSteering *steering, double x, double y);
void view_steering_lift(ViewSteering *steering);

/* Is there a game to steer, with a block to move? */
bool view_steering_is_active(const ViewSteering *steering);
/* Would a press do something? Then the pointer should say so. */
bool view_steering_is_pointing(const ViewSteering *steering);
size_t view_steering_chosen(const ViewSteering *steering);

/* ---- For the game ---- */

/* The playfield and the calls are borrowed. The level's flags say whether every arrow shows at
 * first. */
ViewSteering *view_steering_new(ViewPlayfield *field, const TsrLevel *level,
                                const ViewSteeringCalls *calls, void *owner);
void view_steering_free(ViewSteering *steering);

/* Starts over on the playfield's game, or ignores input from now on. */
void view_steering_reset(ViewSteering *steering, bool enabled);

/* Chooses the block that has just moved, and drops any hint. */
void view_steering_follow(ViewSteering *steering, size_t block);
/* Chooses the arrow's block, and lights the arrow until the next move. VIEW_NO_ARROW puts it out.
 */
void view_steering_hint(ViewSteering *steering, ViewArrow arrow);

#endif
