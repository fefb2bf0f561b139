/* The dialogs whose answers go straight to the spinner's session. */
#ifndef APP_SPINNER_QUESTIONS_H
#define APP_SPINNER_QUESTIONS_H

#include "spinner/wheel-screen.h"

void app_ask_new_round(AppWheelScreen *screen);
void app_ask_several_winners(AppWheelScreen *screen);
void app_ask_range(AppWheelScreen *screen);

#endif
