/* The side panel: the entries, the history and who is out. Its signal "focus-lost" says that the
 * tab or row which had the focus has gone. */
#ifndef APP_SPINNER_PANEL_H
#define APP_SPINNER_PANEL_H

#include "spinner/list/entries.h"

G_DECLARE_FINAL_TYPE(AppPanel, app_panel, APP, PANEL, AdwBin)

/* Each lasts as long as the panel. */
ViewSavedWheels *app_panel_saved_wheels(AppPanel *self);
AppEntries *app_panel_entries(AppPanel *self);
/* For toasts, while the panel covers the stage. */
GtkWidget *app_panel_tabs(AppPanel *self);

/* Follows the session's flags. The session is borrowed from then on. */
void app_panel_show(AppPanel *self, ViewSpinner *session, unsigned what);

/* "entries", "history" or "out". */
void app_panel_show_tab(AppPanel *self, const char *name);

#endif
