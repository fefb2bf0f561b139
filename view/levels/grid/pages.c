#include "view/levels/grid/pages.h"

#include "view/levels/changes.h"
#include "view/levels/wording.h"

struct ViewPages {
    const TsrStore *store;
    ViewLevelGrid *grid;
    TsrLevelList *list;
    ViewPageHeading heading;
    bool spare;
    bool touch;
};

size_t view_pages_last(const ViewPages *pages)
{
    return pages->list ? tsr_level_list_page_count(pages->list) : 0;
}

static const char *explain_emptiness(const ViewPages *pages)
{
    if (pages->spare && pages->touch)
        return "Drag a level here, or choose one in My Levels and tap Add to Page.";
    if (pages->spare)
        return "Drag a level here, or choose one in My Levels and press Enter.";
    if (view_pages_last(pages) > 0)
        return "This page has no levels.";
    return "No level is on a page yet. Design one or import some, then place them with Arrange.";
}

static void show_page(void *owner, size_t page)
{
    ViewPages *pages = owner;
    TsrLevelList *old = pages->list;
    pages->list = tsr_store_list_page(pages->store, page, NULL);
    size_t used = view_pages_last(pages);
    size_t last = CLAMP(used + pages->spare, 1, TSR_STORE_MAX_PAGES);
    if (page > last) {
        page = last;
        tsr_level_list_free(pages->list);
        pages->list = tsr_store_list_page(pages->store, page, NULL);
    }
    g_autofree char *title = pages->spare && page > used ? g_strdup_printf("New page %zu", page)
                                                         : view_spell_page(page, MAX(used, 1));
    view_page_heading_clear(&pages->heading);
    pages->heading = view_page_heading(pages->list, page, title);
    view_grid_fill(pages->grid, &(ViewGridContent){
                                    .list = pages->list,
                                    .numbered = true,
                                    .page = page,
                                    .page_count = last,
                                    .title = title,
                                    .if_empty = explain_emptiness(pages),
                                });
    tsr_level_list_free(old);
}

ViewPages *view_pages_new(const TsrStore *store, const ViewListener *listener)
{
    ViewPages *pages = g_new0(ViewPages, 1);
    pages->store = store;
    pages->grid = view_grid_new(store, listener, VIEW_SELECT_PAGES, show_page, pages);
    return pages;
}

void view_pages_free(ViewPages *pages)
{
    view_grid_free(pages->grid);
    tsr_level_list_free(pages->list);
    view_page_heading_clear(&pages->heading);
    g_free(pages);
}

ViewLevelGrid *view_pages_grid(const ViewPages *pages)
{
    return pages->grid;
}

const ViewPageHeading *view_pages_heading(const ViewPages *pages)
{
    return &pages->heading;
}

const char *view_pages_title(const ViewPages *pages)
{
    return tsr_level_list_page_title(pages->list, view_grid_page(pages->grid)->page);
}

void view_pages_set_spare(ViewPages *pages, bool spare)
{
    pages->spare = spare;
}

void view_pages_set_touch(ViewPages *pages, bool touch)
{
    pages->touch = touch;
}

void view_pages_reload(ViewPages *pages)
{
    show_page(pages, view_grid_page(pages->grid)->page);
}

void view_pages_reveal(ViewPages *pages, size_t number)
{
    show_page(pages, tsr_store_page_of(number));
    view_grid_choose(pages->grid, tsr_store_place_of(number) - 1);
}

void view_pages_turn_to(ViewPages *pages, size_t page)
{
    show_page(pages, page);
}

const char *view_pages_problem(const ViewPages *pages)
{
    return pages->list ? tsr_level_list_problem(pages->list) : NULL;
}
