/* The session of one level in play: moves, hints, solutions to watch, and the win. Its steering
 * takes the pointer and the keys, and its playfield says what to draw. */
#ifndef VIEW_PLAY_GAME_H
#define VIEW_PLAY_GAME_H

#include "view/listener.h"
#include "view/play/hints.h"
#include "view/play/steering.h"
#include "view/play/stored-level.h"

typedef struct ViewGame ViewGame;

/* What the listener hears has changed. */
enum {
    VIEW_GAME_PLAYFIELD = 1 << 0, /* and perhaps view_game_wants_ticks() */
    VIEW_GAME_CONTROLS = 1 << 1,  /* the score, the message, the actions, and the win's card */
    VIEW_GAME_WON = 1 << 2,       /* at the winning move, before the card shows */
    VIEW_GAME_BLOCKED = 1 << 3,   /* a block was asked to go where it cannot */
    VIEW_GAME_CHOSEN = 1 << 4,    /* a block was chosen or moved, and so belongs in sight */
};

/* Fails if the level is unfinished. Wins are recorded in `store`, which must outlive the result. A
 * playtest has none. */
ViewGame *view_game_new(const TsrLevel *level, const TsrStore *store, ViewListener listener,
                        TsrError *error);
void view_game_free(ViewGame *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewGame, view_game_free)

/* Its parts, which last as long as it does. The last is NULL without a store. */
ViewSteering *view_game_steering(const ViewGame *game);
ViewPlayfield *view_game_playfield(const ViewGame *game);
const ViewStoredLevel *view_game_stored_level(const ViewGame *game);

/* The position on show: the player's, or that of a solution being watched. */
const TsrGame *view_game_shown(const ViewGame *game);
size_t view_game_lit_plates(const ViewGame *game);
/* The player's, whatever is on show. */
const TsrGame *view_game_own(const ViewGame *game);

/* The line under the board, which may be empty. */
const char *view_game_message(const ViewGame *game);
/* Takes away the message, and the hint if there is one. */
void view_game_clear_message(ViewGame *game);

/* ---- Time ---- */

/* While the first is true, call the second for each frame. It returns what the first now would. */
bool view_game_wants_ticks(const ViewGame *game);
bool view_game_tick(ViewGame *game, double now);

/* Ends every slide at once. */
void view_game_finish_slides(ViewGame *game);

/* ---- Moves ---- */

/* A restart needs something to undo too. */
bool view_game_can_undo(const ViewGame *game);
bool view_game_can_redo(const ViewGame *game);

/* Each returns whether there was a move. Stepping through a solution by hand pauses it. */
bool view_game_undo(ViewGame *game);
bool view_game_redo(ViewGame *game);

/* A restart can be redone. A replay is a new attempt, which has seen no hints. */
void view_game_restart(ViewGame *game);
void view_game_replay(ViewGame *game);

/* Takes a new game to where these moves lead, if they can be made. If they win, that is a win. */
void view_game_resume(ViewGame *game, const char *moves, bool hinted);

/* ---- Hints ---- */

/* Starts a job, unless the way is known. A move ends the search, and takes the hint away. */
bool view_game_can_hint(const ViewGame *game);
void view_game_ask_for_hint(ViewGame *game);
ViewHint view_game_hint(const ViewGame *game);

/* "at least 12 moves" while a search knows as much, or NULL. The caller frees it. */
char *view_game_search_progress(const ViewGame *game);
void view_game_stop_searching(ViewGame *game);

/* ---- Watching ---- */

/* Plays a solution back, and leaves the player's own game as it is. `what` reads "the solution". */
void view_game_watch(ViewGame *game, const char *solution, const char *what);
/* The same for the player's best, if the store keeps one. */
void view_game_watch_best(ViewGame *game, TsrMetric best);
bool view_game_is_watching(const ViewGame *game);
void view_game_stop_watching(ViewGame *game);

/* ---- Winning ---- */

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

/* Counts a level whose plates are all lit from the start as won. It does nothing to any other. */
void view_game_claim_win(ViewGame *game);

/* For a front end whose store takes a while to reach. After the first, a winning block slides at
 * once, but its win waits. At VIEW_GAME_WON, record it and then release it, which lets the card
 * show. Give the game nothing but ticks in between. */
void view_game_hold_wins(ViewGame *game);
void view_game_record_win(ViewGame *game);
void view_game_release_win(ViewGame *game, bool is_saved);

#endif
