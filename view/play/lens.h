/* How much of a board a playfield shows: all of it, until the player zooms in. */
#ifndef VIEW_PLAY_LENS_H
#define VIEW_PLAY_LENS_H

#include "view/board/camera.h"

/* Set `cells`, and resize it before any other call. */
typedef struct {
    ViewBox cells; /* the board, with a margin */
    double width, height;
    double whole_cell; /* the side of a cell when all of them show */
    double cell;
    ViewPoint centre; /* in cells */
} ViewLens;

void view_lens_resize(ViewLens *lens, double width, double height);
ViewCamera view_lens_camera(const ViewLens *lens);

/* Are the cells of the whole board too small for a finger? */
bool view_lens_is_needed(const ViewLens *lens);
bool view_lens_is_zoomed(const ViewLens *lens);

/* None of these lets the board leave the playfield. A zoom keeps the pixel `about` still. */
void view_lens_zoom(ViewLens *lens, double factor, ViewPoint about);
void view_lens_pan(ViewLens *lens, double across, double down);

/* Goes back to the whole board, or else to cells of a finger's size around this one. */
void view_lens_toggle(ViewLens *lens, ViewPoint cell);

/* Pans as little as shows the cell and those next to it. */
void view_lens_reveal(ViewLens *lens, ViewPoint cell);

#endif
