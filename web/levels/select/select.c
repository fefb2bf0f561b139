#include "web/levels/select/select.h"

#include "web/levels/session.h"

int web_levels_mode(void)
{
    return (int)view_select_mode(web_select());
}

void web_levels_set_mode(int mode)
{
    view_select_set_mode(web_select(), (ViewSelectMode)mode);
}

void web_levels_begin_search(void)
{
    view_select_begin_search(web_select());
}

void web_levels_fit(bool narrow, bool touch)
{
    view_pages_set_touch(view_select_pages(web_select()), touch);
    view_select_set_narrow(web_select(), narrow);
}

bool web_levels_can(int action)
{
    return view_select_can(web_select(), (ViewLevelAction)action);
}

int web_levels_main_action(void)
{
    return (int)view_select_main_action(web_select());
}

void web_levels_refresh(void)
{
    view_select_refresh(web_select());
}
