/* A game's playfield as a widget. It draws the game, keeps its time, and passes on the pointer and
 * the keys that steer. */
#ifndef APP_PLAYFIELD_H
#define APP_PLAYFIELD_H

#include "board/surface.h"
#include "view/play/game.h"

#define APP_TYPE_PLAYFIELD (app_playfield_get_type())
G_DECLARE_FINAL_TYPE(AppPlayfield, app_playfield, APP, PLAYFIELD, AppSurface)

/* Call it once, before the widget is shown. The game must outlive the widget. */
void app_playfield_set_game(AppPlayfield *self, ViewGame *game);

/* For when the game says VIEW_GAME_PLAYFIELD. */
void app_playfield_refresh(AppPlayfield *self);

#endif
