/* The menu of saved wheels, and the dialogs that save and remove one. "chosen" gives the name of
 * the wheel to open, or NULL for the classic one. */
#ifndef APP_SPINNER_SAVED_WHEELS_H
#define APP_SPINNER_SAVED_WHEELS_H

#include <adwaita.h>
#include <tessera/spinner.h>

G_DECLARE_FINAL_TYPE(AppSavedWheels, app_saved_wheels, APP, SAVED_WHEELS, AdwBin)

/* The name of the wheel that was last opened or saved, or "". It is remembered between runs. */
const char *app_saved_wheels_name(AppSavedWheels *self);
void app_saved_wheels_set_name(AppSavedWheels *self, const char *name);

/* Asks for a name, and saves the wheel under it. Takes over the wheel. */
void app_saved_wheels_save(AppSavedWheels *self, TsrWheel *wheel);

#endif
