/* A field for dice notation, with a menu of common dice. The signal "done" follows Enter, Escape or
 * a choice from the menu. */
#ifndef APP_DICE_FIELD_H
#define APP_DICE_FIELD_H

#include <gtk/gtk.h>

#include "view/dice/dice-choice.h"

G_DECLARE_FINAL_TYPE(AppDiceField, app_dice_field, APP, DICE_FIELD, GtkBox)

/* Names the field, and has it edit `choice`, which is borrowed. */
void app_dice_field_set_up(AppDiceField *self, const char *name, ViewDiceChoice *choice);

/* Takes what was typed as the dice. False, with the fault shown, if it can't be read. */
bool app_dice_field_commit(AppDiceField *self);

#endif
