/* The level that is open in the editor. Its listener has the channel "editor". */
#ifndef WEB_EDITOR_SESSION_H
#define WEB_EDITOR_SESSION_H

#include "view/editor/session.h"
#include "web/bridge/bridge.h"

/* `level` is a UUID, or NULL for a new level. False after an alert. Every other call of this folder
 * belongs between these two. */
WEB_EXPORT bool web_editor_open(const char *level);
WEB_EXPORT void web_editor_close(void);

ViewEditor *web_editor(void);

WEB_EXPORT WEB_JSON(Level) web_editor_level(void);
WEB_EXPORT WEB_JSON(Verdict) web_editor_verdict(void);
/* For VIEW_EDITOR_TAKE_BEST and the actions after it. */
WEB_EXPORT WEB_JSON(Offer) web_editor_offer(int action);

/* As those of view/editor/session.h. */
WEB_EXPORT void web_editor_set_shown(bool shown);
WEB_EXPORT bool web_editor_tick(double now);
WEB_EXPORT void web_editor_keep_draft(void);
WEB_EXPORT const char *web_editor_hint(void);
WEB_EXPORT bool web_editor_can(int action);
WEB_EXPORT void web_editor_do(int action);
WEB_EXPORT bool web_editor_may_leave(void);
WEB_EXPORT void web_editor_end_playtest(void);

/* The first opens the game of web/play/game.h for a playtest. Call the second once it is shown. */
WEB_EXPORT void web_editor_open_game(void);
WEB_EXPORT void web_editor_start_game(void);

#endif
