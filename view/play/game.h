/* The session of one level in play: moves, hints, solutions to watch, and the win. Its steering
 * takes the pointer and the keys, and its playfield says what to draw. */
#ifndef VIEW_PLAY_GAME_H
#define VIEW_PLAY_GAME_H

#include "view/listener.h"
#include "view/play/hints.h"
#include "view/play/steering.h"
#include "view/play/stored-level.h"
#include "view/play/winning.h"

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

/* What the level teaches, or "". Keep room for it under the board, so that nothing moves as it
 * comes and goes. The second announces it: call that once the game is on the screen. */
const char *view_game_lesson(const ViewGame *game);
void view_game_announce_lesson(const ViewGame *game);

/* The line under the board, which may be empty. It is the lesson while there is no other news. */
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

#endif
