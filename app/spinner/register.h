/* The register: a check for each person, which marks them absent at once. */
#ifndef APP_SPINNER_REGISTER_H
#define APP_SPINNER_REGISTER_H

#include "spinner/wheel-screen.h"

G_DECLARE_FINAL_TYPE(AppRegister, app_register, APP, REGISTER, GtkBox)

/* In a dialog. */
void app_register_open(AppWheelScreen *screen);

#endif
