/* A layer of confetti, which keeps its own time. */
#ifndef APP_SPINNER_CONFETTI_H
#define APP_SPINNER_CONFETTI_H

#include <gtk/gtk.h>

#include "view/spinner/art/confetti.h"

G_DECLARE_FINAL_TYPE(AppConfetti, app_confetti, APP, CONFETTI, GtkWidget)

void app_confetti_aim(AppConfetti *self, ViewBox dial);
void app_confetti_throw(AppConfetti *self, unsigned seed);

#endif
