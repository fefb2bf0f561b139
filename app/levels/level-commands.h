/* The "level." actions, for the level that is chosen in an AppSelectView: play, watch-moves,
 * watch-distance, edit, rename, duplicate and export. */
#ifndef APP_LEVEL_COMMANDS_H
#define APP_LEVEL_COMMANDS_H

#include "levels/select-view.h"

/* Adds the actions and their keys to the view's class. */
void app_level_commands_install(GtkWidgetClass *class);

/* Turns on those that suit the chosen level. */
void app_level_commands_update(AppSelectView *view);

#endif
