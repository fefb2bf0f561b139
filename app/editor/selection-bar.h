/* What can be done with the selection, and a hint. It shows only the buttons that apply. */
#ifndef APP_SELECTION_BAR_H
#define APP_SELECTION_BAR_H

#include <gtk/gtk.h>

#include "view/editor/session.h"

#define APP_TYPE_SELECTION_BAR (app_selection_bar_get_type())
G_DECLARE_FINAL_TYPE(AppSelectionBar, app_selection_bar, APP, SELECTION_BAR, GtkBox)

void app_selection_bar_show(AppSelectionBar *self, const ViewEditor *editor);

#endif
