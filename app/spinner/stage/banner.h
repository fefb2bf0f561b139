/* The words under the dial. */
#ifndef APP_SPINNER_BANNER_H
#define APP_SPINNER_BANNER_H

#include <gtk/gtk.h>

#include "view/spinner/art/banner.h"

G_DECLARE_FINAL_TYPE(AppBanner, app_banner, APP, BANNER, GtkWidget)

/* What it shows is borrowed until the next call. */
void app_banner_show(AppBanner *self, const ViewBanner *shown);

#endif
