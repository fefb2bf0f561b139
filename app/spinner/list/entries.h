/* The list, as text or as a table, with the remarks on it and the choices of how it is read. */
#ifndef APP_SPINNER_ENTRIES_H
#define APP_SPINNER_ENTRIES_H

#include <adwaita.h>

#include "view/spinner/session.h"

G_DECLARE_FINAL_TYPE(AppEntries, app_entries, APP, ENTRIES, AdwBin)

/* Follows the session's flags. The session is borrowed from then on. */
void app_entries_show(AppEntries *self, ViewSpinner *session, unsigned what);

void app_entries_focus(AppEntries *self);

#endif
