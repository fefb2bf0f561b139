/* A list of turns, newest first: the history, or those who are out or absent. */
#ifndef APP_SPINNER_RESULTS_H
#define APP_SPINNER_RESULTS_H

#include <adwaita.h>

#include "view/spinner/turns.h"

G_DECLARE_FINAL_TYPE(AppResults, app_results, APP, RESULTS, AdwBin)

void app_results_show_history(AppResults *self, const ViewSpinner *session);

/* Each row has a button that gives its label to the action panel.bring-back. */
void app_results_show_out(AppResults *self, const ViewSpinner *session);

#endif
