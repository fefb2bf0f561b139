/* How far a report or cards have got, with a Stop button. It is visible only meanwhile. */
#ifndef APP_CODES_SAVING_BAR_H
#define APP_CODES_SAVING_BAR_H

#include <adwaita.h>

#include "view/codes/series/saving.h"

#define APP_TYPE_SAVING_BAR (app_saving_bar_get_type())
G_DECLARE_FINAL_TYPE(AppSavingBar, app_saving_bar, APP, SAVING_BAR, AdwBin)

/* Call it once, before the rest. `series` is borrowed. */
void app_saving_bar_set_series(AppSavingBar *self, const ViewSeriesSession *series);
ViewSeriesSaving *app_saving_bar_session(AppSavingBar *self);

#endif
