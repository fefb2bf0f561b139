/* What the room watches: the dial and its banner. It gives the session its frames. */
#ifndef APP_SPINNER_STAGE_H
#define APP_SPINNER_STAGE_H

#include <gtk/gtk.h>

#include "view/spinner/session.h"

G_DECLARE_FINAL_TYPE(AppSpinStage, app_spin_stage, APP, SPIN_STAGE, GtkWidget)

/* Follows the session's flags. The session is borrowed from then on. */
void app_spin_stage_show(AppSpinStage *self, ViewSpinner *session, unsigned what);

#endif
