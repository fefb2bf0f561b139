/* One label, as large as its space allows. */
#ifndef APP_SPINNER_BANNER_H
#define APP_SPINNER_BANNER_H

#include <gtk/gtk.h>
#include <stdint.h>

G_DECLARE_FINAL_TYPE(AppBanner, app_banner, APP, BANNER, GtkWidget)

void app_banner_show_hint(AppBanner *self, const char *hint);
/* The entry that a spin is passing. */
void app_banner_show_passing(AppBanner *self, const char *label);
void app_banner_show_winner(AppBanner *self, const char *label, uint32_t color);

#endif
