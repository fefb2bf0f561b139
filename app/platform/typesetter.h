/* The canvas's text, in Pango. */
#ifndef APP_TYPESETTER_H
#define APP_TYPESETTER_H

#include <gtk/gtk.h>

#include "view/art/canvas.h"

/* A layout for each typeface, made when it is first needed. */
typedef struct {
    GtkWidget *widget; /* whose type is the usual one, or NULL */
    PangoLayout *layouts[VIEW_TYPE_ENGRAVED + 1];
} AppTypesetter;

/* The result is borrowed until the next call. Setting the same text again costs nothing. */
PangoLayout *app_typeset(AppTypesetter *typesetter, const char *text, ViewType type);

/* The usual size of an em, in pixels. */
double app_typesetter_size(const AppTypesetter *typesetter);

void app_typesetter_clear(AppTypesetter *typesetter);

#endif
