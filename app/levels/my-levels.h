/* The levels that are on no page, under a search field. They are read on another thread. */
#ifndef APP_MY_LEVELS_H
#define APP_MY_LEVELS_H

#include "levels/level-grid.h"
#include "levels/open-store.h"

#define APP_TYPE_MY_LEVELS (app_my_levels_get_type())
G_DECLARE_FINAL_TYPE(AppMyLevels, app_my_levels, APP, MY_LEVELS, AppLevelGrid)

void app_my_levels_set_store(AppMyLevels *self, AppOpenStore *store);

/* As app_level_grid_set_shape(), keeping the chosen level in view. */
void app_my_levels_set_shape(AppMyLevels *self, int columns, int rows, bool small);

void app_my_levels_reload(AppMyLevels *self);

/* Ends any search, and chooses this level once it has been read. */
void app_my_levels_reveal(AppMyLevels *self, const TsrUuid *uuid);

void app_my_levels_focus_search(AppMyLevels *self);

#endif
