/* What game.c and winning.c share. It is for no one else. */
#ifndef VIEW_PLAY_GAME_STATE_H
#define VIEW_PLAY_GAME_STATE_H

#include "view/job.h"
#include "view/listener.h"
#include "view/play/game-changes.h"
#include "view/play/hints.h"
#include "view/play/steering.h"
#include "view/play/stored-level.h"

#define VIEW_GAME_SCREEN (VIEW_GAME_PLAYFIELD | VIEW_GAME_CONTROLS)

struct ViewGame {
    ViewListener listener;
    TsrGame *own;
    ViewStoredLevel *stored;
    ViewPlayfield *field;
    ViewSteering *steering;
    char *message, *lesson;
    double last_tick; /* NAN while nothing moves */

    ViewHint hint;
    ViewJob *search;

    TsrGame *film; /* a solution being watched, whose moves wait to be redone */
    bool film_rolls;
    double film_wait; /* in seconds, until its next move */

    TsrScore target;
    ViewWin win;
    ViewMilestone milestone;
    char *win_note;
    bool shows_card;
    bool holds_wins, is_win_held;
};

#endif
