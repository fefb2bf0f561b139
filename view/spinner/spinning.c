#include "view/spinner/spinning.h"

#include "internal/autoptr.h"
#include "view/host.h"
#include "view/spinner/roll.h"
#include "view/spinner/state.h"

bool view_spinner_is_spinning(const ViewSpinner *spinner)
{
    return spinner->stage.spin != NULL;
}

static bool take_coming_winner_out(TsrRecord *record, void *data, TsrError *error)
{
    ViewSpinner *spinner = data;
    ViewComingWin *win = &spinner->coming;
    for (; win->taken_out > 0; win->taken_out--)
        tsr_record_put_back(record, tsr_wheel_label(view_spinner_wheel(spinner), win->entry));
    bool once = win->is_of_several || spinner->options.once;
    if (once || spinner->options.takes_winners_out)
        win->taken_out = view_spinner_take_out(spinner, record, win->entry, once);
    return true;
}

void view_spinner_follow_rules(ViewSpinner *spinner)
{
    if (view_spinner_is_spinning(spinner))
        view_spinner_change_record(spinner, take_coming_winner_out, spinner);
    else
        view_spinner_apply_record(spinner);
    if (spinner->stage.banner.kind == VIEW_BANNER_PROMPT)
        view_spinner_reset_stage(spinner);
}

typedef struct {
    ViewSpinner *spinner;
    bool is_of_several;
    TsrError refusal; /* if no spin has started */
} Draw;

/* The stage shows the wheel that is drawn from, which another program may just have changed. */
static bool draw_into(TsrRecord *record, void *data, TsrError *error)
{
    Draw *draw = data;
    ViewSpinner *spinner = draw->spinner;
    ViewSpinnerOptions options = spinner->options;
    ViewSpinStyle style = {options.look, (unsigned)options.laps, options.speed / 100.0};
    g_autofree char *now = view_local_time();
    g_clear_pointer(&spinner->stage.spin, tsr_spin_free);
    view_raffle_apply(spinner->raffle, record, now, options.once || draw->is_of_several);
    size_t winner = 0;
    TsrSpin *spin = view_raffle_draw(spinner->raffle, &winner, &draw->refusal)
                        ? view_raffle_plan_spin(spinner->raffle, winner, style, &draw->refusal)
                        : NULL;
    if (!spin)
        return true;
    view_spinner_reset_stage(spinner);
    view_stage_play(&spinner->stage, spin);
    spinner->coming = (ViewComingWin){winner, 0, draw->is_of_several};
    return tsr_record_add_win(record, tsr_wheel_label(view_spinner_wheel(spinner), winner), now,
                              error) &&
           take_coming_winner_out(record, spinner, error);
}

static void refuse_spin(ViewSpinner *spinner, const TsrError *error)
{
    spinner->still_to_draw = 0;
    view_spinner_reset_stage(spinner);
    view_spinner_tell(spinner, 0);
    if (error->code != TSR_ERROR_EXHAUSTED) {
        view_alert(&spinner->listener, "Could Not Spin", error);
        return;
    }
    view_announce(&spinner->listener, "%s", view_spinner_prompt(spinner));
    g_autoptr(GHashTable) absent = view_count_absent(spinner->keeper.record);
    if (view_spinner_round_is_over(spinner))
        view_spinner_tell(spinner, VIEW_SPINNER_OFFER_ROUND);
    else if (tsr_wheel_count(view_spinner_wheel(spinner)) > 0 && g_hash_table_size(absent) > 0)
        view_spinner_tell(spinner, VIEW_SPINNER_SHOW_OUT);
    else
        view_spinner_tell(spinner, VIEW_SPINNER_SHOW_ENTRIES);
}

static void start_spin(ViewSpinner *spinner, bool is_of_several)
{
    view_spinner_take_edits(spinner);
    view_spinner_tell(spinner, VIEW_SPINNER_FOCUS_SPIN);
    Draw draw = {spinner, is_of_several};
    view_spinner_change_record(spinner, draw_into, &draw);
    if (!view_spinner_is_spinning(spinner)) {
        refuse_spin(spinner, &draw.refusal);
        return;
    }
    g_clear_pointer(&spinner->displaced, view_whole_list_free);
    view_spinner_tell(spinner, VIEW_SPINNER_OFFER_UNDO);
    if (view_motion_is_reduced())
        view_spinner_land(spinner, false);
}

void view_spinner_spin(ViewSpinner *spinner)
{
    if (!view_spinner_stop(spinner) && !view_spinner_is_spinning(spinner))
        start_spin(spinner, false);
}

const char *view_spinner_spin_label(const ViewSpinner *spinner)
{
    if (spinner->still_to_draw > 0)
        return "Stop";
    return view_spinner_round_is_over(spinner) ? "New Round…" : "Spin";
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

/* ---- Several winners ---- */

static size_t people_who_can_win(ViewSpinner *spinner)
{
    g_autofree char *now = view_local_time();
    view_raffle_apply(spinner->raffle, spinner->keeper.record, now, true);
    size_t count = view_people_remaining(view_spinner_wheel(spinner));
    view_spinner_apply_record(spinner);
    return count;
}

char *view_spinner_draw_several(ViewSpinner *spinner, const char *count)
{
    g_autofree char *digits = g_strstrip(g_strdup(count));
    guint64 wanted = 0;
    if (!g_ascii_string_to_unsigned(digits, 10, 1, G_MAXUINT64, &wanted, NULL))
        return g_strdup("Type a whole number of winners, such as 3");
    if (view_spinner_is_spinning(spinner))
        return g_strdup("Wait for the spinner to stop");
    view_spinner_take_edits(spinner);
    view_spinner_change_record(spinner, NULL, NULL);
    size_t most = people_who_can_win(spinner);
    if (wanted > most) {
        view_spinner_tell(spinner, 0);
        return most ? g_strdup_printf("Only %zu can still win", most)
                    : g_strdup("Nobody is left to win");
    }
    spinner->still_to_draw = (size_t)wanted;
    view_spinner_spin_next(spinner);
    return NULL;
}

void view_spinner_spin_next(ViewSpinner *spinner)
{
    if (spinner->still_to_draw == 0 || view_spinner_is_spinning(spinner))
        return;
    spinner->still_to_draw--;
    start_spin(spinner, true);
}

bool view_spinner_stop(ViewSpinner *spinner)
{
    if (spinner->still_to_draw == 0)
        return false;
    spinner->still_to_draw = 0;
    view_spinner_tell(spinner, VIEW_SPINNER_RAFFLE);
    view_announce(&spinner->listener, "No more winners will be drawn");
    return true;
}
