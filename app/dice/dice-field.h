/* A field for dice notation, with a menu of common dice. The signal "changed" follows new dice, and
 * "done" follows Enter, Escape or a choice from the menu. */
#ifndef APP_DICE_FIELD_H
#define APP_DICE_FIELD_H

#include <gtk/gtk.h>
#include <stdbool.h>

G_DECLARE_FINAL_TYPE(AppDiceField, app_dice_field, APP, DICE_FIELD, GtkBox)

/* Names the field, and fills it from the setting `key`, which it then keeps up to date. An empty
 * field stands for the dice `otherwise`, or for none if that is "". */
void app_dice_field_set_up(AppDiceField *self, const char *name, const char *key,
                           const char *otherwise);

/* Takes what was typed as the dice. False, with the fault shown, if it can't be read. */
bool app_dice_field_commit(AppDiceField *self);

/* The dice last committed: notation that tsr_dice_new() accepts, or "". */
const char *app_dice_field_notation(AppDiceField *self);

#endif
