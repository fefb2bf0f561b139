/* Games for the tests of this folder. */
#ifndef TESTS_VIEW_PLAYING_H
#define TESTS_VIEW_PLAYING_H

#include <string.h>

#include "internal/autoptr.h"
#include "tests/src/puzzle/sketch.h"
#include "tests/view/support/front-end.h"
#include "view/play/game.h"

#define FRAME_SECONDS 0.02

static inline TsrLevel *level_of(const char *rows)
{
    g_autoptr(TsrBoard) board = sketch(rows);
    TsrLevel *level = tsr_level_new(NULL);
    tsr_level_set_board(level, board);
    return level;
}

/* Starts a test, on a game with no store. */
static inline ViewGame *playtest(const char *rows)
{
    front_end_reset();
    g_autoptr(TsrLevel) level = level_of(rows);
    return view_game_new(level, NULL, front_end_listener, NULL);
}

/* Slides the chosen block by each of the letters U, D, L and R. */
static inline void push(ViewGame *game, const char *letters)
{
    static const char directions[] = "UDLR";
    for (const char *letter = letters; *letter; letter++)
        view_steering_push(view_game_steering(game),
                           (TsrDirection)(strchr(directions, *letter) - directions));
}

/* Runs the clock until the game rests, but no longer than `seconds`. Returns how long it ran. */
static inline double run_for(ViewGame *game, double seconds)
{
    static double now = 1000;
    int frames = 0;
    for (; frames * FRAME_SECONDS < seconds && view_game_wants_ticks(game); frames++)
        view_game_tick(game, now += FRAME_SECONDS);
    now += view_game_wants_ticks(game) ? 0 : 100;
    return frames * FRAME_SECONDS;
}

static inline int64_t moves_made(const ViewGame *game)
{
    return tsr_game_score(view_game_shown(game)).moves;
}

#endif
