/* A run as it happens: its counts, its graph and its codes. It has the actions run.stop, run.copy
 * and run.export, and emits "ended". */
#ifndef APP_CODES_RUN_VIEW_H
#define APP_CODES_RUN_VIEW_H

#include <adwaita.h>

#include "view/codes/run.h"

#define APP_TYPE_RUN_VIEW (app_run_view_get_type())
G_DECLARE_FINAL_TYPE(AppRunView, app_run_view, APP, RUN_VIEW, AdwBin)

ViewCodeRun *app_run_view_session(AppRunView *self);

/* Whether it has the page to itself, and whether it shows a Back button. */
void app_run_view_set_alone(AppRunView *self, bool alone, bool has_way_back);

/* Only while it shows its Back button. */
void app_run_view_take_focus(AppRunView *self);

#endif
