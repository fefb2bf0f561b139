/* The "level." actions, for the chosen level. To play, watch or edit it they activate the "levels."
 * action of the same name. */
#ifndef APP_LEVEL_COMMANDS_H
#define APP_LEVEL_COMMANDS_H

#include <gtk/gtk.h>

#include "view/levels/select.h"

void app_level_commands_bind_keys(GtkWidgetClass *class);

/* Gives `owner` the actions. The result lasts as long as it does. The session is borrowed. */
GActionMap *app_level_commands_attach(GtkWidget *owner, ViewSelect *select);

#endif
