/* For a front end that keeps one picture of all that is over the ground: what to draw again. */
#ifndef VIEW_PLAY_REPAINT_H
#define VIEW_PLAY_REPAINT_H

#include <glib.h>

#include "view/play/playfield.h"

/* The part of `area` that has changed since `*drawn` was noted, which may be empty, and notes it
 * afresh. With NULL there, that is all of it. The caller frees the last note. */
ViewBox view_take_stale_box(GArray **drawn, const ViewPlayfield *field, ViewBox area);

#endif
