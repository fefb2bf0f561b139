/* The boards that thumbnails show. Each is copied, so that it can be drawn in a later frame. */
#ifndef WEB_LEVELS_GRID_PICTURES_H
#define WEB_LEVELS_GRID_PICTURES_H

#include <tessera/store.h>

#include "web/bridge/bridge.h"

/* There is a slot for each card of the two grids, and then this one. */
#define WEB_PANEL_SLOT (2 * (size_t)TSR_STORE_PAGE_SIZE)

/* Puts a board or another game, or neither, in a slot, and gives the Picture of types.ts. */
json_t *web_picture(size_t slot, const TsrBoard *board, const char *game);

WEB_EXPORT void web_levels_draw_picture(size_t slot, int width, int height);

#endif
