/* The moves of the last game, for a front end that may be closed under the player. */
#ifndef VIEW_PLAY_ATTEMPT_H
#define VIEW_PLAY_ATTEMPT_H

#include "view/play/game.h"

/* Call it at VIEW_GAME_CONTROLS. A game with nothing to lose leaves another level's alone. */
void view_remember_attempt(const ViewGame *game);

/* For a new game: goes on from the last attempt, if that was at the same level and board. */
void view_resume_attempt(ViewGame *game);

/* For a game that the player leaves. Once it is won, the level starts afresh next time. */
void view_leave_attempt(const ViewGame *game);

#endif
