/* The elements, slots and options of a shape, with the size of its space as they are typed. */
#ifndef APP_CODES_SHAPE_FORM_H
#define APP_CODES_SHAPE_FORM_H

#include <adwaita.h>

#include "view/codes/shape-form.h"

#define APP_TYPE_SHAPE_FORM (app_shape_form_get_type())
G_DECLARE_FINAL_TYPE(AppShapeForm, app_shape_form, APP, SHAPE_FORM, AdwBin)

ViewShapeForm *app_shape_form_session(AppShapeForm *self);

#endif
