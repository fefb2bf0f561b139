/* The store's numbered pages. Showing one reads only that page's files. */
#ifndef APP_PAGE_GRID_H
#define APP_PAGE_GRID_H

#include "levels/level-grid.h"
#include "levels/open-store.h"

#define APP_TYPE_PAGE_GRID (app_page_grid_get_type())
G_DECLARE_FINAL_TYPE(AppPageGrid, app_page_grid, APP, PAGE_GRID, AppLevelGrid)

void app_page_grid_set_store(AppPageGrid *self, AppOpenStore *store);

/* With `spare`, there is an empty page after the last, to move levels to. */
void app_page_grid_set_spare_page(AppPageGrid *self, bool spare);

void app_page_grid_reload(AppPageGrid *self);

/* Turns to a level, and chooses it. */
void app_page_grid_reveal(AppPageGrid *self, size_t number);

/* Why the order of the levels can't be read, or NULL. */
const char *app_page_grid_problem(AppPageGrid *self);

/* The page, and the place on it, of a level number. Both count from 1. */
size_t app_page_of_level(size_t number);
size_t app_place_of_level(size_t number);

#endif
