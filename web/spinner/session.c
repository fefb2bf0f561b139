#include "web/spinner/session.h"

#include "view/spinner/wording.h"
#include "web/bridge/json.h"
#include "web/bridge/messages.h"
#include "web/spinner/stage.h"

static ViewSavedWheels *saved;
static ViewSpinner *spinner;

ViewSpinner *web_spinner(void)
{
    return spinner;
}

ViewSavedWheels *web_saved_wheels(void)
{
    return saved;
}

void web_spinner_start(void)
{
    saved = view_saved_wheels_new(web_listener("saved"));
    spinner = view_spinner_new(web_listener("spinner"), saved, NULL);
    web_lend_stage(WEB_STAGE_SPINNER, view_spinner_stage(spinner));
}

void web_spinner_spin(void)
{
    view_spinner_spin(spinner);
}

void web_spinner_show_all(void)
{
    view_spinner_show_all(spinner);
}

bool web_spinner_tick(double now)
{
    return view_spinner_tick(spinner, now);
}

static json_t *text_question(ViewQuestion question, const char *label, const char *value)
{
    return json_pack("{so ss ss}", "dialog", web_question(&question), "label", label, "value",
                     value);
}

json_t *web_spinner_several_question(void)
{
    return text_question(view_several_question(), VIEW_SEVERAL_FIELD, VIEW_SEVERAL_TEXT);
}

char *web_spinner_draw_several(const char *count)
{
    return view_spinner_draw_several(spinner, count);
}

json_t *web_spinner_range_question(void)
{
    return text_question(view_range_question(), VIEW_RANGE_FIELD, VIEW_RANGE_TEXT);
}

char *web_spinner_open_range(const char *range)
{
    return view_spinner_open_range(spinner, range);
}

void web_spinner_spin_next(void)
{
    view_spinner_spin_next(spinner);
}

bool web_spinner_stop(void)
{
    return view_spinner_stop(spinner);
}

void web_spinner_settle(void)
{
    view_spinner_settle(spinner);
}

void web_spinner_follow_focus(int focus)
{
    view_spinner_follow_focus(spinner, (ViewSpinnerFocus)focus);
}

void web_spinner_set_touch(bool by_touch)
{
    view_spinner_set_touch(spinner, by_touch);
}

json_t *web_spinner_options(void)
{
    ViewSpinnerOptions options = view_spinner_options(spinner);
    return json_pack("{si sb sb si si}", "look", options.look, "takesWinnersOut",
                     options.takes_winners_out, "once", options.once, "laps", options.laps, "speed",
                     options.speed);
}

void web_spinner_set_options(int look, bool takes_winners_out, bool once, int laps, int speed)
{
    view_spinner_set_options(
        spinner, (ViewSpinnerOptions){(TsrSpinLook)look, takes_winners_out, laps, speed, once});
}

void web_spinner_switch_look(void)
{
    view_spinner_switch_look(spinner);
}

bool web_spinner_panel_is_open(void)
{
    return view_spinner_panel_is_open();
}

void web_spinner_remember_panel(bool is_open)
{
    view_spinner_remember_panel(is_open);
}
