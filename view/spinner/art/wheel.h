/* The spinner's picture, in either look. All is drawn round the origin. */
#ifndef VIEW_SPINNER_ART_WHEEL_H
#define VIEW_SPINNER_ART_WHEEL_H

#include <glib.h>
#include <tessera/spinner.h>

#include "view/art/canvas.h"

#define VIEW_NO_ENTRY SIZE_MAX

/* A wheel as it was at one moment, so that a winner stays in view after it has been taken out. */
typedef struct ViewWheelFace ViewWheelFace;

ViewWheelFace *view_wheel_face_new(const TsrWheel *wheel);
void view_wheel_face_free(ViewWheelFace *face);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewWheelFace, view_wheel_face_free)

const char *view_wheel_face_label(const ViewWheelFace *face, size_t entry);
uint32_t view_wheel_face_color(const ViewWheelFace *face, size_t entry);

typedef struct {
    const ViewWheelFace *face;
    TsrSpinLook look;
    size_t entry;    /* that is lit or under the pointer; with VIEW_NO_ENTRY all are showing */
    double place;    /* under the pointer */
    bool is_turning; /* until it stops, only `place` changes the picture */
} ViewDial;

void view_draw_dial(ViewCanvas *canvas, const ViewDial *dial, double radius);

/* The two parts of a dial that is a wheel, for a front end that draws the first once and turns the
 * picture. The wheel has `place` on its right, and `winner` may be VIEW_NO_ENTRY. */
double view_wheel_radius(double dial_radius);
void view_draw_wheel(ViewCanvas *canvas, const ViewWheelFace *face, double radius, double place,
                     size_t winner);
ViewBox view_pointer_box(double dial_radius);
void view_draw_pointer(ViewCanvas *canvas, double dial_radius);

#endif
