/* The two grids of level select. Each call is that of view/levels/grid/, for a WebGrid. */
#ifndef WEB_LEVELS_GRID_GRIDS_H
#define WEB_LEVELS_GRID_GRIDS_H

#include "view/levels/grid/grid.h"
#include "web/bridge/bridge.h"

typedef enum {
    WEB_GRID_PAGES,
    WEB_GRID_MY_LEVELS,
} WebGrid;

ViewLevelGrid *web_grid(int which);

WEB_EXPORT WEB_JSON(GridPage) web_levels_grid_page(int which);
WEB_EXPORT WEB_JSON(PageHeading) web_levels_page_heading(void);
WEB_EXPORT WEB_JSON(Picture) web_levels_card_picture(int which, size_t card);
WEB_EXPORT size_t web_levels_chosen_card(int which);

WEB_EXPORT int web_levels_active_grid(void);
WEB_EXPORT void web_levels_enter(int which);

WEB_EXPORT void web_levels_choose(int which, size_t card);
WEB_EXPORT void web_levels_step_across(int which, int step);
WEB_EXPORT void web_levels_step_down(int which, int rows);
WEB_EXPORT bool web_levels_turn(int which, int pages);

WEB_EXPORT bool web_levels_read_ahead(void);
WEB_EXPORT void web_levels_search(const char *text);
WEB_EXPORT char *web_levels_found(void);

#endif
