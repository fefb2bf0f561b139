#include "view/spinner/session.h"

#include "view/sound/sound.h"
#include "view/spinner/state.h"

static void follow_saving(void *spinner)
{
    view_spinner_move_record(spinner);
    view_spinner_tell(spinner, 0);
}

ViewSpinner *view_spinner_new(ViewListener listener, ViewSavedWheels *saved, const char *seed)
{
    ViewSpinner *spinner = g_new(ViewSpinner, 1);
    *spinner = (ViewSpinner){
        .listener = {.data = listener.data, .alert = listener.alert},
        .options = view_spinner_options_recall(),
        .raffle = view_raffle_new(tsr_wheel_new(), seed),
        .saved = saved,
        .entries = view_entries_recall(),
        .has_unread_edit = true,
    };
    view_saved_wheels_follow(saved, follow_saving, spinner);
    view_spinner_open_record(spinner);
    view_spinner_take_edits(spinner);
    view_spinner_tell(spinner, 0);
    spinner->listener = listener;
    return spinner;
}

void view_spinner_free(ViewSpinner *spinner)
{
    if (!spinner)
        return;
    view_raffle_free(spinner->raffle);
    view_keeper_clear(&spinner->keeper);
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
    ViewSpinnerOptions old = spinner->options;
    if (view_spinner_is_spinning(spinner))
        options.look = old.look;
    spinner->options = view_spinner_options_remember(options);
    if (options.once != old.once || options.takes_winners_out != old.takes_winners_out)
        view_spinner_follow_rules(spinner);
    if (options.look != old.look)
        view_spinner_reset_stage(spinner);
    view_spinner_tell(spinner, VIEW_SPINNER_OPTIONS);
}

void view_spinner_switch_look(ViewSpinner *spinner)
{
    ViewSpinnerOptions options = spinner->options;
    options.look = options.look == TSR_SPIN_LIGHT ? TSR_SPIN_WHEEL : TSR_SPIN_LIGHT;
    view_spinner_set_options(spinner, options);
}

void view_spinner_settle(ViewSpinner *spinner)
{
    view_spinner_cut_spin_short(spinner);
    view_spinner_read_edits(spinner);
    view_sound_stop();
}
