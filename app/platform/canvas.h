/* The canvas, in Cairo and Pango. */
#ifndef APP_CANVAS_H
#define APP_CANVAS_H

#include <gtk/gtk.h>

#include "view/art/canvas.h"

/* For a widget's snapshot: a canvas in the widget's style, which draws within `area`. */
ViewCanvas *app_canvas_new(GtkWidget *widget, GtkSnapshot *snapshot, ViewBox area);

/* The same over the whole widget. */
ViewCanvas *app_canvas_new_whole(GtkWidget *widget, GtkSnapshot *snapshot);

/* A clear picture of this many pixels, for drawing once what is then shown many times. */
ViewCanvas *app_canvas_new_picture(GtkWidget *widget, int width, int height);

/* Frees a canvas from app_canvas_new_picture, and returns what was drawn. The caller frees it. */
GdkTexture *app_canvas_take_picture(ViewCanvas *canvas);

/* A canvas that takes over `cr`. With no widget, it has the light style and needs no display. */
ViewCanvas *app_canvas_new_for_cairo(GtkWidget *widget, cairo_t *cr);

void app_canvas_free(ViewCanvas *canvas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewCanvas, app_canvas_free)

#endif
