/* The pointer's way out of a show: a button that is seen only while someone looks for it. */
#ifndef APP_SPINNER_WAY_OUT_H
#define APP_SPINNER_WAY_OUT_H

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(AppWayOut, app_way_out, APP, WAY_OUT, GtkButton)

/* Lays one over the top right corner. It is there while `page` is in full screen. */
void app_way_out_add(GtkOverlay *overlay, GtkWidget *page);

#endif
