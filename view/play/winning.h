/* The part of a game's session that takes a win, and shows its card. */
#ifndef VIEW_PLAY_WINNING_H
#define VIEW_PLAY_WINNING_H

#include "view/play/game-changes.h"
#include "view/play/milestone.h"
#include "view/play/win.h"

/* The creator's score, to play against. A playtest may change it. */
TsrScore view_game_target(const ViewGame *game);
void view_game_set_target(ViewGame *game, TsrScore target);

/* The card shows once the winning block has come to rest. */
bool view_game_shows_card(const ViewGame *game);

/* The latest win, and the line under its heading or NULL. A playtest may set that line when it
 * hears VIEW_GAME_WON. */
const ViewWin *view_game_win(const ViewGame *game);
const char *view_game_win_note(const ViewGame *game);
void view_game_set_win_note(ViewGame *game, const char *note);

/* What the latest win has finished, and where it leads. */
const ViewMilestone *view_game_milestone(const ViewGame *game);

/* Counts a level whose plates are all lit from the start as won. It does nothing to any other. */
void view_game_claim_win(ViewGame *game);

/* For a front end whose store takes a while to reach. After the first, a winning block slides at
 * once, but its win waits. At VIEW_GAME_WON, record it and then release it, which lets the card
 * show. Give the game nothing but ticks in between. */
void view_game_hold_wins(ViewGame *game);
void view_game_record_win(ViewGame *game);
void view_game_release_win(ViewGame *game, bool is_saved);

/* For game.c: at the winning move, and whenever a block may have come to rest. */
void view_game_take_win(ViewGame *game);
void view_game_celebrate_if_due(ViewGame *game);

#endif
