/* The one game on show, in play or in a playtest. Its listener has the channel "game". */
#ifndef WEB_PLAY_GAME_H
#define WEB_PLAY_GAME_H

#include "view/play/game.h"
#include "web/bridge/bridge.h"

/* The level must be finished. With a store, wins are held, and the attempt is remembered. `won`,
 * unless it is NULL, is called at VIEW_GAME_WON. The game lasts until web_game_close(). */
ViewGame *web_game_open(const TsrLevel *level, const TsrStore *store, void (*won)(ViewGame *game));
ViewGame *web_game(void);
WEB_EXPORT void web_game_close(void);

WEB_EXPORT WEB_JSON(Controls) web_game_controls(void);

WEB_EXPORT void web_game_undo(void);
WEB_EXPORT void web_game_redo(void);
WEB_EXPORT void web_game_restart(void);
WEB_EXPORT void web_game_replay(void);
WEB_EXPORT void web_game_ask_for_hint(void);
WEB_EXPORT void web_game_stop_searching(void);
WEB_EXPORT void web_game_stop_watching(void);

/* Whether VIEW_GAME_WON calls for the other two. */
WEB_EXPORT bool web_game_holds_wins(void);
WEB_EXPORT void web_game_record_win(void);
WEB_EXPORT void web_game_release_win(bool is_saved);

#endif
