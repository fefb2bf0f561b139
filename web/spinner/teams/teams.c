#include "web/spinner/teams/teams.h"

#include "view/spinner/teams/art.h"
#include "view/spinner/teams/session.h"
#include "view/spinner/teams/wording.h"
#include "web/bridge/canvas.h"
#include "web/bridge/json.h"
#include "web/bridge/messages.h"
#include "web/spinner/session.h"

static ViewTeams *session;
static ViewTeamsLayout layout;

/* The page hears later, and must not draw other teams by the old layout meanwhile. */
static void follow(void *channel, unsigned what)
{
    if (what & VIEW_TEAMS_SPLIT)
        layout.count = 0;
    web_listener("teams").changed(channel, what);
}

void web_teams_refresh(void)
{
    if (!session) {
        ViewListener listener = web_listener("teams");
        listener.changed = follow;
        session = view_teams_new(listener, NULL);
    }
    view_teams_refresh(session, web_spinner());
}

void web_teams_announce(void)
{
    view_teams_announce(session);
}

json_t *web_teams_page(void)
{
    const ViewTeamsPage *page = view_teams_page(session);
    return json_pack("{sb ss ss ss ss ss sb si si ss}", "hasTeams", page->split.teams != NULL,
                     "placeholder", page->placeholder, "heading", page->heading, "summary",
                     page->summary, "absence", page->absence, "reading", page->reading, "isBySize",
                     page->is_by_size, "number", page->number, "most", page->most, "numberName",
                     page->number_name);
}

void web_teams_shuffle(void)
{
    view_teams_shuffle(session);
}

void web_teams_set_by_size(bool is_by_size)
{
    view_teams_set_by_size(session, is_by_size);
}

void web_teams_set_number(int number)
{
    view_teams_set_number(session, number);
}

char *web_teams_text(void)
{
    ViewSplit split = view_teams_page(session)->split;
    return split.teams ? view_teams_text(split) : NULL;
}

const char *web_teams_copied(void)
{
    return VIEW_TEAMS_COPIED;
}

double web_teams_lay_out(double width, double height)
{
    ViewSplit split = view_teams_page(session)->split;
    if (split.teams)
        layout = view_teams_lay_out(web_canvas(), split, width, height);
    return split.teams ? layout.height : height;
}

void web_teams_draw(double top, double height)
{
    view_draw_teams(web_canvas(), view_teams_page(session)->split, &layout, top, height);
}
