/* A raffle that is drawn: the stage, and beside it the facts that people compare. */
#ifndef APP_SPINNER_SEALED_OUTCOME_H
#define APP_SPINNER_SEALED_OUTCOME_H

#include <adwaita.h>

#include "view/spinner/sealed/session.h"

G_DECLARE_FINAL_TYPE(AppSealedOutcome, app_sealed_outcome, APP, SEALED_OUTCOME, AdwBin)

/* Once, before any other call. The session must outlive the widget. */
void app_sealed_outcome_attach(AppSealedOutcome *self, ViewSealed *session);

/* Follows the session's flags. */
void app_sealed_outcome_show(AppSealedOutcome *self, unsigned what);
/* Empties what was typed about the last receipt. */
void app_sealed_outcome_clear_fields(AppSealedOutcome *self);
/* A show has only the stage and its buttons. */
void app_sealed_outcome_fit(AppSealedOutcome *self, bool is_narrow, bool is_show);

void app_sealed_outcome_focus(AppSealedOutcome *self);
void app_sealed_outcome_focus_search(AppSealedOutcome *self);

/* Does what the main button says. */
void app_sealed_outcome_go_on(AppSealedOutcome *self);

#endif
