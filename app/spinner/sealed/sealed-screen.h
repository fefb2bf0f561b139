#ifndef APP_SPINNER_SEALED_SCREEN_H
#define APP_SPINNER_SEALED_SCREEN_H

#include "spinner/cover.h"

G_DECLARE_FINAL_TYPE(AppSealedScreen, app_sealed_screen, APP, SEALED_SCREEN, AppCover)

/* Asks for a receipt, and opens on what it shows. */
void app_sealed_screen_check_receipt(AppSealedScreen *self);

#endif
