/* The editor's tools and colours, on one row or on two. It has the signal "changed". */
#ifndef APP_PALETTE_H
#define APP_PALETTE_H

#include <gtk/gtk.h>
#include <tessera/editor.h>

#define APP_TYPE_PALETTE (app_palette_get_type())
G_DECLARE_FINAL_TYPE(AppPalette, app_palette, APP, PALETTE, GtkWidget)

TsrTool app_palette_tool(AppPalette *self);
int app_palette_color(AppPalette *self);

/* For the keyboard: each also tells a screen reader what was chosen. */
void app_palette_choose_tool(AppPalette *self, TsrTool tool);
void app_palette_step_color(AppPalette *self, int step);

#endif
