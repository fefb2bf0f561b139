/* The table that dice land on. Enter activates the action "dice.throw". */
#ifndef APP_DICE_TABLE_H
#define APP_DICE_TABLE_H

#include <gtk/gtk.h>

#include "view/dice/dice-session.h"

G_DECLARE_FINAL_TYPE(AppDiceTable, app_dice_table, APP, DICE_TABLE, GtkWidget)

/* The session is borrowed. */
void app_dice_table_set_up(AppDiceTable *self, ViewDiceSession *session);

/* Shows the session's new scene, and ticks the session until that has landed. */
void app_dice_table_follow_scene(AppDiceTable *self);

#endif
