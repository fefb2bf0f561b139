#include "web/levels/grid/grids.h"

#include "view/levels/wording.h"
#include "web/bridge/json.h"
#include "web/levels/grid/pictures.h"
#include "web/levels/session.h"

ViewLevelGrid *web_grid(int which)
{
    return which == WEB_GRID_PAGES ? view_pages_grid(view_select_pages(web_select()))
                                   : view_my_levels_grid(view_select_my_levels(web_select()));
}

static json_t *card_json(const ViewLevelCard *card)
{
    const TsrLevelEntry *entry = card->entry;
    return json_pack(
        "{so ss so so so}", "level", web_uuid(entry ? tsr_level_entry_uuid(entry) : NULL), "state",
        entry ? view_state_wording(tsr_level_entry_state(entry))->key : "", "number",
        web_text(card->number), "name", web_text(card->name), "spoken", web_text(card->spoken));
}

json_t *web_levels_grid_page(int which)
{
    const ViewLevelGrid *grid = web_grid(which);
    const ViewGridPage *page = view_grid_page(grid);
    json_t *cards = json_array();
    for (size_t i = 0; i < page->capacity; i++)
        json_array_append_new(cards, card_json(&page->cards[i]));
    return json_pack("{si si so so sb sb so}", "columns", (int)page->columns, "number",
                     (int)page->page, "title", web_text(page->title), "emptiness",
                     web_store_text(page->emptiness), "hasPrevious", view_grid_can_turn(grid, -1),
                     "hasNext", view_grid_can_turn(grid, 1), "cards", cards);
}

json_t *web_levels_page_heading(void)
{
    const ViewPageHeading *heading = view_pages_heading(view_select_pages(web_select()));
    return json_pack("{so so so sb}", "title", web_text(heading->title), "tally",
                     web_text(heading->tally), "spoken", web_text(heading->spoken), "finished",
                     heading->finished);
}

json_t *web_levels_card_picture(int which, size_t card)
{
    size_t first_slot = which == WEB_GRID_PAGES ? 0 : TSR_STORE_PAGE_SIZE;
    ViewLevelGrid *grid = web_grid(which);
    const char *game = card < TSR_STORE_PAGE_SIZE ? view_grid_page(grid)->cards[card].game : NULL;
    return web_picture(first_slot + card, view_grid_board(grid, card), game);
}

size_t web_levels_chosen_card(int which)
{
    return view_grid_page(web_grid(which))->chosen;
}

int web_levels_active_grid(void)
{
    bool in_pages = view_select_active_grid(web_select()) == web_grid(WEB_GRID_PAGES);
    return in_pages ? WEB_GRID_PAGES : WEB_GRID_MY_LEVELS;
}

void web_levels_enter(int which)
{
    view_select_enter(web_select(), web_grid(which));
}

void web_levels_choose(int which, size_t card)
{
    view_grid_choose(web_grid(which), card);
}

void web_levels_step_across(int which, int step)
{
    view_grid_step_across(web_grid(which), step);
}

void web_levels_step_down(int which, int rows)
{
    view_grid_step_down(web_grid(which), rows);
}

bool web_levels_turn(int which, int pages)
{
    return view_grid_turn(web_grid(which), pages);
}

bool web_levels_read_ahead(void)
{
    return view_my_levels_read_ahead(view_select_my_levels(web_select()));
}

void web_levels_search(const char *text)
{
    view_my_levels_search(view_select_my_levels(web_select()), text);
}

char *web_levels_found(void)
{
    return view_my_levels_found(view_select_my_levels(web_select()));
}
