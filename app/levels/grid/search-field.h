#ifndef APP_SEARCH_FIELD_H
#define APP_SEARCH_FIELD_H

#include "levels/grid/level-grid.h"
#include "view/levels/grid/my-levels.h"

/* Puts a field that searches My Levels above their grid, and returns it. */
GtkWidget *app_add_search_field(AppLevelGrid *grid, ViewMyLevels *mine);

#endif
