/* The table that dice land on. A click or Enter activates the action "dice.throw", and the signal
 * "landed" follows the last die of a throw. */
#ifndef APP_DICE_TABLE_H
#define APP_DICE_TABLE_H

#include <gtk/gtk.h>

#include "dice/die-art.h"

G_DECLARE_FINAL_TYPE(AppDiceTable, app_dice_table, APP, DICE_TABLE, GtkWidget)

/* Clears the table, and lets the dice of a scene land on it. What the scene points to is borrowed
 * until the next call. With NULL the table stays empty. */
void app_dice_table_show(AppDiceTable *self, const DiceScene *scene);

bool app_dice_table_is_landing(AppDiceTable *self);

#endif
