/* A picture of a wheel as it was at one moment, so that a winner stays in view after it has been
 * taken out. */
#ifndef APP_SPINNER_FACE_H
#define APP_SPINNER_FACE_H

#include <gtk/gtk.h>
#include <tessera/spinner.h>

#define APP_NO_ENTRY SIZE_MAX

typedef struct AppFace AppFace;

AppFace *app_face_new(const TsrWheel *wheel);
void app_face_free(AppFace *face);

const char *app_face_label(const AppFace *face, size_t entry);
uint32_t app_face_color(const AppFace *face, size_t entry);

/* Each draws round the origin, within `radius`. */

/* The grey plate of the running light, with one entry lit, or all for APP_NO_ENTRY. */
void app_face_draw_lights(const AppFace *face, cairo_t *cr, PangoContext *pango, double radius,
                          size_t lit);
/* The turning part of the wheel, with `place` on the right. `winner` may be APP_NO_ENTRY. */
void app_face_draw_wheel(const AppFace *face, cairo_t *cr, PangoContext *pango, double radius,
                         double place, size_t winner);

#endif
