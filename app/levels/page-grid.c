#include "levels/page-grid.h"

struct _AppPageGrid {
    AppLevelGrid parent;
    AppOpenStore *store;
    TsrLevelList *list;
    bool spare;
};

G_DEFINE_FINAL_TYPE(AppPageGrid, app_page_grid, APP_TYPE_LEVEL_GRID)

size_t app_page_of_level(size_t number)
{
    return (number - 1) / TSR_STORE_PAGE_SIZE + 1;
}

size_t app_place_of_level(size_t number)
{
    return (number - 1) % TSR_STORE_PAGE_SIZE + 1;
}

static size_t used_pages(const TsrLevelList *list)
{
    return list ? tsr_level_list_page_count(list) : 0;
}

static const char *explain_emptiness(AppPageGrid *self)
{
    if (self->spare)
        return "Drag a level here, or choose one in My Levels and press Enter.";
    if (used_pages(self->list) > 0)
        return "This page has no levels.";
    return "No level is on a page yet. Design one or import some, then place them with Arrange.";
}

static void show_page(AppLevelGrid *grid, size_t page)
{
    AppPageGrid *self = APP_PAGE_GRID(grid);
    const TsrStore *store = app_open_store_get(self->store);
    TsrLevelList *old = self->list;
    self->list = tsr_store_list_page(store, page, NULL);
    size_t used = used_pages(self->list);
    size_t last = CLAMP(used + self->spare, 1, TSR_STORE_MAX_PAGES);
    if (page > last) {
        page = last;
        tsr_level_list_free(self->list);
        self->list = tsr_store_list_page(store, page, NULL);
    }
    g_autofree char *title = self->spare && page > used
                                 ? g_strdup_printf("New page %zu", page)
                                 : g_strdup_printf("Page %zu of %zu", page, MAX(used, 1));
    app_level_grid_fill(grid, &(AppGridPage){
                                  .store = store,
                                  .list = self->list,
                                  .first_number = (page - 1) * TSR_STORE_PAGE_SIZE + 1,
                                  .page = page,
                                  .page_count = last,
                                  .title = title,
                                  .if_empty = explain_emptiness(self),
                              });
    tsr_level_list_free(old);
}

void app_page_grid_set_store(AppPageGrid *self, AppOpenStore *store)
{
    g_set_object(&self->store, store);
}

void app_page_grid_set_spare_page(AppPageGrid *self, bool spare)
{
    self->spare = spare;
}

void app_page_grid_reload(AppPageGrid *self)
{
    show_page(APP_LEVEL_GRID(self), app_level_grid_page(APP_LEVEL_GRID(self)));
}

void app_page_grid_reveal(AppPageGrid *self, size_t number)
{
    show_page(APP_LEVEL_GRID(self), app_page_of_level(number));
    app_level_grid_choose(APP_LEVEL_GRID(self), app_place_of_level(number) - 1);
}

const char *app_page_grid_problem(AppPageGrid *self)
{
    return self->list ? tsr_level_list_problem(self->list) : NULL;
}

static void finalize(GObject *object)
{
    AppPageGrid *self = APP_PAGE_GRID(object);
    tsr_level_list_free(self->list);
    g_clear_object(&self->store);
    G_OBJECT_CLASS(app_page_grid_parent_class)->finalize(object);
}

static void app_page_grid_class_init(AppPageGridClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    APP_LEVEL_GRID_CLASS(class)->show_page = show_page;
}

static void app_page_grid_init(AppPageGrid *self)
{
    app_level_grid_name_turns(APP_LEVEL_GRID(self), "Previous Page", "Next Page");
}
