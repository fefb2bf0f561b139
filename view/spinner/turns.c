#include "view/spinner/turns.h"

#include "internal/autoptr.h"
#include "view/host.h"
#include "view/spinner/roll.h"
#include "view/spinner/state.h"

static bool *note_who_is_out(const TsrWheel *wheel)
{
    bool *out = g_new0(bool, tsr_wheel_count(wheel) + 1);
    for (size_t i = 0; i < tsr_wheel_count(wheel); i++)
        out[i] = tsr_wheel_is_out(wheel, i);
    return out;
}

/* As when a browser's storage could not be read at first. */
static bool saved_wheel_has_appeared(const ViewSpinner *spinner)
{
    const char *name = view_spinner_title(spinner);
    g_autoptr(TsrWheel) saved =
        *name && !spinner->keeper.name ? tsr_wheel_load(NULL, name, NULL) : NULL;
    return saved != NULL;
}

/* The winner stays in view unless the wheel has changed. */
void view_spinner_refresh(ViewSpinner *spinner)
{
    const TsrWheel *wheel = view_spinner_wheel(spinner);
    g_autofree bool *was_out = note_who_is_out(wheel);
    if (saved_wheel_has_appeared(spinner))
        view_spinner_move_record(spinner);
    view_spinner_change_record(spinner, NULL, NULL);
    for (size_t i = 0; i < tsr_wheel_count(wheel); i++) {
        if (tsr_wheel_is_out(wheel, i) != was_out[i]) {
            view_spinner_reset_stage(spinner);
            break;
        }
    }
    view_spinner_tell(spinner, 0);
}

char *view_spinner_tally(const ViewSpinner *spinner)
{
    return view_roll_tally(spinner->keeper.record, view_spinner_wheel(spinner));
}

const char *view_spinner_title(const ViewSpinner *spinner)
{
    return view_saved_wheels_name(spinner->saved);
}

static void copy_entry(TsrWheel *copy, const TsrWheel *wheel, size_t entry)
{
    char color[sizeof "#rrggbb"];
    g_snprintf(color, sizeof color, "#%06x", tsr_wheel_color(wheel, entry));
    tsr_wheel_add(copy, tsr_wheel_label(wheel, entry), tsr_wheel_weight(wheel, entry), color, NULL);
}

TsrWheel *view_spinner_copy_present(const ViewSpinner *spinner)
{
    const TsrWheel *wheel = view_spinner_wheel(spinner);
    g_autoptr(GHashTable) absent = view_count_absent(spinner->keeper.record);
    TsrWheel *copy = tsr_wheel_new();
    for (size_t i = 0; i < tsr_wheel_count(wheel); i++)
        if (view_count_of(absent, tsr_wheel_label(wheel, i)) == 0)
            copy_entry(copy, wheel, i);
    return copy;
}

TsrWheel *view_spinner_copy_remaining(const ViewSpinner *spinner)
{
    const TsrWheel *wheel = view_spinner_wheel(spinner);
    TsrWheel *copy = tsr_wheel_new();
    for (size_t i = 0; i < tsr_wheel_count(wheel); i++)
        if (tsr_wheel_chance(wheel, i) > 0)
            copy_entry(copy, wheel, i);
    return copy;
}

/* ---- Changes ---- */

typedef struct {
    ViewSpinner *spinner;
    const char *label;
    bool is_on;
} Change;

/* Makes the change, and shows all of the wheel as it then is. */
static void change_wheel(ViewSpinner *spinner, TsrRecordFunc func, Change *change)
{
    view_spinner_change_record(spinner, func, change);
    if (!spinner->stage.spin)
        view_spinner_reset_stage(spinner);
    view_spinner_tell(spinner, 0);
}

static void put_back_all_of(TsrRecord *record, const char *label)
{
    g_autoptr(GHashTable) out = view_count_out(record);
    for (size_t count = view_count_of(out, label); count > 0; count--)
        tsr_record_put_back(record, label);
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

/* What its own spin took out, or else one entry, or with one win to a person all of them. */
static void put_winner_back(const ViewSpinner *spinner, TsrRecord *record, const char *label)
{
    if (spinner->options.once)
        put_back_all_of(record, label);
    for (size_t count = MAX(spinner->coming.taken_out, 1); count > 0; count--)
        tsr_record_put_back(record, label);
}

/* The wheel is marked too, since the record does not tell namesakes apart. */
static bool set_winner_out(TsrRecord *record, void *data, TsrError *error)
{
    const Change *change = data;
    ViewSpinner *spinner = change->spinner;
    view_raffle_set_out(spinner->raffle, spinner->winner, false);
    if (change->is_on)
        view_spinner_take_out(spinner, record, spinner->winner, spinner->options.once);
    else
        put_winner_back(spinner, record, change->label);
    view_raffle_set_out(spinner->raffle, spinner->winner, change->is_on);
    return true;
}

void view_spinner_toggle_out(ViewSpinner *spinner)
{
    if (!view_spinner_can_toggle_out(spinner))
        return;
    Change change = {spinner, spinner->stage.banner.text, !winner_is_out(spinner)};
    view_spinner_change_record(spinner, set_winner_out, &change);
    spinner->coming.taken_out = 0;
    view_spinner_tell(spinner, 0);
    view_announce(&spinner->listener, "%s: %s", change.is_on ? "Taken out" : "Put back",
                  change.label);
}

static bool mark_absent(TsrRecord *record, void *data, TsrError *error)
{
    const Change *change = data;
    g_autofree char *now = view_local_time();
    return tsr_record_set_absent(record, change->label, change->is_on, now, error);
}

void view_spinner_set_absent(ViewSpinner *spinner, const char *label, bool absent)
{
    g_autofree char *own = g_strdup(label);
    change_wheel(spinner, mark_absent, &(Change){spinner, own, absent});
    view_announce(&spinner->listener, "%s: %s", absent ? "Absent today" : "Here today", own);
}

static bool withdraw_win(TsrRecord *record, void *data, TsrError *error)
{
    const Change *change = data;
    size_t win = tsr_record_win_count(record);
    while (win > 0 && !g_str_equal(tsr_record_win_label(record, win - 1), change->label))
        win--;
    if (win > 0)
        tsr_record_remove_win(record, win - 1);
    if (winner_is_out(change->spinner))
        put_winner_back(change->spinner, record, change->label);
    return mark_absent(record, data, error);
}

void view_spinner_excuse_winner(ViewSpinner *spinner)
{
    if (!view_spinner_can_toggle_out(spinner))
        return;
    g_autofree char *label = g_strdup(spinner->stage.banner.text);
    if (spinner->still_to_draw > 0)
        spinner->still_to_draw++;
    change_wheel(spinner, withdraw_win, &(Change){spinner, label, true});
    view_note(&spinner->listener, "%s is marked absent for today", label);
}

/* The winner of a running spin is not yet out for the room, so is not among those put back.
 * `label` is of those who were, or NULL for all. */
static bool keep_coming_out(const ViewSpinner *spinner, TsrRecord *record, const char *label,
                            TsrError *error)
{
    const char *coming = view_spinner_coming_label(spinner);
    if (!coming || (label && !g_str_equal(label, coming)))
        return true;
    for (size_t i = 0; i < spinner->coming.taken_out; i++)
        if (!tsr_record_take_out(record, coming, error))
            return false;
    return true;
}

static bool bring_back(TsrRecord *record, void *data, TsrError *error)
{
    const Change *change = data;
    const ViewSpinner *spinner = change->spinner;
    g_autoptr(GHashTable) absent = view_count_absent(record);
    if (view_count_of(absent, change->label) > 0)
        return mark_absent(record, data, error);
    put_back_all_of(record, change->label);
    return keep_coming_out(spinner, record, change->label, error);
}

void view_spinner_bring_back(ViewSpinner *spinner, const char *label)
{
    g_autofree char *own = g_strdup(label);
    change_wheel(spinner, bring_back, &(Change){spinner, own, false});
    view_announce(&spinner->listener, "Put back: %s", own);
}

static bool start_round(TsrRecord *record, void *data, TsrError *error)
{
    const Change *change = data;
    tsr_record_new_round(record);
    return keep_coming_out(change->spinner, record, NULL, error);
}

void view_spinner_put_all_back(ViewSpinner *spinner)
{
    change_wheel(spinner, start_round, &(Change){spinner});
    view_announce(&spinner->listener, "Put back: all");
}

ViewQuestion view_spinner_round_question(const ViewSpinner *spinner)
{
    const TsrRecord *record = spinner->keeper.record;
    g_autofree char *now = view_local_time();
    g_autoptr(GHashTable) out = view_count_out(record);
    bool is_owed = false;
    for (size_t i = 0; tsr_record_absent(record, now, i); i++)
        is_owed |= view_count_of(out, tsr_record_absent(record, now, i)) == 0;
    return (ViewQuestion){
        "Start a New Round?",
        is_owed ? "Everyone who is here has had a turn, but not everyone who is absent. A new "
                  "round puts them all back, and keeps the history."
                : "Everyone has had a turn. A new round puts them all back, and keeps the history.",
        {{"cancel", "Not _Now"}, {"round", "New _Round", VIEW_SUGGESTED}},
    };
}

static bool forget_wins(TsrRecord *record, void *data, TsrError *error)
{
    const ViewSpinner *spinner = data;
    size_t count = tsr_record_win_count(record);
    for (count -= spinner->stage.spin && count > 0; count > 0; count--)
        tsr_record_remove_win(record, count - 1);
    return true;
}

void view_spinner_clear_history(ViewSpinner *spinner)
{
    view_spinner_change_record(spinner, forget_wins, spinner);
    spinner->keeper.first_win = 0;
    view_spinner_tell(spinner, 0);
}
