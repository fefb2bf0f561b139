/* The editor's modes: draw, rectangle, fill and select. */
#ifndef APP_MODES_H
#define APP_MODES_H

#include <gtk/gtk.h>

#include "view/editor/brush.h"

#define APP_TYPE_MODES (app_modes_get_type())
G_DECLARE_FINAL_TYPE(AppModes, app_modes, APP, MODES, GtkBox)

/* Call it once, before the modes are shown. The brush must outlive them. */
void app_modes_attach(AppModes *self, ViewBrush *brush);

void app_modes_show_choice(AppModes *self);

#endif
