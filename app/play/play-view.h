/* One level being played, with its own bar on top. It records wins in the store.
 * gtk_widget_grab_focus() puts the focus on the board.
 *
 * Signals, in which the view may be destroyed:
 *   "leave" ()                         the player wants the list of levels
 *   "continue" (const TsrUuid *next)   ... or the next level that can be played
 *   "edit" (const TsrUuid *level)      ... or this level in the editor, or a new one for NULL */
#ifndef APP_PLAY_VIEW_H
#define APP_PLAY_VIEW_H

#include <adwaita.h>
#include <tessera/store.h>

/* Rows for a page's table of AppShortcut. */
/* clang-format off */
#define APP_PLAY_SHORTCUTS \
    {NULL, "Playing a Level"}, \
    {"Left Right Up Down", "Slide the chosen block"}, \
    {"w a s d", "Slide it, with the left hand"}, \
    {"space", "Choose the next block"}, \
    {"<Shift>space", "Choose the previous block"}, \
    {"<Shift>Left <Shift>Right", "Choose the block in that direction"}, \
    {"z <Control>z", "Undo"}, \
    {"y <Control><Shift>z", "Redo"}, \
    {"r", "Restart"}, \
    {"h", "Hint"}, \
    {"Escape", "Back to the levels"}
/* clang-format on */

#define APP_TYPE_PLAY_VIEW (app_play_view_get_type())
G_DECLARE_FINAL_TYPE(AppPlayView, app_play_view, APP, PLAY_VIEW, AdwBin)

/* Copies the level, which must be finished. The store must outlive the view. */
AppPlayView *app_play_view_new(const TsrStore *store, const TsrLevel *level);

/* Plays back the player's best solution, if one is kept. Call it once the view is in a window. */
void app_play_view_watch_best(AppPlayView *self, TsrMetric best);

#endif
