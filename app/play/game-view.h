/* A game with its counters and buttons, for playing and for playtesting.
 *
 * Signals:
 *   "won" ()       comes at the winning move, before the card shows
 *   "watched" ()   the user has stopped watching a solution */
#ifndef APP_GAME_VIEW_H
#define APP_GAME_VIEW_H

#include <adwaita.h>

#include "play/win-card.h"
#include "view/play/game.h"

#define APP_TYPE_GAME_VIEW (app_game_view_get_type())
G_DECLARE_FINAL_TYPE(AppGameView, app_game_view, APP, GAME_VIEW, AdwBin)

/* The level must be finished. A playtest has no store. */
AppGameView *app_game_view_new(const TsrLevel *level, const TsrStore *store);

/* Its session, which the view follows. */
ViewGame *app_game_view_game(AppGameView *self);

/* It starts with a Replay button. */
AppWinCard *app_game_view_card(AppGameView *self);

#endif
