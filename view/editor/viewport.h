/* Which part of the editor's endless grid is in sight. It widens as the board grows, until the user
 * zooms or pans. Points are in pixels from its top left. */
#ifndef VIEW_EDITOR_VIEWPORT_H
#define VIEW_EDITOR_VIEWPORT_H

#include "view/board/camera.h"

typedef struct ViewViewport ViewViewport;

/* Starts with these cells in sight. */
ViewViewport *view_viewport_new(TsrBounds cells);
void view_viewport_free(ViewViewport *viewport);

void view_viewport_resize(ViewViewport *viewport, double width, double height);
ViewPoint view_viewport_centre(const ViewViewport *viewport);
ViewCamera view_viewport_camera(const ViewViewport *viewport);

/* The cell in sight that is nearest to the point. */
TsrCell view_viewport_cell_at(const ViewViewport *viewport, ViewPoint point);
/* The cell itself if it is in sight, or else the one in the middle. */
TsrCell view_viewport_cell_in_sight(const ViewViewport *viewport, TsrCell cell);

/* The point stays over the same place on the board. */
void view_viewport_zoom(ViewViewport *viewport, double factor, ViewPoint point);
void view_viewport_pan(ViewViewport *viewport, double across, double down);

/* These three glide, unless motion is reduced. */
void view_viewport_fit(ViewViewport *viewport, TsrBounds cells);
/* Keeps room round a board that has changed. The grid stays put for as long as it can, so that the
 * next stroke lands where it was aimed. */
void view_viewport_follow(ViewViewport *viewport, TsrBounds board);
/* Brings the cell into sight. False if it was already. */
bool view_viewport_reveal(ViewViewport *viewport, TsrCell cell);

/* While it glides, tick it and draw again for each frame. The tick is false once it has arrived. */
bool view_viewport_is_gliding(const ViewViewport *viewport);
bool view_viewport_tick(ViewViewport *viewport, double now);

#endif
