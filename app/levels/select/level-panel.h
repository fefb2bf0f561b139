/* The chosen level in full, with buttons for the "level." actions of the view round it. */
#ifndef APP_LEVEL_PANEL_H
#define APP_LEVEL_PANEL_H

#include <gtk/gtk.h>

#include "view/levels/chosen.h"

#define APP_TYPE_LEVEL_PANEL (app_level_panel_get_type())
G_DECLARE_FINAL_TYPE(AppLevelPanel, app_level_panel, APP, LEVEL_PANEL, GtkBox)

void app_level_panel_show(AppLevelPanel *self, const ViewLevelDetails *details);

/* A compact panel goes under the grid, and has no picture. */
void app_level_panel_set_compact(AppLevelPanel *self, bool compact);

#endif
