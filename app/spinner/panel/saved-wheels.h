/* The menu of saved wheels, and the dialogs that save and remove one. "chosen" gives the name of
 * the wheel to open, or NULL for the classic one. */
#ifndef APP_SPINNER_SAVED_WHEELS_H
#define APP_SPINNER_SAVED_WHEELS_H

#include <adwaita.h>

#include "view/spinner/saved/saved-wheels.h"

G_DECLARE_FINAL_TYPE(AppSavedWheels, app_saved_wheels, APP, SAVED_WHEELS, AdwBin)

/* It lasts as long as the widget. */
ViewSavedWheels *app_saved_wheels_session(AppSavedWheels *self);

#endif
