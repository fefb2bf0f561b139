#include "view/spinner/session.h"

#include "internal/autoptr.h"
#include "view/host.h"
#include "view/spinner/state.h"
#include "view/spinner/wording.h"

ViewSpinner *view_spinner_new(ViewListener listener, ViewSavedWheels *saved, const char *seed)
{
    ViewSpinner *spinner = g_new(ViewSpinner, 1);
    *spinner = (ViewSpinner){
        listener,
        .options = view_spinner_options_recall(),
        .raffle = view_raffle_resume(seed),
        .saved = saved,
        .entries = view_entries_recall(),
        .has_unread_edit = true,
    };
    view_spinner_take_edits(spinner);
    spinner->news = 0;
    return spinner;
}

void view_spinner_free(ViewSpinner *spinner)
{
    if (!spinner)
        return;
    view_raffle_free(spinner->raffle);
    view_stage_clear(&spinner->stage);
    view_entries_clear(&spinner->entries);
    tsr_wheel_free(spinner->edited);
    view_whole_list_free(spinner->displaced);
    g_free(spinner);
}

const ViewStage *view_spinner_stage(const ViewSpinner *spinner)
{
    return &spinner->stage;
}

const ViewRaffle *view_spinner_raffle(const ViewSpinner *spinner)
{
    return spinner->raffle;
}

const ViewEntries *view_spinner_entries(const ViewSpinner *spinner)
{
    return &spinner->entries;
}

void view_spinner_follow_focus(ViewSpinner *spinner, ViewSpinnerFocus focus)
{
    spinner->focus = focus;
    ViewBanner *banner = &spinner->stage.banner;
    if (banner->kind == VIEW_BANNER_PROMPT &&
        !g_str_equal(banner->text, view_spinner_prompt(spinner))) {
        banner->text = view_spinner_prompt(spinner);
        spinner->news |= VIEW_SPINNER_BANNER;
    }
    if (spinner->keeps_winner && focus != VIEW_SPINNER_IN_ENTRIES) {
        view_spinner_take_edits(spinner);
        spinner->keeps_winner = false;
    }
    view_spinner_tell(spinner, 0);
}

void view_spinner_set_touch(ViewSpinner *spinner, bool by_touch)
{
    spinner->by_touch = by_touch;
    view_spinner_follow_focus(spinner, spinner->focus);
}

ViewSpinnerOptions view_spinner_options(const ViewSpinner *spinner)
{
    return spinner->options;
}

void view_spinner_set_options(ViewSpinner *spinner, ViewSpinnerOptions options)
{
    TsrSpinLook look = spinner->options.look;
    if (view_spinner_is_spinning(spinner))
        options.look = look;
    spinner->options = view_spinner_options_remember(options);
    if (options.look != look)
        view_spinner_reset_stage(spinner);
    view_spinner_tell(spinner, VIEW_SPINNER_OPTIONS);
}

void view_spinner_switch_look(ViewSpinner *spinner)
{
    ViewSpinnerOptions options = spinner->options;
    options.look = options.look == TSR_SPIN_LIGHT ? TSR_SPIN_WHEEL : TSR_SPIN_LIGHT;
    view_spinner_set_options(spinner, options);
}

/* ---- Spinning ---- */

bool view_spinner_is_spinning(const ViewSpinner *spinner)
{
    return spinner->stage.spin != NULL;
}

static TsrSpin *plan_spin(ViewSpinner *spinner, TsrError *error)
{
    ViewSpinStyle style = {spinner->options.look, (unsigned)spinner->options.laps,
                           spinner->options.speed / 100.0};
    size_t winner = 0;
    if (!view_raffle_draw(spinner->raffle, &winner, error))
        return NULL;
    return view_raffle_plan_spin(spinner->raffle, winner, style, error);
}

static void refuse_spin(ViewSpinner *spinner, const TsrError *error)
{
    view_spinner_tell(spinner, 0);
    if (error->code != TSR_ERROR_EXHAUSTED) {
        view_alert(&spinner->listener, "Could Not Spin", error);
        return;
    }
    view_announce(&spinner->listener, "%s", view_spinner_prompt(spinner));
    bool can_put_back = tsr_wheel_count(view_spinner_wheel(spinner)) > 0 &&
                        view_raffle_out(spinner->raffle)->len > 0;
    view_spinner_tell(spinner, can_put_back ? VIEW_SPINNER_SHOW_OUT : VIEW_SPINNER_SHOW_ENTRIES);
}

void view_spinner_spin(ViewSpinner *spinner)
{
    if (view_spinner_is_spinning(spinner))
        return;
    view_spinner_take_edits(spinner);
    view_spinner_tell(spinner, VIEW_SPINNER_FOCUS_SPIN);
    view_spinner_reset_stage(spinner);
    TsrError error;
    TsrSpin *spin = plan_spin(spinner, &error);
    if (!spin) {
        refuse_spin(spinner, &error);
        return;
    }
    g_clear_pointer(&spinner->displaced, view_whole_list_free);
    view_stage_play(&spinner->stage, spin);
    view_spinner_tell(spinner, VIEW_SPINNER_OFFER_UNDO);
    if (view_motion_is_reduced())
        view_spinner_land(spinner, false);
}

void view_spinner_show_all(ViewSpinner *spinner)
{
    if (!view_spinner_is_spinning(spinner))
        view_spinner_reset_stage(spinner);
    view_spinner_tell(spinner, 0);
}

bool view_spinner_tick(ViewSpinner *spinner, double now)
{
    if (!view_spinner_is_spinning(spinner))
        return false;
    ViewDial before = spinner->stage.dial;
    if (!view_stage_advance(&spinner->stage, now))
        view_spinner_land(spinner, false);
    else if (spinner->stage.dial.entry != before.entry)
        view_spinner_tell(spinner, VIEW_SPINNER_DIAL | VIEW_SPINNER_BANNER);
    else if (spinner->stage.dial.place != before.place)
        view_spinner_tell(spinner, VIEW_SPINNER_DIAL);
    return view_spinner_is_spinning(spinner);
}

void view_spinner_settle(ViewSpinner *spinner)
{
    view_spinner_cut_spin_short(spinner);
    view_spinner_read_edits(spinner);
}

bool view_spinner_can_toggle_out(const ViewSpinner *spinner)
{
    return spinner->winner != VIEW_NO_ENTRY;
}

static bool winner_is_out(const ViewSpinner *spinner)
{
    return view_spinner_can_toggle_out(spinner) &&
           tsr_wheel_is_out(view_spinner_wheel(spinner), spinner->winner);
}

const char *view_spinner_toggle_label(const ViewSpinner *spinner)
{
    return winner_is_out(spinner) ? "Put Back" : "Take Out";
}

void view_spinner_toggle_out(ViewSpinner *spinner)
{
    if (!view_spinner_can_toggle_out(spinner))
        return;
    bool out = !winner_is_out(spinner);
    view_raffle_set_out(spinner->raffle, spinner->winner, out);
    view_spinner_tell(spinner, VIEW_SPINNER_RAFFLE);
    view_announce(&spinner->listener, "%s: %s", out ? "Taken out" : "Put back",
                  spinner->stage.banner.text);
}

static void show_put_back(ViewSpinner *spinner, const char *label)
{
    spinner->news |= VIEW_SPINNER_RAFFLE;
    view_spinner_show_all(spinner);
    view_announce(&spinner->listener, "Put back: %s", label);
}

void view_spinner_put_back(ViewSpinner *spinner, unsigned index)
{
    const GPtrArray *out = view_raffle_out(spinner->raffle);
    if (index >= out->len)
        return;
    g_autofree char *label = g_strdup(out->pdata[index]);
    view_raffle_put_back(spinner->raffle, index);
    show_put_back(spinner, label);
}

void view_spinner_put_all_back(ViewSpinner *spinner)
{
    view_raffle_reset_out(spinner->raffle, NULL);
    show_put_back(spinner, "all");
}

void view_spinner_clear_history(ViewSpinner *spinner)
{
    view_raffle_forget_history(spinner->raffle);
    view_spinner_tell(spinner, VIEW_SPINNER_RAFFLE);
}
