#include "view/spinner/state.h"

#include "view/host.h"
#include "view/sound/sound.h"
#include "view/spinner/roll.h"
#include "view/spinner/wording.h"
#include "view/wording/sentence.h"

static void write_caption(ViewSpinner *spinner)
{
    const ViewKeeper *keeper = &spinner->keeper;
    g_autofree char *left = view_roll_tally(keeper->record, view_spinner_wheel(spinner));
    g_autoptr(GPtrArray) winners = view_winners_so_far(keeper->record, keeper->first_win);
    view_stage_set_caption(&spinner->stage, view_saved_wheels_name(spinner->saved), left,
                           (const char *const *)winners->pdata, winners->len);
}

void view_spinner_tell(ViewSpinner *spinner, unsigned news)
{
    news |= spinner->news;
    spinner->news = 0;
    if (news & VIEW_SPINNER_RAFFLE && !spinner->stage.spin) {
        write_caption(spinner);
        news |= VIEW_SPINNER_CAPTION;
    }
    if (news)
        view_changed(&spinner->listener, news);
}

const TsrWheel *view_spinner_wheel(const ViewSpinner *spinner)
{
    return view_raffle_wheel(spinner->raffle);
}

const char *view_spinner_coming_label(const ViewSpinner *spinner)
{
    return spinner->stage.spin ? tsr_wheel_label(view_spinner_wheel(spinner), spinner->coming.entry)
                               : NULL;
}

/* ---- The record ---- */

void view_spinner_apply_record(ViewSpinner *spinner)
{
    g_autofree char *now = view_local_time();
    if (!spinner->stage.spin)
        view_raffle_apply(spinner->raffle, spinner->keeper.record, now, spinner->options.once);
    spinner->news |= VIEW_SPINNER_RAFFLE;
}

static void follow_keeper(ViewSpinner *spinner, bool is_kept, const TsrError *error)
{
    view_spinner_apply_record(spinner);
    if (is_kept)
        return;
    g_autofree char *cause = view_sentence(error->message);
    g_autofree char *body = g_strconcat(
        cause, ".\n\nYou can go on spinning, but who is out and who wins will not be kept.", NULL);
    view_alert_text(&spinner->listener, "Could Not Keep the Wheel’s Record", body);
}

void view_spinner_open_record(ViewSpinner *spinner)
{
    TsrError error;
    const char *name = view_saved_wheels_name(spinner->saved);
    follow_keeper(spinner, view_keeper_open(&spinner->keeper, name, &error), &error);
}

void view_spinner_move_record(ViewSpinner *spinner)
{
    TsrError error;
    const char *name = view_saved_wheels_name(spinner->saved);
    follow_keeper(spinner, view_keeper_move(&spinner->keeper, name, &error), &error);
}

void view_spinner_change_record(ViewSpinner *spinner, TsrRecordFunc change, void *data)
{
    TsrError error;
    bool was_saved = spinner->keeper.name != NULL;
    bool is_kept = view_keeper_change(&spinner->keeper, change, data, &error);
    if (was_saved && !spinner->keeper.name)
        view_saved_wheels_set_name(spinner->saved, "");
    follow_keeper(spinner, is_kept, &error);
}

size_t view_spinner_take_out(const ViewSpinner *spinner, TsrRecord *record, size_t entry, bool once)
{
    const TsrWheel *wheel = view_spinner_wheel(spinner);
    size_t count = 0;
    size_t next = entry;
    do {
        if (!tsr_wheel_is_out(wheel, next))
            count += tsr_record_take_out(record, tsr_wheel_label(wheel, next), NULL);
        next = tsr_wheel_next_alike(wheel, next);
    } while (once && next != entry);
    return count;
}

bool view_spinner_round_is_over(const ViewSpinner *spinner)
{
    const TsrWheel *wheel = view_spinner_wheel(spinner);
    if (tsr_wheel_remaining(wheel) > 0)
        return false;
    g_autoptr(GHashTable) out = view_count_out(spinner->keeper.record);
    for (size_t i = 0; i < tsr_wheel_count(wheel); i++)
        if (view_count_of(out, tsr_wheel_label(wheel, i)) > 0)
            return true;
    return false;
}

/* ---- The stage ---- */

const char *view_spinner_prompt(const ViewSpinner *spinner)
{
    if (spinner->entries.has_fault)
        return "Check the list of entries";
    if (tsr_wheel_count(view_spinner_wheel(spinner)) == 0)
        return spinner->by_touch ? "Type or paste some entries"
                                 : "Type, paste or drop some entries";
    if (tsr_wheel_remaining(view_spinner_wheel(spinner)) == 0)
        return view_spinner_round_is_over(spinner) ? "Everyone has had a turn" : "No entries left";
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
    if (view_keeper_is_estranged(&spinner->keeper, view_spinner_wheel(spinner))) {
        view_saved_wheels_set_name(spinner->saved, "");
        view_spinner_open_record(spinner);
        spinner->keeper.first_win = tsr_record_win_count(spinner->keeper.record);
    }
    view_spinner_apply_record(spinner);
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
    if (is_cut_short)
        view_sound_stop();
    view_raffle_set_out(spinner->raffle, spinner->winner, spinner->coming.taken_out > 0);
    view_spinner_apply_record(spinner);
    spinner->keeps_winner = true;
    view_spinner_take_edits(spinner);
    if (spinner->edited)
        use_edited_list(spinner);
    if (tsr_wheel_remaining(view_spinner_wheel(spinner)) == 0)
        spinner->still_to_draw = 0;
    if (spinner->still_to_draw > 0)
        spinner->news |= VIEW_SPINNER_AWAIT_NEXT;
    view_spinner_tell(spinner, VIEW_SPINNER_DIAL | VIEW_SPINNER_BANNER | VIEW_SPINNER_RAFFLE);
    view_announce(&spinner->listener, VIEW_WINNER_PREFIX "%s", spinner->stage.banner.text);
    spinner->keeps_winner = is_cut_short || spinner->focus == VIEW_SPINNER_IN_ENTRIES;
}

void view_spinner_cut_spin_short(ViewSpinner *spinner)
{
    if (spinner->still_to_draw > 0)
        spinner->news |= VIEW_SPINNER_RAFFLE;
    spinner->still_to_draw = 0;
    if (spinner->stage.spin)
        view_spinner_land(spinner, true);
}
