/* A game with its counters and buttons, for playing and for playtesting. It stores nothing.
 *
 * Signals:
 *   "won" (const TsrGame *game)   comes at the winning move, before the card shows: fill it in
 *   "watched" ()                  the user has stopped watching a solution */
#ifndef APP_GAME_VIEW_H
#define APP_GAME_VIEW_H

#include <adwaita.h>
#include <tessera/level.h>

#include "play/win-card.h"

#define APP_TYPE_GAME_VIEW (app_game_view_get_type())
G_DECLARE_FINAL_TYPE(AppGameView, app_game_view, APP, GAME_VIEW, AdwBin)

/* Fails if the level is unfinished. */
AppGameView *app_game_view_new(const TsrLevel *level, TsrError *error);

/* It starts with a Replay button. */
AppWinCard *app_game_view_card(AppGameView *self);

/* The score shown beside the counters. A part that is 0 is left out. */
void app_game_view_set_target(AppGameView *self, TsrScore target);

/* Plays a solution back, and leaves the player's own game as it is. `what` reads "your best". */
void app_game_view_watch(AppGameView *self, const char *solution, const char *what);

#endif
