/* The session of level select, for one store: its numbered pages, My Levels, and the level that is
 * chosen. Its listener is told the flags of changes.h. */
#ifndef VIEW_LEVELS_SELECT_H
#define VIEW_LEVELS_SELECT_H

#include "view/levels/changes.h"
#include "view/levels/grid/my-levels.h"
#include "view/levels/grid/pages.h"

typedef struct ViewSelect ViewSelect;

typedef enum {
    VIEW_MODE_PAGES,
    VIEW_MODE_MY_LEVELS,
    VIEW_MODE_ARRANGE, /* both at once */
} ViewSelectMode;

/* What can be done with the chosen level. */
typedef enum {
    VIEW_LEVEL_PLAY,
    VIEW_LEVEL_WATCH_MOVES,
    VIEW_LEVEL_WATCH_DISTANCE,
    VIEW_LEVEL_EDIT,
    VIEW_LEVEL_RENAME,
    VIEW_LEVEL_DUPLICATE,
    VIEW_LEVEL_EXPORT,
    VIEW_LEVEL_REMOVE,
    VIEW_LEVEL_SHIFT,
    VIEW_LEVEL_TAKE_OFF,
    VIEW_LEVEL_TOGGLE,
    VIEW_LEVEL_MOVE_TO,
} ViewLevelAction;

/* As tsr_store_open(). A screen can't be drawn while its thread waits for a lock, so from now on
 * this thread gives up after a few seconds, and says why. */
TsrStore *view_open_store(const char *folder, TsrError *error);

/* The store is borrowed. In the user's own, the chosen level is remembered between runs. The
 * listener is not called before this returns. Refresh the session whenever it comes into view. */
ViewSelect *view_select_new(const TsrStore *store, bool is_own, ViewListener listener);
void view_select_free(ViewSelect *select);

const TsrStore *view_select_store(const ViewSelect *select);
const ViewListener *view_select_listener(const ViewSelect *select);
ViewPages *view_select_pages(const ViewSelect *select);
ViewMyLevels *view_select_my_levels(const ViewSelect *select);

/* "Store: class 4", or NULL for the user's own. The caller frees it. */
char *view_select_store_name(const ViewSelect *select);

ViewSelectMode view_select_mode(const ViewSelect *select);
void view_select_set_mode(ViewSelect *select, ViewSelectMode mode);

/* Shows My Levels, unless it is showing, for a search. */
void view_select_begin_search(ViewSelect *select);

bool view_select_is_narrow(const ViewSelect *select);
void view_select_set_narrow(ViewSelect *select, bool narrow);

/* The grid whose chosen level the actions apply to. The user may turn to the other, or be sent
 * there. */
ViewLevelGrid *view_select_active_grid(const ViewSelect *select);
void view_select_enter(ViewSelect *select, ViewLevelGrid *grid);
void view_select_focus(ViewSelect *select, ViewLevelGrid *grid);

/* NULL if there is none. It lasts until the next change. */
const TsrLevelEntry *view_select_chosen(const ViewSelect *select);

bool view_select_can(const ViewSelect *select, ViewLevelAction action);

/* What Enter or a double click does, if it can be done. */
ViewLevelAction view_select_main_action(const ViewSelect *select);

/* How a level opens: to be played or, if it is unfinished, to be edited. */
ViewLevelAction view_opening_action(const TsrLevelEntry *entry);

/* Reads again what is showing. */
void view_select_refresh(ViewSelect *select);

/* Refreshes, goes to wherever the level is, and chooses it. */
void view_select_reveal(ViewSelect *select, TsrUuid level);

/* The same, but a search that finds the level goes on. */
void view_select_return_to(ViewSelect *select, TsrUuid level);

/* Turns to a page, and moves the focus there. */
void view_select_reveal_page(ViewSelect *select, size_t page);

/* NULL if the store has no such level. The caller frees the result. */
TsrLevelEntry *view_select_find(const ViewSelect *select, const TsrUuid *level);

#endif
