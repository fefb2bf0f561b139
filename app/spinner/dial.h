/* The spinner itself, in either look. */
#ifndef APP_SPINNER_DIAL_H
#define APP_SPINNER_DIAL_H

#include "spinner/face.h"

G_DECLARE_FINAL_TYPE(AppDial, app_dial, APP, DIAL, GtkWidget)

/* The face is borrowed until the next call. */
void app_dial_set_face(AppDial *self, const AppFace *face, TsrSpinLook look);

/* Shows a moment of a spin: the entry that is lit, and the place under the pointer. With
 * APP_NO_ENTRY all are showing. */
void app_dial_show(AppDial *self, size_t entry, double place, bool at_rest);

#endif
