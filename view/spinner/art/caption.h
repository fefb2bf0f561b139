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

#endif
