/* The store's numbered pages, in a grid. Showing one reads only that page's files. */
#ifndef VIEW_LEVELS_GRID_PAGES_H
#define VIEW_LEVELS_GRID_PAGES_H

#include "view/levels/grid/grid.h"
#include "view/levels/grid/heading.h"

typedef struct ViewPages ViewPages;

/* Both are borrowed. */
ViewPages *view_pages_new(const TsrStore *store, const ViewListener *listener);
void view_pages_free(ViewPages *pages);

ViewLevelGrid *view_pages_grid(const ViewPages *pages);

/* Of the page that shows. It lasts until the grid next tells of new cards. */
const ViewPageHeading *view_pages_heading(const ViewPages *pages);

/* The title of the page that shows, as the store has it, or "". */
const char *view_pages_title(const ViewPages *pages);

/* The highest page that has a level, or 0. */
size_t view_pages_last(const ViewPages *pages);

/* With `spare`, there is an empty page after the last, to move levels to. Reload afterwards. */
void view_pages_set_spare(ViewPages *pages, bool spare);

/* With `touch`, directions name no key. Reload afterwards. */
void view_pages_set_touch(ViewPages *pages, bool touch);

void view_pages_reload(ViewPages *pages);

/* Turns to a level, and chooses it. */
void view_pages_reveal(ViewPages *pages, size_t number);

/* Turns to a page, where the chosen level stays chosen if it is there. */
void view_pages_turn_to(ViewPages *pages, size_t page);

/* Why the order of the levels can't be read, or NULL. */
const char *view_pages_problem(const ViewPages *pages);

#endif
