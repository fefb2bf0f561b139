/* The levels that are on no page, in a grid, and the search among them. A job reads them. */
#ifndef VIEW_LEVELS_GRID_MY_LEVELS_H
#define VIEW_LEVELS_GRID_MY_LEVELS_H

#include "view/levels/grid/grid.h"

typedef struct ViewMyLevels ViewMyLevels;

/* Both are borrowed. Nothing is read until the first reload. */
ViewMyLevels *view_my_levels_new(const TsrStore *store, const ViewListener *listener);
void view_my_levels_free(ViewMyLevels *mine);

ViewLevelGrid *view_my_levels_grid(const ViewMyLevels *mine);

/* Fills the grid again after a change of its shape, keeping the chosen level in view. */
void view_my_levels_refit(ViewMyLevels *mine);

void view_my_levels_reload(ViewMyLevels *mine);

/* For a front end that waits for its jobs: reads a few more files, so that a reload finds little
 * left to do. True while there are more. */
bool view_my_levels_read_ahead(ViewMyLevels *mine);

/* Blank text ends the search. */
void view_my_levels_search(ViewMyLevels *mine, const char *text);

/* "3 found", to announce to someone who is typing. The caller frees it. */
char *view_my_levels_found(const ViewMyLevels *mine);

/* Ends any search, and chooses this level once it has been read. */
void view_my_levels_reveal(ViewMyLevels *mine, const TsrUuid *level);

/* The same, but a search that finds the level goes on. */
void view_my_levels_return_to(ViewMyLevels *mine, const TsrUuid *level);

#endif
