#include "web/dice/counter.h"

#include "view/dice/odds-session.h"
#include "view/host.h"
#include "web/bridge/canvas.h"
#include "web/bridge/json.h"
#include "web/bridge/messages.h"

/* The page asks for everything else when it needs it. */
static void pass_on_answer(void *channel, unsigned what)
{
    if (what & VIEW_ODDS_ANSWERED)
        web_listener(channel).changed(channel, what);
}

static ViewOddsSession *session(void)
{
    static ViewOddsSession *odds;
    if (!odds) {
        view_set_host(NULL); /* the settings are the page's */
        ViewListener listener = web_listener("odds");
        listener.changed = pass_on_answer;
        odds = view_odds_session_new(listener);
        view_odds_session_set_in_view(odds, true);
    }
    return odds;
}

void web_dice_count(const char *notation)
{
    view_odds_session_set_dice(session(), notation);
}

void web_dice_compare(const char *notation, bool asked)
{
    /* Dice that are chosen out of view are not announced. */
    view_odds_session_set_in_view(session(), asked);
    view_dice_choice_borrow(view_odds_session_choice(session()), notation, NULL);
    view_odds_session_set_in_view(session(), true);
}

json_t *web_dice_findings(const char *tally)
{
    ViewOddsSession *odds = session();
    view_odds_session_forget_throws(odds);
    g_auto(GStrv) totals = g_strsplit(tally, " ", -1);
    for (char **total = totals; *total; total++)
        view_odds_session_add_throw(odds, g_ascii_strtoll(*total, NULL, 10));
    ViewOddsChart chart = view_odds_session_chart(odds);
    return json_pack("{so so so}", "summary", web_taken_text(view_odds_session_summary(odds)),
                     "comparison", web_taken_text(view_odds_session_comparison(odds)),
                     "description", web_taken_text(view_odds_chart_description(&chart)));
}

void web_dice_draw_chart(double width, double height)
{
    ViewOddsChart chart = view_odds_session_chart(session());
    view_draw_odds_chart(web_canvas(), &chart, width, height);
}
