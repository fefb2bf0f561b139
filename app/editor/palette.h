/* The editor's tools and colours, on one row or on two. */
#ifndef APP_PALETTE_H
#define APP_PALETTE_H

#include <gtk/gtk.h>

#include "view/editor/brush.h"

#define APP_TYPE_PALETTE (app_palette_get_type())
G_DECLARE_FINAL_TYPE(AppPalette, app_palette, APP, PALETTE, GtkWidget)

/* Call it once, before the palette is shown. The brush must outlive the palette. */
void app_palette_attach(AppPalette *self, ViewBrush *brush);

void app_palette_show_choice(AppPalette *self);

#endif
