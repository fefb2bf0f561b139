#include "view/spinner/state.h"

#include "view/spinner/wording.h"

void view_spinner_tell(ViewSpinner *spinner, unsigned news)
{
    news |= spinner->news;
    spinner->news = 0;
    if (news)
        view_changed(&spinner->listener, news);
}

const TsrWheel *view_spinner_wheel(const ViewSpinner *spinner)
{
    return view_raffle_wheel(spinner->raffle);
}

const char *view_spinner_prompt(const ViewSpinner *spinner)
{
    if (spinner->entries.has_fault)
        return "Check the list of entries";
    if (tsr_wheel_count(view_spinner_wheel(spinner)) == 0)
        return spinner->by_touch ? "Type or paste some entries"
                                 : "Type, paste or drop some entries";
    if (tsr_wheel_remaining(view_spinner_wheel(spinner)) == 0)
        return "No entries left";
    if (spinner->by_touch)
        return "Tap to spin";
    if (spinner->focus == VIEW_SPINNER_ON_SPIN)
        return "Click or press Space to spin";
    return spinner->focus == VIEW_SPINNER_UNFOCUSED ? "Click to spin"
                                                    : "Click or press Ctrl+Enter to spin";
}

void view_spinner_reset_stage(ViewSpinner *spinner)
{
    spinner->winner = VIEW_NO_ENTRY;
    spinner->keeps_winner = false;
    view_stage_show_all(&spinner->stage, view_spinner_wheel(spinner), spinner->options.look,
                        view_spinner_prompt(spinner));
    spinner->news |= VIEW_SPINNER_DIAL | VIEW_SPINNER_BANNER | VIEW_SPINNER_RAFFLE;
}

/* Whoever was typing as the wheel came to rest may go on, and the room still sees who won. */
static void use_edited_list(ViewSpinner *spinner)
{
    view_raffle_set_wheel(spinner->raffle, g_steal_pointer(&spinner->edited));
    if (!spinner->keeps_winner) {
        view_spinner_reset_stage(spinner);
        return;
    }
    spinner->winner = view_raffle_find(spinner->raffle, spinner->stage.banner.text);
    spinner->keeps_winner = spinner->focus == VIEW_SPINNER_IN_ENTRIES;
    spinner->news |= VIEW_SPINNER_RAFFLE;
}

void view_spinner_take_edits(ViewSpinner *spinner)
{
    if (!spinner->has_unread_edit)
        return;
    spinner->has_unread_edit = false;
    tsr_wheel_free(spinner->edited);
    spinner->edited = view_entries_read(&spinner->entries);
    spinner->news |= VIEW_SPINNER_REMARKS;
    if (!spinner->stage.spin)
        use_edited_list(spinner);
}

void view_spinner_land(ViewSpinner *spinner, bool is_cut_short)
{
    spinner->winner = view_stage_land(&spinner->stage);
    view_raffle_record(spinner->raffle, spinner->winner, spinner->options.takes_winners_out);
    spinner->keeps_winner = true;
    view_spinner_take_edits(spinner);
    if (spinner->edited)
        use_edited_list(spinner);
    view_spinner_tell(spinner, VIEW_SPINNER_DIAL | VIEW_SPINNER_BANNER | VIEW_SPINNER_RAFFLE);
    view_announce(&spinner->listener, VIEW_WINNER_PREFIX "%s", spinner->stage.banner.text);
    spinner->keeps_winner = is_cut_short || spinner->focus == VIEW_SPINNER_IN_ENTRIES;
}

void view_spinner_cut_spin_short(ViewSpinner *spinner)
{
    if (spinner->stage.spin)
        view_spinner_land(spinner, true);
}
