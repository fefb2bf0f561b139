/* What a show says round the dial: the wheel's title, how many are left, and who has won. */
#ifndef VIEW_SPINNER_ART_CAPTION_H
#define VIEW_SPINNER_ART_CAPTION_H

#include <glib.h>

#include "view/art/canvas.h"

/* A text may be NULL or empty. */
typedef struct {
    char *title;
    char *left;
    char **winners; /* oldest first */
    size_t count;
} ViewCaption;

/* The title, over how many are left. */
void view_draw_heading(ViewCanvas *canvas, const ViewCaption *caption, double width, double height);

/* Numbered, in columns. The earliest give way before the type gets too small for a room. */
void view_draw_winners(ViewCanvas *canvas, const ViewCaption *caption, double width, double height);

/* What a screen reader calls each, which is "" if it is blank. The caller frees it. */
char *view_heading_name(const ViewCaption *caption);
char *view_winners_name(const ViewCaption *caption);

#endif
