/* What the room watches: the dial and its banner. It gives a session its frames, and has the
 * signal "pressed" for a click or a tap. */
#ifndef APP_SPINNER_STAGE_H
#define APP_SPINNER_STAGE_H

#include <gtk/gtk.h>

#include "view/spinner/news.h"
#include "view/spinner/stage.h"

G_DECLARE_FINAL_TYPE(AppSpinStage, app_spin_stage, APP, SPIN_STAGE, GtkWidget)

/* Called at each frame from the start of a spin, until it returns false. */
typedef bool (*AppTickFunc)(void *session, double now);

/* The stage, which must be showing a wheel, is borrowed until the next call. NULL takes it back. */
void app_spin_stage_attach(AppSpinStage *self, const ViewStage *stage, AppTickFunc tick,
                           void *session);

/* Follows the session's flags for the dial, the banner and the caption, and any new spin. */
void app_spin_stage_show(AppSpinStage *self, unsigned what);

/* A show has the caption too, and leaves no room for buttons. */
void app_spin_stage_set_show(AppSpinStage *self, bool is_show);

#endif
