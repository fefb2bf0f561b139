/* Drawing once with Cairo what is then shown many times. */
#ifndef APP_TEXTURE_H
#define APP_TEXTURE_H

#include <gtk/gtk.h>

/* A clear picture of this many pixels, to draw on. */
cairo_t *app_texture_begin(int width, int height);

/* Destroys `cr`, and returns what was drawn. The caller frees it. */
GdkTexture *app_texture_end(cairo_t *cr);

#endif
