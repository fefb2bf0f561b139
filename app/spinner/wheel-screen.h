/* The spinner's first screen: the stage, its buttons and the side panel. */
#ifndef APP_SPINNER_WHEEL_SCREEN_H
#define APP_SPINNER_WHEEL_SCREEN_H

#include "view/spinner/session.h"
#include "widgets/page.h"

G_DECLARE_FINAL_TYPE(AppWheelScreen, app_wheel_screen, APP, WHEEL_SCREEN, AppPage)

/* It lasts as long as the screen. */
ViewSpinner *app_wheel_screen_session(AppWheelScreen *self);

#endif
