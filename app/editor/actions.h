/* The editor's actions by name, and their keys. */
#ifndef APP_EDITOR_ACTIONS_H
#define APP_EDITOR_ACTIONS_H

#include <gtk/gtk.h>

#include "view/editor/session.h"

/* "editor.undo", or NULL for an action that the window doesn't have. */
const char *app_editor_action_name(ViewEditorAction action);

/* Gives a class all the actions and keys but "editor.back", which is its own to install. */
void app_editor_install_actions(GtkWidgetClass *class, ViewEditor *(*editor_of)(GtkWidget *));

void app_editor_enable_actions(GtkWidget *widget, const ViewEditor *editor);

#endif
