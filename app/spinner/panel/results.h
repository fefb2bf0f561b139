/* A list of labels, newest first: the history, or those that are taken out. */
#ifndef APP_SPINNER_RESULTS_H
#define APP_SPINNER_RESULTS_H

#include <adwaita.h>
#include <stdbool.h>

G_DECLARE_FINAL_TYPE(AppResults, app_results, APP, RESULTS, AdwBin)

/* `labels` are oldest first. Each row has a number or, with `put_back`, a button that gives its
 * index to the action spinner.put-back. */
void app_results_show(AppResults *self, const GPtrArray *labels, bool put_back);

#endif
