/* The steps before the draw: the rules, the seal and the room's numbers. It also shows why a
 * receipt fails. */
#ifndef APP_SPINNER_SEALED_STEPS_H
#define APP_SPINNER_SEALED_STEPS_H

#include <adwaita.h>

#include "view/spinner/sealed/session.h"

G_DECLARE_FINAL_TYPE(AppSealedSteps, app_sealed_steps, APP, SEALED_STEPS, AdwBin)

void app_sealed_steps_show(AppSealedSteps *self, const ViewSealedPage *page);
void app_sealed_steps_focus(AppSealedSteps *self, const ViewSealedPage *page);

/* Hands what is filled in to the session, and shows any refusal. */
void app_sealed_steps_go_on(AppSealedSteps *self, ViewSealed *session);

#endif
