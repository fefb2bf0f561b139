#include "view/levels/select.h"

#include "internal/autoptr.h"
#include "view/host.h"

enum {
    LONGEST_WAIT_SECONDS = 5,
};

struct ViewSelect {
    const TsrStore *store;
    bool is_own;
    ViewListener listener;
    ViewListener grid_listener;
    ViewPages *pages;
    ViewMyLevels *mine;
    ViewLevelGrid *active;
    ViewSelectMode mode;
    bool narrow;
};

static bool wait_briefly(const char *path, double seconds, void *unused)
{
    return seconds < LONGEST_WAIT_SECONDS;
}

TsrStore *view_open_store(const char *folder, TsrError *error)
{
    tsr_set_wait_func(wait_briefly, NULL);
    return tsr_store_open(folder, error);
}

const TsrStore *view_select_store(const ViewSelect *select)
{
    return select->store;
}

const ViewListener *view_select_listener(const ViewSelect *select)
{
    return &select->listener;
}

ViewPages *view_select_pages(const ViewSelect *select)
{
    return select->pages;
}

ViewMyLevels *view_select_my_levels(const ViewSelect *select)
{
    return select->mine;
}

ViewSelectMode view_select_mode(const ViewSelect *select)
{
    return select->mode;
}

bool view_select_is_narrow(const ViewSelect *select)
{
    return select->narrow;
}

ViewLevelGrid *view_select_active_grid(const ViewSelect *select)
{
    return select->active;
}

const TsrLevelEntry *view_select_chosen(const ViewSelect *select)
{
    return view_grid_chosen(select->active);
}

char *view_select_store_name(const ViewSelect *select)
{
    if (select->is_own)
        return NULL;
    g_autofree char *name = g_filename_display_basename(tsr_store_folder(select->store));
    return g_strconcat("Store: ", name, NULL);
}

TsrLevelEntry *view_select_find(const ViewSelect *select, const TsrUuid *level)
{
    char text[TSR_UUID_TEXT_SIZE];
    return tsr_store_find(select->store, tsr_uuid_format(level, text), NULL);
}

bool view_select_can(const ViewSelect *select, ViewLevelAction action)
{
    const TsrLevelEntry *entry = view_select_chosen(select);
    bool arranging = select->mode == VIEW_MODE_ARRANGE;
    if (!entry)
        return false;
    switch (action) {
    case VIEW_LEVEL_PLAY:
        return view_level_is_readable(entry) && view_opening_action(entry) == VIEW_LEVEL_PLAY;
    case VIEW_LEVEL_WATCH_MOVES:
        return tsr_level_entry_solution(entry, TSR_METRIC_MOVES) != NULL;
    case VIEW_LEVEL_WATCH_DISTANCE:
        return tsr_level_entry_solution(entry, TSR_METRIC_DISTANCE) != NULL;
    case VIEW_LEVEL_EDIT:
    case VIEW_LEVEL_RENAME:
    case VIEW_LEVEL_DUPLICATE:
    case VIEW_LEVEL_EXPORT:
        return view_level_is_readable(entry);
    case VIEW_LEVEL_SHIFT:
    case VIEW_LEVEL_TAKE_OFF:
        return arranging && tsr_level_entry_number(entry) > 0;
    case VIEW_LEVEL_TOGGLE:
    case VIEW_LEVEL_MOVE_TO:
        return arranging;
    case VIEW_LEVEL_REMOVE:
        break;
    }
    return true;
}

ViewLevelAction view_opening_action(const TsrLevelEntry *entry)
{
    return tsr_level_entry_state(entry) == TSR_LEVEL_UNFINISHED ? VIEW_LEVEL_EDIT : VIEW_LEVEL_PLAY;
}

ViewLevelAction view_select_main_action(const ViewSelect *select)
{
    const TsrLevelEntry *entry = view_select_chosen(select);
    if (select->mode != VIEW_MODE_ARRANGE)
        return entry ? view_opening_action(entry) : VIEW_LEVEL_PLAY;
    return select->active == view_pages_grid(select->pages) ? VIEW_LEVEL_MOVE_TO
                                                            : VIEW_LEVEL_TOGGLE;
}

static void tell(void *data, unsigned what)
{
    const ViewSelect *select = data;
    const TsrLevelEntry *entry = view_select_chosen(select);
    if (what & VIEW_SELECT_CHOICE && select->is_own && entry && tsr_level_entry_number(entry))
        view_set_number_setting("levels", "number", (int)tsr_level_entry_number(entry));
    view_changed(&select->listener, what);
}

void view_select_enter(ViewSelect *select, ViewLevelGrid *grid)
{
    select->active = grid;
    tell(select, VIEW_SELECT_CHOICE);
}

void view_select_focus(ViewSelect *select, ViewLevelGrid *grid)
{
    select->active = grid;
    tell(select, VIEW_SELECT_CHOICE | VIEW_SELECT_FOCUS);
}

static void refresh_all_but_pages(ViewSelect *select)
{
    if (select->mode != VIEW_MODE_PAGES)
        view_my_levels_reload(select->mine);
    tell(select, VIEW_SELECT_DRAFTS);
}

void view_select_refresh(ViewSelect *select)
{
    view_pages_reload(select->pages);
    refresh_all_but_pages(select);
}

static void lay_out(ViewSelect *select)
{
    /* Of My Levels, by [narrow][arranging]. */
    static const struct {
        size_t columns, rows;
    } shapes[2][2] = {{{4, 4}, {2, 4}}, {{2, 3}, {3, 1}}};
    bool arranging = select->mode == VIEW_MODE_ARRANGE;
    view_pages_set_spare(select->pages, arranging);
    view_grid_set_shape(view_my_levels_grid(select->mine),
                        shapes[select->narrow][arranging].columns,
                        shapes[select->narrow][arranging].rows);
    tell(select, VIEW_SELECT_LAYOUT);
    view_my_levels_refit(select->mine);
}

void view_select_set_narrow(ViewSelect *select, bool narrow)
{
    select->narrow = narrow;
    lay_out(select);
}

void view_select_set_mode(ViewSelect *select, ViewSelectMode mode)
{
    if (mode == select->mode)
        return;
    select->mode = mode;
    if (mode != VIEW_MODE_ARRANGE)
        select->active = mode == VIEW_MODE_PAGES ? view_pages_grid(select->pages)
                                                 : view_my_levels_grid(select->mine);
    lay_out(select);
    view_select_refresh(select);
    tell(select, VIEW_SELECT_FOCUS);
}

void view_select_begin_search(ViewSelect *select)
{
    if (select->mode == VIEW_MODE_PAGES)
        view_select_set_mode(select, VIEW_MODE_MY_LEVELS);
}

static void go_to(ViewSelect *select, TsrUuid level,
                  void (*choose_unlisted)(ViewMyLevels *mine, const TsrUuid *level))
{
    g_autoptr(TsrLevelEntry) entry = view_select_find(select, &level);
    size_t number = entry ? tsr_level_entry_number(entry) : 0;
    if (entry && select->mode != VIEW_MODE_ARRANGE)
        view_select_set_mode(select, number ? VIEW_MODE_PAGES : VIEW_MODE_MY_LEVELS);
    if (number)
        view_pages_reveal(select->pages, number);
    else
        view_pages_reload(select->pages);
    refresh_all_but_pages(select);
    if (number) {
        view_select_focus(select, view_pages_grid(select->pages));
    } else if (entry) {
        choose_unlisted(select->mine, tsr_level_entry_uuid(entry));
        view_select_focus(select, view_my_levels_grid(select->mine));
    }
}

void view_select_reveal(ViewSelect *select, TsrUuid level)
{
    go_to(select, level, view_my_levels_reveal);
}

void view_select_return_to(ViewSelect *select, TsrUuid level)
{
    go_to(select, level, view_my_levels_return_to);
}

void view_select_reveal_page(ViewSelect *select, size_t page)
{
    if (select->mode == VIEW_MODE_MY_LEVELS)
        view_select_set_mode(select, VIEW_MODE_PAGES);
    view_pages_turn_to(select->pages, page);
    view_select_focus(select, view_pages_grid(select->pages));
}

ViewSelect *view_select_new(const TsrStore *store, bool is_own, ViewListener listener)
{
    ViewSelect *select = g_new(ViewSelect, 1);
    *select = (ViewSelect){store, is_own, .grid_listener = {select, tell}};
    select->pages = view_pages_new(store, &select->grid_listener);
    select->mine = view_my_levels_new(store, &select->grid_listener);
    select->active = view_pages_grid(select->pages);
    lay_out(select);
    int number = is_own ? view_number_setting("levels", "number", 1) : 1;
    view_pages_reveal(select->pages, (size_t)MAX(number, 1));
    select->listener = listener;
    return select;
}

void view_select_free(ViewSelect *select)
{
    view_my_levels_free(select->mine);
    view_pages_free(select->pages);
    g_free(select);
}
