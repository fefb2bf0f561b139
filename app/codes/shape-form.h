/* The elements, slots and options of a shape, with the size of its space as they are typed. */
#ifndef APP_CODES_SHAPE_FORM_H
#define APP_CODES_SHAPE_FORM_H

#include <adwaita.h>

#include "codes/shape-spec.h"

#define APP_TYPE_SHAPE_FORM (app_shape_form_get_type())
G_DECLARE_FINAL_TYPE(AppShapeForm, app_shape_form, APP, SHAPE_FORM, AdwBin)

/* The caller frees the result. */
AppShapeSpec *app_shape_form_read(AppShapeForm *self);

/* The pattern and the space in words. NULL for a faulty shape, and while one is being checked. */
const char *app_shape_form_summary(AppShapeForm *self);
bool app_shape_form_has_fault(AppShapeForm *self);

/* Takes the elements from a file that has one to a line. */
void app_shape_form_open_file(AppShapeForm *self, GFile *file);

#endif
