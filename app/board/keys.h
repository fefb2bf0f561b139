/* Keys and the focus, for the game and the editor. */
#ifndef APP_KEYS_H
#define APP_KEYS_H

#include <gtk/gtk.h>
#include <tessera/puzzle.h>

typedef struct {
    const char *keys; /* as GtkShortcutTrigger spells them: "z|<Control>z" */
    const char *action;
} AppBinding;

/* The list ends in {NULL}. */
void app_bind_keys(GtkWidgetClass *class, const AppBinding *bindings);

/* Gives the view the focus if the button that had it has just been disabled or hidden. */
void app_keep_focus(GtkWidget *view);

/* The `focus` method for an AdwBin with a `grab_focus` of its own. GTK's would use that for Tab
 * too, and so skip every control that comes before the board. */
gboolean app_focus_bin_child(GtkWidget *bin, GtkDirectionType direction);

/* Whether the key is an arrow key, and which. */
bool app_key_direction(guint key, TsrDirection *direction);

/* Whether the key event is W, A, S or D, with or without Shift, and which way that points. */
bool app_letter_direction(GdkEvent *event, TsrDirection *direction);

#endif
