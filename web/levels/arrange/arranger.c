#include "web/levels/arrange/arranger.h"

#include "view/levels/arranger.h"
#include "web/bridge/json.h"
#include "web/levels/session.h"

static ViewArranger *arranger(void)
{
    static ViewArranger *made;
    if (!made)
        made = view_arranger_new(web_select());
    return made;
}

bool web_levels_move(const char *level, size_t page, size_t place)
{
    return view_arranger_move(arranger(), web_uuid_of(level), page, place);
}

void web_levels_shift_place(int places)
{
    view_arranger_shift_place(arranger(), places);
}

void web_levels_shift_page(int pages)
{
    view_arranger_shift_page(arranger(), pages);
}

void web_levels_toggle(bool stay)
{
    view_arranger_toggle(arranger(), stay ? view_select_active_grid(web_select()) : NULL);
}

const char *web_levels_toggle_label(void)
{
    return view_arranger_toggle_label(arranger());
}

json_t *web_levels_move_question(const char *name)
{
    size_t page = 0;
    size_t place = 0;
    view_arranger_suggest(arranger(), &page, &place);
    ViewQuestion question = view_move_question(name);
    return json_pack("{so si si}", "question", web_question(&question), "page", (int)page, "place",
                     (int)place);
}

void web_levels_remove(void)
{
    view_arranger_remove(arranger());
}

void web_levels_restore(const char *level)
{
    view_arranger_restore(arranger(), web_uuid_of(level));
}

json_t *web_levels_shown_page(void)
{
    const ViewPages *pages = view_select_pages(web_select());
    return json_pack("{si si so sb sb}", "page", (int)view_grid_page(view_pages_grid(pages))->page,
                     "last", (int)view_pages_last(pages), "title",
                     web_text(view_pages_title(pages)), "canTitle",
                     view_arranger_can_title_page(arranger()), "canMove",
                     view_arranger_can_move_page(arranger()));
}

json_t *web_levels_title_page_question(void)
{
    ViewQuestion question = view_title_page_question();
    return web_question(&question);
}

void web_levels_title_page(size_t page, const char *title)
{
    view_arranger_title_page(arranger(), page, title);
}

json_t *web_levels_move_page_question(void)
{
    ViewQuestion question = view_move_page_question();
    return web_question(&question);
}

void web_levels_move_page(size_t page, size_t to)
{
    view_arranger_move_page(arranger(), page, to);
}

void web_levels_slide_page(int pages)
{
    view_arranger_slide_page(arranger(), pages);
}

bool web_levels_can_undo(void)
{
    return view_arranger_can_undo(arranger());
}

void web_levels_undo(void)
{
    view_arranger_undo(arranger());
}

const char *web_levels_undo_offer(void)
{
    return view_arranger_undo_offer(arranger());
}

bool web_levels_allows_drags(void)
{
    return view_arranger_allows_drags(arranger());
}

bool web_levels_drop_on_card(const char *level, size_t card)
{
    return view_arranger_drop_on_card(arranger(), web_uuid_of(level), card);
}

bool web_levels_drop_on_arrow(const char *level, int arrow)
{
    return view_arranger_drop_on_arrow(arranger(), web_uuid_of(level), arrow);
}

void web_levels_reach_arrow(int arrow, double now)
{
    view_arranger_reach_arrow(arranger(), arrow, now);
}

void web_levels_leave_arrow(void)
{
    view_arranger_leave_arrow(arranger());
}

bool web_levels_tick_arrow(double now)
{
    return view_arranger_tick(arranger(), now);
}
